package tiles

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/engine"
)

// table lets a test read as a game's transcript. Seat 0 hosts.
type table struct {
	*testing.T
	match  engine.Match
	now    time.Duration
	random *rand.Rand
}

// deal starts a game with the given racks. Options are written "name=value name=value".
func deal(t *testing.T, options string, racks ...string) *table {
	t.Helper()
	setup := engine.Setup{Options: engine.Options{"seats": fmt.Sprint(len(racks))}}
	for option := range strings.FieldsSeq(options) {
		name, value, _ := strings.Cut(option, "=")
		setup.Options[name] = value
	}
	var draws []engine.Line
	for seat, rack := range racks {
		draws = append(draws, engine.Line{Seat: engine.House, Text: fmt.Sprintf("draw %d %s", seat, rack)})
	}
	match, err := New().Replay(setup, draws)
	if err != nil {
		t.Fatal(err)
	}
	return &table{T: t, match: match, random: rand.New(rand.NewPCG(1, 2))}
}

func (g *table) state() *state { return g.match.State().(*state) }

func (g *table) view(seat engine.Seat) View { return g.match.View(seat).(View) }

// endgame leaves only these racks, and an empty bag.
func (g *table) endgame(racks ...string) *table {
	s := g.state()
	s.offBoard = stock{}
	for seat, tiles := range racks {
		s.players[seat].rack, _ = parseRack(s.set, tiles)
		for _, t := range s.players[seat].rack {
			s.offBoard[t]++
		}
	}
	return g
}

func (g *table) try(seat engine.Seat, move string) (engine.Match, error) {
	return g.match.Play(engine.Move{Seat: seat, Text: move, At: g.now, Host: seat == 0}, g.random)
}

func (g *table) plays(seat engine.Seat, move string) *table {
	g.Helper()
	next, err := g.try(seat, move)
	if err != nil {
		g.Fatalf("seat %d, %q: %v", seat, move, err)
	}
	g.match = next
	return g
}

func (g *table) passes(count int) *table {
	g.Helper()
	for range count {
		g.plays(g.state().turn, "pass")
	}
	return g
}

func (g *table) refuses(seat engine.Seat, move string, want error, mentions ...string) *table {
	g.Helper()
	_, err := g.try(seat, move)
	if !errors.Is(err, want) {
		g.Fatalf("seat %d, %q: got %v, want %v", seat, move, err, want)
	}
	for _, mention := range mentions {
		if !strings.Contains(err.Error(), mention) {
			g.Errorf("%q does not mention %q", err, mention)
		}
	}
	return g
}

func (g *table) timesOut(at time.Duration) *table {
	g.Helper()
	turn := g.match.Turns()[0]
	if turn.Deadline != at {
		g.Fatalf("the deadline is %v, want %v", turn.Deadline, at)
	}
	var err error
	if g.match, err = g.match.TimeOut(turn.Await, "", at, g.random); err != nil {
		g.Fatal(err)
	}
	g.now = at
	return g
}

func (g *table) scores(want ...int64) *table {
	g.Helper()
	if got := g.match.Result().Scores(); !slices.Equal(got, want) {
		g.Errorf("the scores are %v, want %v", got, want)
	}
	return g
}

func (g *table) awaits(seat engine.Seat) *table {
	g.Helper()
	if _, awaited := g.match.Turn(seat); !awaited || g.view(seat).Turn != seat {
		g.Fatalf("awaited: %v, want seat %d", g.match.Turns(), seat)
	}
	return g
}

func (g *table) ends(places ...int) *table {
	g.Helper()
	if !g.match.Over() {
		g.Fatal("the game is not over")
	}
	for seat, standing := range g.match.Result() {
		if standing.Place != places[seat] {
			g.Errorf("seat %d has place %d, want %d", seat, standing.Place, places[seat])
		}
	}
	return g
}

// sheetEnds compares the last rows of the score sheet, each as "seat kind points".
func (g *table) sheetEnds(want ...string) *table {
	g.Helper()
	var rows []string
	for _, event := range g.view(engine.Spectator).History {
		rows = append(rows, fmt.Sprint(event.Seat, " ", event.Kind, " ", event.Points))
	}
	if got := rows[max(len(rows)-len(want), 0):]; !slices.Equal(got, want) {
		g.Errorf("the sheet ends %q, want %q", got, want)
	}
	return g
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
