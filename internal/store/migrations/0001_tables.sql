-- +goose Up

-- uptime is in nanoseconds, summed over every run. All table time derives from it.
CREATE TABLE server (
    id     INTEGER PRIMARY KEY CHECK (id = 1),
    uptime INTEGER NOT NULL
) STRICT;
INSERT INTO server VALUES (1, 0);

-- Wall times, named *_at, are Unix milliseconds.
CREATE TABLE players (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    seen_at    INTEGER NOT NULL
) STRICT;

-- One for each of a player's devices; only the SHA-256 is kept.
CREATE TABLE tokens (
    hash   BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player);

-- awaited (a bit for each seat) and due (the uptime at which the table must
-- act by itself) are an index: the logs give them back.
CREATE TABLE tables (
    id         INTEGER PRIMARY KEY,
    code       TEXT NOT NULL UNIQUE,
    game       TEXT NOT NULL,
    status     TEXT NOT NULL,
    host       INTEGER NOT NULL,
    terms      TEXT NOT NULL,
    awaited    INTEGER NOT NULL DEFAULT 0,
    due        INTEGER,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
) STRICT;
CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;

-- Every seat has a row, vacant or not. The owner of an import has seat -1.
-- ended_at is null until the table is over, so that "My games" never reads a
-- player's whole past.
CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    player   INTEGER,
    name     TEXT NOT NULL,
    bot      TEXT NOT NULL,
    ended_at INTEGER,
    PRIMARY KEY (table_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player, ended_at) WHERE player IS NOT NULL;

-- A round is one game at a table. Its log is the lines after after_seq, up to
-- the next round's. seats holds the occupants at its end. It has a rowid, since
-- without one a row this long would take a page to itself.
CREATE TABLE rounds (
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    round     INTEGER NOT NULL,
    after_seq INTEGER NOT NULL,
    setup     TEXT NOT NULL,
    seats     TEXT,
    ended_at  INTEGER,
    PRIMARY KEY (table_id, round)
) STRICT;

-- at is table time in nanoseconds. receipt is the sender's id for the move.
CREATE TABLE lines (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    text     TEXT NOT NULL,
    at       INTEGER NOT NULL,
    receipt  TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE drafts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    text     TEXT NOT NULL,
    PRIMARY KEY (table_id, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    player   INTEGER NOT NULL,
    text     TEXT NOT NULL,
    to_seat  INTEGER NOT NULL,
    sent_at  INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;

-- results and careers are an index too. A series has results for its last round only.
CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    round    INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    player   INTEGER,
    score    INTEGER NOT NULL,
    place    INTEGER NOT NULL,
    PRIMARY KEY (table_id, round, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE careers (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game   TEXT NOT NULL,
    played INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    stats  TEXT NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;
