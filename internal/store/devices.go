package store

import (
	"context"
	"errors"

	"parlor/internal/domain"
)

// mostDevices bounds what one personal link can add.
const mostDevices = 100

// TokenHash is the SHA-256 of a device's token, or of a personal link's secret.
type TokenHash [32]byte

const deviceColumns = `tokens.id, players.id, name, face, language, browser, system, tokens.seen_at, coalesce(room, ''), coalesce(table_code, ''), link IS NOT NULL`

// onDevice picks the player ?1, and those who share their device.
const onDevice = `player IN (SELECT ?1 UNION ALL SELECT id FROM players WHERE keeper = ?1 AND keeper != 0)`

func deviceFields(d *domain.Device) []any {
	return []any{&d.ID, &d.Player.ID, &d.Player.Name, &d.Player.Face, &d.Player.Language, &d.Browser, &d.System, asTime{&d.Seen}, &d.Room, &d.Table, &d.Linked}
}

// DevicesByToken finds what a token stands for: at most one player everywhere, and one in each room or at each table.
func (s *Store) DevicesByToken(ctx context.Context, token TokenHash) ([]domain.Device, error) {
	return list(ctx, s, deviceFields, `SELECT `+deviceColumns+` FROM tokens JOIN players ON players.id = player WHERE hash = ? ORDER BY tokens.id DESC`, token[:])
}

// Devices lists a player's devices, with those vouched for anyone who shares theirs, the last seen first.
func (s *Store) Devices(ctx context.Context, player domain.PlayerID) ([]domain.DeviceEntry, error) {
	return list(ctx, s, func(e *domain.DeviceEntry) []any {
		return append(deviceFields(&e.Device), &e.Acknowledged, asJSON{&e.Vouchers})
	}, `SELECT `+deviceColumns+`, acknowledged,
			(SELECT json_group_array(coalesce((SELECT name FROM players WHERE players.id = value), ?2) ORDER BY key) FROM json_each(vouchers))
		FROM tokens JOIN players ON players.id = player WHERE `+onDevice+` ORDER BY tokens.seen_at DESC, tokens.id DESC`, player, domain.DeletedName)
}

// HasDevice reports whether a device is still signed in.
func (s *Store) HasDevice(ctx context.Context, id domain.DeviceID) (bool, error) {
	return value[bool](ctx, s, `SELECT EXISTS (SELECT 1 FROM tokens WHERE id = ?)`, id)
}

// NoteVisit marks a token's devices, and their players, as seen.
func (s *Store) NoteVisit(token TokenHash, agent domain.Agent) error {
	return s.writer.write(func(tx *transaction) {
		tx.exec(`UPDATE tokens SET browser = ?, system = ?, seen_at = ? WHERE hash = ?`, agent.Browser, agent.System, tx.now, token[:])
		tx.exec(`UPDATE players SET seen_at = ? WHERE id IN (SELECT player FROM tokens WHERE hash = ?)`, tx.now, token[:])
	})
}

// AddToken gives a player another device, if need be in place of the one longest unseen. From then on they share nobody's.
func (s *Store) AddToken(player domain.PlayerID, token TokenHash) error {
	return s.writer.write(func(tx *transaction) {
		tx.exec(`INSERT INTO tokens (hash, player, seen_at) VALUES (?, ?, ?)`, token[:], player, tx.now)
		tx.exec(`DELETE FROM tokens WHERE id IN (SELECT id FROM tokens WHERE player = ? ORDER BY seen_at DESC, id DESC LIMIT -1 OFFSET ?)`, player, mostDevices)
		tx.exec(`UPDATE players SET keeper = 0 WHERE id = ?`, player)
	})
}

// AddLimited makes a token a player's in the device's room or at its table, in place of whoever it was there.
func (s *Store) AddLimited(device domain.Device, token TokenHash, vouchers []domain.PlayerID) error {
	return s.writer.write(func(tx *transaction) {
		tx.exec(`INSERT OR REPLACE INTO tokens (hash, player, browser, system, seen_at, room, table_code, vouchers) VALUES (?, ?, ?, ?, ?, nullif(?, ''), nullif(?, ''), ?)`,
			token[:], device.Player.ID, device.Browser, device.System, tx.now, device.Room, device.Table, asJSON{vouchers})
	})
}

// Acknowledge records that a player has seen who vouched for a device.
func (s *Store) Acknowledge(player domain.PlayerID, id domain.DeviceID) error {
	return s.exec(`UPDATE tokens SET acknowledged = 1 WHERE id = ?2 AND `+onDevice, player, id)
}

// DeleteDevice signs out one of a player's devices. With endLink, their personal
// link and their ntfy topic stop working too, unless the device was a limited one. It returns whose the device was.
func (s *Store) DeleteDevice(player domain.PlayerID, id domain.DeviceID, endLink bool) (whose domain.PlayerID, err error) {
	err = s.writer.write(func(tx *transaction) {
		var unlimited bool
		tx.scan([]any{&whose, &unlimited}, `DELETE FROM tokens WHERE id = ?2 AND `+onDevice+` RETURNING player, coalesce(room, table_code) IS NULL`, player, id)
		if unlimited && endLink {
			tx.exec(`UPDATE players SET link = NULL WHERE id = ?`, player)
			tx.exec(`DELETE FROM subscriptions WHERE player = ? AND topic != ''`, player)
		}
	})
	return whose, errors.Join(err, s.readSubscribers())
}

// SetLink gives a player a personal link, in place of their last.
func (s *Store) SetLink(player domain.PlayerID, secret TokenHash) error {
	return s.exec(`UPDATE players SET link = ? WHERE id = ?`, secret[:], player)
}

// PlayerByLink finds whose personal link has a secret.
func (s *Store) PlayerByLink(ctx context.Context, secret TokenHash) (player domain.Player, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT id, name, face, language, keeper FROM players WHERE link = ?`, secret[:]).
		Scan(&player.ID, &player.Name, &player.Face, &player.Language, &player.Keeper)
	return player, orNotFound(err)
}

// Holding reads who holds a device. If that is someone who no longer shares it, it is covered.
func (s *Store) Holding(ctx context.Context, device domain.Device) (domain.Holding, error) {
	holding := domain.Holding{Device: device.ID, Owner: device.Player, Holder: device.Player}
	var holder domain.Player
	err := s.each(ctx, []any{&holding.Covered, &holding.Taps, &holder.ID, &holder.Name, &holder.Face, &holder.Keeper}, func() {
		switch {
		case holder.ID == device.Player.ID:
		case holder.Keeper == device.Player.ID:
			holding.Holder = holder
		default:
			holding.Covered = true
		}
	}, `SELECT covered, taps, holder, coalesce(name, ''), coalesce(face, 0), coalesce(keeper, 0)
		FROM holders LEFT JOIN players ON id = holder WHERE device = ?`, device.ID)
	return holding, err
}

// CoverDevice notes that a cover was shown, unless one has been tapped since the holding was read.
func (s *Store) CoverDevice(holding domain.Holding) error {
	return s.exec(`INSERT INTO holders SELECT id, player, 1, 0 FROM tokens WHERE id = ?1
		ON CONFLICT DO UPDATE SET covered = 1 WHERE taps = ?2`, holding.Device, holding.Taps)
}

// HandDevice notes a tap on a cover.
func (s *Store) HandDevice(device domain.DeviceID, to domain.PlayerID) error {
	return s.exec(`INSERT INTO holders SELECT id, ?2, 0, 1 FROM tokens WHERE id = ?1
		ON CONFLICT DO UPDATE SET holder = ?2, covered = 0, taps = taps + 1`, device, to)
}
