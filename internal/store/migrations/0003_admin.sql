-- +goose Up

-- The owner's choices, as JSON. A field that is missing has its default.
ALTER TABLE server ADD COLUMN policy TEXT NOT NULL DEFAULT '{}';

-- The players who may create tables while the policy keeps others from it.
CREATE TABLE organisers (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
) STRICT;

-- Complaints about a game's word list, and the owner's rulings. wish and ruling
-- are 1 to allow the word and 0 to forbid it; complaints counts those since the
-- last ruling.
CREATE TABLE appeals (
    game       TEXT NOT NULL,
    list       TEXT NOT NULL,
    word       TEXT NOT NULL,
    wish       INTEGER NOT NULL,
    complaints INTEGER NOT NULL,
    ruling     INTEGER,
    updated_at INTEGER NOT NULL,
    PRIMARY KEY (game, list, word)
) STRICT, WITHOUT ROWID;
