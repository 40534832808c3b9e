package store

import (
	"context"

	"parlor/engine"
	"parlor/internal/domain"
)

// History lists a player's finished games, the latest first. A series counts as one.
func (s *Store) History(ctx context.Context, player domain.PlayerID, skip, most int) (games []domain.PastGame, err error) {
	var game domain.PastGame
	var occupants []domain.Occupant
	err = s.each(ctx, []any{&game.Code, &game.Game, &game.Round, &game.Seat, asTime{&game.Updated}, asJSON{&occupants}, asJSON{&game.Result}, &game.Save, asJSON{&game.Options}}, func() {
		game.Status, game.Seats, game.Result = domain.Over, domain.SeatSnapshots(occupants), game.Result.Normalized()
		games = append(games, game)
		game, occupants = domain.PastGame{}, nil // JSON would be read into the last row's slices.
	}, `SELECT code, game, mine.round, mine.seat, mine.ended_at, `+presentSeats+`,
			(SELECT json_group_array(json_object('score', score, 'place', place, 'side', side, 'winnings', json_object('cents', cents, 'currency', currency)) ORDER BY seat)
				FROM results WHERE table_id = id AND round = mine.round),
			coalesce((SELECT outcome FROM saves WHERE saves.table_id = id), ''), `+shortOptions+`
		FROM results AS mine JOIN rounds USING (table_id, round) JOIN tables ON id = mine.table_id
		WHERE mine.player = ? AND mine.place > 0 ORDER BY mine.ended_at DESC, mine.table_id DESC, mine.round DESC LIMIT ? OFFSET ?`, player, most, skip)
	return games, err
}

// rivalGames is how many of a player's latest games their rivalries go by.
const rivalGames = 500

// Rivalries compares a player's places with each other person's, the most met first.
// Games as teammates do not count.
func (s *Store) Rivalries(ctx context.Context, player domain.PlayerID, most int) ([]domain.Rivalry, error) {
	return list(ctx, s, func(r *domain.Rivalry) []any {
		return []any{&r.Rival.ID, &r.Rival.Name, &r.Rival.Face, &r.Wins, &r.Draws, &r.Losses}
	}, `SELECT id, name, face, sum(mine.place < theirs.place), sum(mine.place = theirs.place), sum(mine.place > theirs.place)
		FROM (SELECT * FROM results WHERE player = ?1 ORDER BY ended_at DESC LIMIT ?3) AS mine
		JOIN results AS theirs USING (table_id, round) JOIN players ON id = theirs.player
		WHERE theirs.player != ?1 AND mine.place > 0 AND theirs.place > 0 AND (mine.side = 0 OR mine.side != theirs.side)
		GROUP BY id ORDER BY count(*) DESC, id LIMIT ?2`, player, most, rivalGames)
}

// SentMessages lists all that a player wrote in chats, oldest first.
func (s *Store) SentMessages(ctx context.Context, player domain.PlayerID) (messages []domain.SentMessage, err error) {
	var m domain.SentMessage
	err = s.each(ctx, []any{&m.Table, &m.Text, asTime{&m.Sent}}, func() {
		m.Sent = m.Sent.UTC()
		messages = append(messages, m)
	}, `SELECT code, text, sent_at FROM messages JOIN tables ON id = table_id WHERE player = ? AND kind = ? ORDER BY sent_at, number`, player, domain.Said)
	return messages, err
}

// TableCodes lists every table at which a player has sat, oldest first.
func (s *Store) TableCodes(ctx context.Context, player domain.PlayerID) ([]string, error) {
	return column[string](ctx, s, `SELECT code FROM sittings JOIN tables ON id = table_id WHERE player = ? ORDER BY table_id`, player)
}

// UnfinishedCodes lists the tables at which a player still has a seat.
func (s *Store) UnfinishedCodes(ctx context.Context, player domain.PlayerID) ([]string, error) {
	return column[string](ctx, s, `SELECT code FROM seats JOIN tables ON id = table_id WHERE player = ? AND ended_at IS NULL`, player)
}

// DeletePlayer removes a player with their name, tokens, statistics, chat and
// the tables that no other person had a part in. Games with others stay, with
// the seat nameless. Tables and rooms in memory must let go of the player first.
func (s *Store) DeletePlayer(player domain.PlayerID) error {
	return s.writer.write(func(tx *transaction) {
		tx.exec(`DELETE FROM tables WHERE id IN (SELECT table_id FROM seats WHERE player = ?1) AND room IS NULL
			AND NOT EXISTS (SELECT 1 FROM seats WHERE table_id = tables.id AND player != ?1)
			AND NOT EXISTS (SELECT 1 FROM rounds, json_each(rounds.seats) WHERE table_id = tables.id AND value ->> 'player' != ?1)`, player)
		tx.exec(`DELETE FROM drafts WHERE (table_id, seat) IN (SELECT table_id, seat FROM seats WHERE player = ?)`, player)
		tx.exec(`UPDATE seats SET player = NULL, name = iif(ended_at IS NULL, '', ?2), bot = iif(ended_at IS NULL, ?3, '') WHERE player = ?1`,
			player, domain.DeletedName, engine.Medium)
		tx.exec(`UPDATE rounds SET seats = (SELECT json_group_array(json(iif(value ->> 'player' = ?1, json_set(json_remove(value, '$.player', '$.face', '$.bot'), '$.name', ?2), value)) ORDER BY key)
			FROM json_each(rounds.seats)) WHERE table_id IN (SELECT table_id FROM sittings WHERE player = ?1)
			AND EXISTS (SELECT 1 FROM json_each(rounds.seats) WHERE value ->> 'player' = ?1)`, player, domain.DeletedName)
		tx.exec(`DELETE FROM sittings WHERE player = ?`, player)
		tx.exec(`UPDATE results SET player = NULL WHERE player = ?`, player)
		tx.exec(`DELETE FROM messages WHERE player = ?`, player)
		tx.exec(`DELETE FROM players WHERE id = ?`, player)
		tx.exec(`UPDATE server SET littered = 1`)
	})
}
