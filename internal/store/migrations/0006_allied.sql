-- +goose Up

-- allied is set where all played on one side, so that equal places are no tie.
ALTER TABLE results ADD COLUMN allied INTEGER NOT NULL DEFAULT 0;
