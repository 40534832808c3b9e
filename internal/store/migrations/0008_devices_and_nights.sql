-- +goose Up

-- A row for each of a player's devices. hash is the SHA-256 of its token. One
-- that friends vouched for has a room or a table_code, outside which it is
-- nobody, so one token may have several rows. vouchers lists players' ids, and
-- acknowledged is set once the player's own devices have been told of them.
CREATE TABLE devices (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    hash         BLOB NOT NULL,
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    browser      TEXT NOT NULL DEFAULT '',
    system       TEXT NOT NULL DEFAULT '',
    seen_at      INTEGER NOT NULL DEFAULT 0,
    room         TEXT REFERENCES rooms ON DELETE CASCADE,
    table_code   TEXT REFERENCES tables (code) ON DELETE CASCADE,
    vouchers     TEXT NOT NULL DEFAULT '[]',
    acknowledged INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO devices (hash, player, seen_at) SELECT hash, player, seen_at FROM tokens JOIN players ON id = player ORDER BY player;
DROP TABLE tokens;
ALTER TABLE devices RENAME TO tokens;
CREATE UNIQUE INDEX tokens_by_hash ON tokens (hash, coalesce(room, table_code, ''));
CREATE INDEX tokens_by_player ON tokens (player);
CREATE INDEX tokens_by_room ON tokens (room) WHERE room IS NOT NULL;
CREATE INDEX tokens_by_table ON tokens (table_code) WHERE table_code IS NOT NULL;

-- link is the SHA-256 of the secret in the player's personal link.
ALTER TABLE players ADD COLUMN link BLOB;
CREATE UNIQUE INDEX players_by_link ON players (link) WHERE link IS NOT NULL;

-- came and seen are uptimes: when someone joined, and when they were last known
-- to be there. They say who can vouch for whom. A sitting's came is null once
-- the seat is given up. Of earlier times only a room's order of coming is known.
ALTER TABLE members ADD COLUMN came INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
UPDATE members SET came = position, seen = position;
ALTER TABLE sittings ADD COLUMN came INTEGER;
ALTER TABLE sittings ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
UPDATE sittings SET came = 1 WHERE (table_id, player) IN (SELECT table_id, player FROM seats);

-- littered is set while the file may hold stray copies of what was deleted.
ALTER TABLE server ADD COLUMN littered INTEGER NOT NULL DEFAULT 0;
UPDATE server SET littered = uptime > 0;

-- Who holds a device that several people play on. Without a row its own player
-- does. covered is set from when a cover is shown until it is tapped, and taps
-- counts those taps.
CREATE TABLE holders (
    device  INTEGER PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
    holder  INTEGER NOT NULL,
    covered INTEGER NOT NULL,
    taps    INTEGER NOT NULL
) STRICT;

-- Requests that have been carried out, so that a repeat after a restart is not.
-- name, sender and content are hashes.
CREATE TABLE requests (
    id         INTEGER PRIMARY KEY,
    name       BLOB NOT NULL UNIQUE,
    sender     BLOB NOT NULL,
    content    BLOB NOT NULL,
    outcome    TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX requests_by_sender ON requests (sender);

-- proxy is 'bot' or 'clock' where a line was made in the place of the seat's person.
ALTER TABLE lines ADD COLUMN proxy TEXT NOT NULL DEFAULT '';

-- What was played for a seat's person, until they have seen it.
CREATE TABLE missed (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    deeds    TEXT NOT NULL,
    PRIMARY KEY (table_id, seat)
) STRICT, WITHOUT ROWID;

-- The places in a room's games whose tables are gone, so that their points stay.
-- A later table may get the same id, which is why ended_at is part of the key.
CREATE TABLE placings (
    room     TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    ended_at INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    round    INTEGER NOT NULL,
    seat     INTEGER NOT NULL,
    game     TEXT NOT NULL,
    player   INTEGER REFERENCES players ON DELETE SET NULL,
    place    INTEGER NOT NULL,
    side     INTEGER NOT NULL,
    PRIMARY KEY (room, ended_at, table_id, round, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX placings_by_player ON placings (player) WHERE player IS NOT NULL;

-- A finished table's updated_at, and its seats' ended_at, are the time of its result.
UPDATE tables SET updated_at = coalesce((SELECT ended_at FROM rounds WHERE table_id = id ORDER BY round DESC LIMIT 1), updated_at)
    WHERE status = 'over';
UPDATE seats SET ended_at = (SELECT updated_at FROM tables WHERE id = table_id) WHERE ended_at IS NOT NULL;

-- side numbers a seat's team from 1, and is 0 for a seat that played alone. Allied seats are all on side 1.
ALTER TABLE results RENAME COLUMN allied TO side;

-- What players have reported to the owner in each game, and the owner's answers: see engine.Report.
CREATE TABLE reports (
    game       TEXT NOT NULL,
    subject    TEXT NOT NULL,
    text       TEXT NOT NULL,
    count      INTEGER NOT NULL,
    answer     TEXT NOT NULL,
    updated_at INTEGER NOT NULL,
    PRIMARY KEY (game, subject)
) STRICT, WITHOUT ROWID;
INSERT INTO reports SELECT game, list || ' ' || word, iif(wish, 'allow', 'forbid'), complaints,
    CASE ruling WHEN 1 THEN 'allow' WHEN 0 THEN 'forbid' ELSE '' END, updated_at FROM appeals;
DROP TABLE appeals;

-- An index of who has left a table and still counts in its result, for "My games".
-- In results and rounds.seats they follow the table's own seats.
CREATE TABLE leavers (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    ended_at INTEGER,
    PRIMARY KEY (table_id, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX leavers_by_player ON leavers (player, ended_at);
-- The cards that each game has dealt in a room, or at a table outside any, in the order of id.
CREATE TABLE dealt (
    id       INTEGER PRIMARY KEY,
    room     TEXT REFERENCES rooms ON DELETE CASCADE,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    game     TEXT NOT NULL,
    card     TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX dealt_by_room ON dealt (room, game, card) WHERE room IS NOT NULL;
CREATE UNIQUE INDEX dealt_by_table ON dealt (table_id, game, card) WHERE table_id IS NOT NULL;

-- A net win in the currency's smallest unit, where a game had a price. guest is the name of someone who played without a phone.
ALTER TABLE results ADD COLUMN cents INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN currency TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN guest TEXT NOT NULL DEFAULT '';
ALTER TABLE placings ADD COLUMN cents INTEGER NOT NULL DEFAULT 0;
ALTER TABLE placings ADD COLUMN currency TEXT NOT NULL DEFAULT '';
ALTER TABLE placings ADD COLUMN guest TEXT NOT NULL DEFAULT '';

-- About how many bytes of each table count against each player's quota. What
-- earlier formats stored counts against nobody's.
CREATE TABLE charges (
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    bytes    INTEGER NOT NULL,
    PRIMARY KEY (player, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX charges_by_table ON charges (table_id);
-- The sum of a player's charges. Triggers keep it, since charges also go when their table does.
ALTER TABLE players ADD COLUMN charged INTEGER NOT NULL DEFAULT 0;
-- +goose StatementBegin
CREATE TRIGGER charge_added AFTER INSERT ON charges BEGIN
    UPDATE players SET charged = charged + new.bytes WHERE id = new.player;
END;
CREATE TRIGGER charge_changed AFTER UPDATE OF bytes ON charges BEGIN
    UPDATE players SET charged = charged + new.bytes - old.bytes WHERE id = new.player;
END;
CREATE TRIGGER charge_deleted AFTER DELETE ON charges BEGIN
    UPDATE players SET charged = charged - old.bytes WHERE id = old.player;
END;
-- +goose StatementEnd
-- by_host is set for a television that one of its room's own hosts paired. Only that may show the Wi-Fi code.
ALTER TABLE screens ADD COLUMN by_host INTEGER NOT NULL DEFAULT 1;
-- What friends type in place of a link. Each leads to a room, or else to a table.
CREATE TABLE short_codes (
    code       TEXT PRIMARY KEY,
    room       TEXT REFERENCES rooms ON DELETE CASCADE,
    table_code TEXT REFERENCES tables (code) ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The first line of the saves that are the same for everybody, such as a daily. It outlives them, and any change of generator.
CREATE TABLE common_lines (
    game TEXT NOT NULL,
    key  TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (game, key)
) STRICT;
-- A date had one daily, and now has one of each kind.
UPDATE saves SET key = key || '/' || (SELECT coalesce(terms ->> '$.options.kind', '') FROM tables WHERE id = table_id) WHERE key GLOB 'daily/*';
UPDATE tables SET terms = json_set(terms, '$.filing.key', saves.key, '$.filing.common', json('true'))
FROM saves WHERE saves.table_id = tables.id AND (saves.key GLOB 'daily/*' OR saves.key GLOB 'weekly/*');
INSERT OR IGNORE INTO common_lines (game, key, line)
SELECT 'puzzle', key, text FROM saves JOIN lines USING (table_id)
WHERE (key GLOB 'daily/*' OR key GLOB 'weekly/*') AND seq = 1 AND text GLOB 'puzzle *' ORDER BY table_id;

-- The owner's word lists: see engine.WordList. One that is not offered was removed, and is kept for the games in play.
CREATE TABLE word_lists (
    sum      TEXT PRIMARY KEY,
    name     TEXT NOT NULL,
    language TEXT NOT NULL,
    count    INTEGER NOT NULL,
    defined  INTEGER NOT NULL,
    offered  INTEGER NOT NULL,
    words    TEXT NOT NULL
) STRICT;
-- A list's definitions, in the blocks of package glossary.
CREATE TABLE definitions (
    list  TEXT NOT NULL REFERENCES word_lists ON DELETE CASCADE,
    first TEXT NOT NULL,
    block BLOB NOT NULL,
    PRIMARY KEY (list, first)
) STRICT;
-- Where players have asked notices to go. With a topic, address is an ntfy
-- server's. Without one it is a browser's at its push service, and key and auth
-- are the browser's. Nothing is sent before the uptime rests_until.
CREATE TABLE subscriptions (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    player      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    device      INTEGER NOT NULL REFERENCES tokens ON DELETE CASCADE,
    address     TEXT NOT NULL,
    topic       TEXT NOT NULL,
    key         TEXT NOT NULL,
    auth        TEXT NOT NULL,
    site        TEXT NOT NULL,
    language    TEXT NOT NULL,
    failures    INTEGER NOT NULL DEFAULT 0,
    rests_until INTEGER NOT NULL DEFAULT 0,
    UNIQUE (address, topic)
) STRICT;
CREATE INDEX subscriptions_by_player ON subscriptions (player);
CREATE UNIQUE INDEX subscriptions_by_device ON subscriptions (device, topic = '');
CREATE UNIQUE INDEX subscriptions_with_topic ON subscriptions (player) WHERE topic != '';

-- Notices that have yet to be sent, each stored with the change that it tells of. due is an uptime.
CREATE TABLE notices (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id     INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind         TEXT NOT NULL,
    subscription INTEGER NOT NULL REFERENCES subscriptions ON DELETE CASCADE,
    due          INTEGER NOT NULL,
    made_at      INTEGER NOT NULL,
    looks        INTEGER NOT NULL DEFAULT 0,
    UNIQUE (table_id, player, kind, subscription)
) STRICT;
CREATE INDEX notices_by_due ON notices (due);
CREATE INDEX notices_by_subscription ON notices (subscription);

-- The keys by which push services know this server. They are made when a browser first asks.
ALTER TABLE server ADD COLUMN push_keys TEXT;
-- dealt_at is when a live game was last opened in a room. newest is the code of its last table of any tempo, which may be gone.
ALTER TABLE rooms ADD COLUMN dealt_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN newest TEXT NOT NULL DEFAULT '';

-- A running clock of an hour or more gets its domain.Days, so that lists show the time left. Its clock is the uptime itself.
UPDATE tables SET terms = json_set(terms, '$.days', json_object(
    'clock', json_object('running', json('true')),
    'turns', json((SELECT json_group_array(json_object('seat', seat, 'player', player, 'deadline', due))
        FROM seats WHERE table_id = tables.id AND (awaited >> seat) & 1))))
WHERE status = 'playing' AND due > 0 AND CAST(terms ->> '$.options.clock' AS INTEGER) >= 3600;

