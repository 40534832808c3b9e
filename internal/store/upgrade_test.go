package store

import (
	"fmt"
	"net/url"
	"path/filepath"
	"testing"
	"time"
)

// upgraded opens a database of format 7 that holds the given rows.
func upgraded(t *testing.T, rows string) *Store {
	t.Helper()
	folder := t.TempDir()
	db, err := connect(filepath.Join(folder, FileName), 1, url.Values{}, "journal_mode(WAL)")
	check(t, err)
	check(t, migrate(t.Context(), db, 7))
	_, err = db.Exec(rows)
	check(t, err)
	check(t, db.Close())
	s := mustOpen(t, folder)
	t.Cleanup(func() { mustClose(t, s) })
	return s
}

func TestAppealsAndRulingsBecomeReports(t *testing.T) {
	s := upgraded(t, `INSERT INTO appeals (game, list, word, wish, complaints, ruling, updated_at) VALUES
		('tiles', 'en', 'CAT', 0, 0, 0, 1), ('tiles', 'en', 'QQ', 0, 3, 1, 1), ('tiles', 'en', 'ZZYZX', 1, 2, NULL, 1), ('tiles', 'ru', 'КОТ', 1, 0, 1, 1)`)
	reports, err := s.Reports(t.Context(), "tiles")
	check(t, err)
	const want = "[{en CAT forbid 0 forbid} {en QQ forbid 3 allow} {en ZZYZX allow 2 } {ru КОТ allow 0 allow}]"
	if got := fmt.Sprint(reports); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAlliedResultsKeepTheirMeaning(t *testing.T) {
	// Ann and Bo win together, lose together, and then tie as rivals.
	s := upgraded(t, `INSERT INTO players (name, created_at, seen_at) VALUES ('Ann', 0, 0), ('Bo', 0, 0);
		INSERT INTO tables (id, code, game, status, host, terms, created_at, updated_at, room) VALUES (1, 'code', 'duel', 'over', 1, '{}', 0, 0, 'ROOM');
		INSERT INTO rounds (table_id, round, after_seq, setup, seats, ended_at)
			SELECT 1, value, 0, '{}', '[{"player":1},{"player":2}]', value FROM json_each('[0,1,2]');
		INSERT INTO results (table_id, round, seat, player, score, place, allied, ended_at) VALUES
			(1, 0, 0, 1, 0, 1, 1, 0), (1, 0, 1, 2, 0, 1, 1, 0), (1, 1, 0, 1, 0, 2, 1, 1), (1, 1, 1, 2, 0, 2, 1, 1), (1, 2, 0, 1, 0, 1, 0, 2), (1, 2, 1, 2, 0, 1, 0, 2)`)
	marks, err := s.ScoreEntries(t.Context(), "ROOM", time.UnixMilli(0))
	check(t, err)
	history, err := s.History(t.Context(), 1, 0, 10)
	check(t, err)
	for round, want := range []string{"[{1 10 true} {2 10 true}] true", "[{1 1 false} {2 1 false}] true", "[{1 10 true} {2 10 true}] false"} {
		var awards []string
		for _, award := range marks[round].Awards {
			awards = append(awards, fmt.Sprintf("{%d %d %v}", award.Player, award.Points, award.Won))
		}
		if got := fmt.Sprint(awards, history[2-round].Result[0].Allied); got != want {
			t.Errorf("round %d: got %s, want %s", round, got, want)
		}
	}
	rivalries, err := s.Rivalries(t.Context(), 1, 10)
	check(t, err)
	if len(rivalries) != 1 || rivalries[0].Draws != 1 {
		t.Errorf("only the tie counts head to head, but got %v", rivalries)
	}
}

func TestAStoredLongClockShowsItsTimeLeftAtOnce(t *testing.T) {
	// Bo is to move: with a day's clock, with a minute's, in a pause, and while a bot thinks.
	s := upgraded(t, fmt.Sprintf(`INSERT INTO players (name, created_at, seen_at) VALUES ('Ann', 0, 0), ('Bo', 0, 0);
		UPDATE server SET uptime = %d;
		INSERT INTO tables (id, code, game, status, host, terms, created_at, updated_at, awaited, due) VALUES
			(1, 'day', 'tiles', 'playing', 1, '{"options":{"clock":"86400"}}', 0, 0, 2, %[2]d),
			(2, 'minute', 'tiles', 'playing', 1, '{"options":{"clock":"60"}}', 0, 0, 2, %[2]d),
			(3, 'pause', 'tiles', 'playing', 1, '{"options":{"clock":"86400"}}', 0, 0, 2, NULL),
			(4, 'bot', 'tiles', 'playing', 1, '{"options":{"clock":"86400"}}', 0, 0, 2, 0);
		INSERT INTO seats (table_id, seat, player, name, bot) SELECT tables.id, players.id - 1, players.id, '', '' FROM tables, players`, 100*time.Hour, 107*time.Hour))
	games, err := s.MyGames(t.Context(), 1)
	check(t, err)
	left := map[string]string{}
	for _, game := range games {
		left[game.Code] = fmt.Sprint(game.Seats[0].Wait.Left, game.Seats[1].Wait.Left.Round(time.Hour))
	}
	if got, want := fmt.Sprint(left), "map[bot:0s 0s day:0s 7h0m0s minute:0s 0s pause:0s 0s]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
