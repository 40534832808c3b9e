package store

import (
	"database/sql"
	"errors"
	"testing"
	"time"

	"modernc.org/sqlite"

	"parlor/engine"
	"parlor/internal/domain"
)

// regulars are two who play together, and one who always leaves early.
type regulars struct{ host, rival, leaver domain.PlayerID }

func addRegulars(t *testing.T, s *Store, games int64) (r regulars) {
	t.Helper()
	last := s.lastTableID.Add(games)
	for i, id := range []*domain.PlayerID{&r.host, &r.rival, &r.leaver} {
		player, err := s.AddPlayer("Ann", TokenHash{byte(i), byte(last)})
		check(t, err)
		*id = player.ID
	}
	const eachTable, eachSeat = ` FROM tables WHERE id >= ?1`, ` FROM tables, players WHERE tables.id >= ?1 AND players.id IN (?2, ?3)`
	check(t, s.writer.write(func(tx *transaction) {
		tx.exec(`WITH RECURSIVE n(id) AS (SELECT ?1 UNION ALL SELECT id + 1 FROM n WHERE id < ?2)
			INSERT INTO tables (id, code, game, status, host, terms, created_at, updated_at)
			SELECT id, 't' || id, 'poker', 'over', ?3, '{}', id, id FROM n`, last-games+1, last, r.host)
		for _, insert := range []string{
			`rounds (table_id, round, after_seq, setup, seats, ended_at) SELECT id, 0, 0, '{}', '[{},{}]', id` + eachTable,
			`leavers (table_id, player, ended_at) SELECT id, ?4, id` + eachTable,
			`seats (table_id, seat, player, name, bot, ended_at) SELECT tables.id, players.id - ?2, players.id, '', '', tables.id` + eachSeat,
			`results (table_id, round, seat, player, score, place, ended_at) SELECT tables.id, 0, players.id - ?2, players.id, 0, 1, tables.id` + eachSeat,
			`sittings (player, table_id) SELECT players.id, tables.id` + eachSeat,
			`charges (player, table_id, bytes) SELECT players.id, tables.id, 1000` + eachSeat,
		} {
			tx.exec(`INSERT INTO `+insert, last-games+1, r.host, r.rival, r.leaver)
		}
	}))
	return r
}

// play takes a table through its whole life.
func (r regulars) play(s *Store) error {
	table := domain.Table{ID: s.NewTableID(), Code: "now", Game: "poker", Status: domain.Playing, Host: r.host, Seats: []domain.Occupant{{Player: r.host}, {Player: r.rival}}}
	over := table
	over.Status = domain.Over
	charge := Charge{Player: r.host, Bytes: 1000}
	ending := Ending{Seats: table.Seats, Result: engine.Result{{Place: 1}, {Place: 2}}, Final: true}
	return errors.Join(
		s.Commit(Change{Table: table, Rearranged: true, Begun: []Round{{}}, Charge: charge}),
		s.Commit(Change{Table: table, Lines: []Line{{Seq: 1}}, Charge: charge}),
		s.Commit(Change{Table: over, Rearranged: true, Leavers: []domain.PlayerID{r.leaver}, Ended: []Ending{ending}}),
		s.Commit(Change{Table: over, Deleted: true}),
	)
}

// pagesRead counts the pages that the writer and the only reader have asked for since the last count.
func pagesRead(t *testing.T, s *Store) (pages int) {
	t.Helper()
	for _, db := range []*sql.DB{s.readers, s.writer.db} {
		connection, err := db.Conn(t.Context())
		check(t, err)
		for _, counter := range []sqlite.DBStatusOp{sqlite.DBStatusCacheHit, sqlite.DBStatusCacheMiss} {
			check(t, connection.Raw(func(driver any) error {
				count, _, err := driver.(sqlite.DBStatus).Status(counter, true)
				pages += count
				return err
			}))
		}
		check(t, connection.Close())
	}
	return pages
}

func TestEverydayWorkDoesNotGrowWithAPlayersPast(t *testing.T) {
	s, ctx := mustOpen(t, t.TempDir()), t.Context()
	defer mustClose(t, s)
	s.readers.SetMaxOpenConns(1)
	// In one file, so that both find its indexes equally deep.
	few, many := addRegulars(t, s, 1000), addRegulars(t, s, 30_000)
	for name, task := range map[string]func(regulars) (any, error){
		"a game":              func(r regulars) (any, error) { return nil, r.play(s) },
		"Awaiting":            func(r regulars) (any, error) { return s.Awaiting(ctx, r.host) },
		"CountUnfinished":     func(r regulars) (any, error) { return s.CountUnfinished(ctx, r.host) },
		"History":             func(r regulars) (any, error) { return s.History(ctx, r.host, 0, 20) },
		"LatestDeal":          func(r regulars) (any, error) { return s.LatestDeal(ctx, r.host, "", time.UnixMilli(0)) },
		"MyGames":             func(r regulars) (any, error) { return s.MyGames(ctx, r.host) },
		"MyGames of a leaver": func(r regulars) (any, error) { return s.MyGames(ctx, r.leaver) },
		"RecentRounds":        func(r regulars) (any, error) { return s.RecentRounds(ctx, r.host, "poker", 20) },
		"Rivalries":           func(r regulars) (any, error) { return s.Rivalries(ctx, r.host, 10) },
		"RoomSeats":           func(r regulars) (any, error) { return s.RoomSeats(ctx, "ROOM", r.host) },
		"Saves":               func(r regulars) (any, error) { return s.Saves(ctx, "puzzle", r.host, "") },
		"Storage":             func(r regulars) (any, error) { return s.Storage(ctx, r.host) },
		"UnfinishedCodes":     func(r regulars) (any, error) { return s.UnfinishedCodes(ctx, r.host) },
	} {
		cost := func(r regulars) (pages int) {
			for range 2 { // The first time may also read the schema.
				_, err := task(r)
				check(t, err)
				pages = pagesRead(t, s)
			}
			return pages
		}
		if short, long := cost(few), cost(many); short == 0 || long > short*5/4+5 {
			t.Errorf("%s reads %d pages after 1,000 games, and %d after 30,000", name, short, long)
		}
	}
}
