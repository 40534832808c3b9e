-- +goose Up

-- These keep every page, and the removal of a player, as quick on a server with
-- years of games as on a new one.
ALTER TABLE results ADD COLUMN ended_at INTEGER NOT NULL DEFAULT 0;
UPDATE results SET ended_at = coalesce((SELECT ended_at FROM rounds WHERE table_id = results.table_id AND round = results.round), 0);
DROP INDEX results_by_player;
CREATE INDEX results_by_player ON results (player, ended_at) WHERE player IS NOT NULL;

CREATE INDEX tables_finished ON tables (updated_at) WHERE status = 'over';
CREATE INDEX tables_unfinished ON tables (id) WHERE status != 'over';
CREATE INDEX players_by_visit ON players (seen_at);
CREATE INDEX messages_by_player ON messages (player);

-- player repeats the save's one seat.
ALTER TABLE saves ADD COLUMN player INTEGER;
UPDATE saves SET player = (SELECT player FROM seats WHERE table_id = saves.table_id);
CREATE INDEX saves_by_player ON saves (player, key);

-- Everyone who has ever had a seat at a table, and so may be named in its rounds.
CREATE TABLE sittings (
    player   INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (player, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX sittings_by_table ON sittings (table_id);
INSERT INTO sittings
    SELECT player, table_id FROM seats WHERE player IS NOT NULL
    UNION SELECT value ->> 'player', table_id FROM rounds, json_each(rounds.seats) WHERE value ->> 'player' > 0;
