-- +goose Up

-- face is 0 until an avatar is chosen. keeper is the player whose device this one shares.
ALTER TABLE players ADD COLUMN face INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN keeper INTEGER NOT NULL DEFAULT 0;
CREATE INDEX players_by_keeper ON players (keeper) WHERE keeper != 0;

CREATE TABLE rooms (
    code       TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    terms      TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE members (
    room     TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    position INTEGER NOT NULL,
    host     INTEGER NOT NULL,
    PRIMARY KEY (room, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

-- room repeats the table's terms. A room's scoreboard is the results of its
-- tables, with these corrections.
ALTER TABLE tables ADD COLUMN room TEXT;
CREATE INDEX tables_by_room ON tables (room, updated_at) WHERE room IS NOT NULL;
CREATE INDEX results_by_player ON results (player) WHERE player IS NOT NULL;

CREATE TABLE corrections (
    room      TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    counts_at INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    PRIMARY KEY (room, player, counts_at)
) STRICT, WITHOUT ROWID;

-- A paired television, by the SHA-256 of its cookie. It shows a room or one table.
CREATE TABLE screens (
    hash       BLOB PRIMARY KEY,
    room       TEXT REFERENCES rooms ON DELETE CASCADE,
    table_code TEXT REFERENCES tables (code) ON DELETE CASCADE,
    language   TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX screens_by_table ON screens (table_code);
