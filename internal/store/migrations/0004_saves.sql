-- +goose Up

-- An index of the tables that are one player's saves. key and abandoned repeat
-- the table's terms. summary is the game's own text for the latest state, and
-- outcome the one for the end of the first round.
CREATE TABLE saves (
    table_id  INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    key       TEXT NOT NULL,
    abandoned INTEGER NOT NULL,
    summary   TEXT NOT NULL,
    outcome   TEXT NOT NULL
) STRICT;
CREATE INDEX saves_by_key ON saves (key);
