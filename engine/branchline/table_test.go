package branchline

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"parlor/engine"
)

var game = New()

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 8)) }

// transcript plays comma-separated lines, each after its seat or "*" for
// chance. The players' lines are checked.
func transcript(t testing.TB, options engine.Options, text string) engine.Match {
	t.Helper()
	match, err := game.Start(engine.Setup{Options: options})
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == '\n' }) {
		author, move, _ := strings.Cut(strings.TrimSpace(entry), " ")
		line := engine.Line{Seat: engine.House, Text: move}
		if seat, isSeat := strconv.Atoi(author); isSeat == nil {
			line.Seat = engine.Seat(seat)
			line.Text, err = rules{}.Check(stateOf(match), engine.Move{Seat: line.Seat, Text: move})
		}
		if err == nil {
			match, err = match.Apply(line)
		}
		if err != nil {
			t.Fatalf("%s: %v", entry, err)
		}
	}
	return match
}

func stateOf(match engine.Match) *state { return match.State().(*state) }

func viewOf(match engine.Match, seat engine.Seat) View { return match.View(seat).(View) }

func cars(text string) Cars {
	parsed, ok := ParseCars(text)
	if !ok {
		panic("no cars: " + text)
	}
	return parsed
}

// townOf reads "in=hb tray=Kt@C", on top of another town.
func townOf(town Town, text string) Town {
	for field := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(field, "=")
		if track, ok := named(name, tracks[:]...); ok {
			town.Tracks[track] = cars(value)
		} else {
			west, east, _ := strings.Cut(value, "@")
			town.Tray = [2]Cars{cars(west), cars(east)}
		}
	}
	return town
}

func cardsOf(text string) (cards []Card) {
	for name := range strings.FieldsSeq(text) {
		card, _ := ParseCard(name)
		cards = append(cards, card)
	}
	return cards
}

func play(t testing.TB, match engine.Match, seat engine.Seat, move string) engine.Match {
	t.Helper()
	next, err := match.Play(engine.Move{Seat: seat, Text: move}, seeded(1))
	if err != nil {
		t.Fatalf("seat %d, %q: %v", seat, move, err)
	}
	return next
}

func botGame(t testing.TB, options engine.Options, seed uint64, levels ...engine.Level) (last engine.Match) {
	t.Helper()
	setup := engine.Setup{Options: options.With("seats", strconv.Itoa(len(levels)))}
	for match, err := range (engine.SelfPlay{Levels: levels, Random: seeded(seed)}).Play(t.Context(), game, setup) {
		if err != nil {
			t.Fatal(err)
		}
		last = match
	}
	return last
}

// twoSeats is a game of two as Local Operations begin.
const twoSeats = `* draw 0 HC, * draw 0 fly, * draw 1 CH, * draw 1 TB
* post CC, * post HH, * post CFK, * cut 1 hb, * cut 2 tK, * cut 3 cc, 0 take 1, 1 take 2`
