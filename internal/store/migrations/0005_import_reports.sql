-- +goose Up

-- What an uploaded file held. It covers the games that were not kept as well,
-- so it cannot be rebuilt from the logs.
CREATE TABLE import_reports (
    table_id INTEGER PRIMARY KEY REFERENCES tables (id) ON DELETE CASCADE,
    report   TEXT NOT NULL
) STRICT;
