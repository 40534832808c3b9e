// Package signals is a word game for two teams. Each has a signaller, who alone sees
// which of twenty-five cards are theirs, and names them with one word and a number.
package signals

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"parlor/engine"
	"parlor/engine/deck"
	"parlor/engine/internal/stay"
)

const (
	fewestInTeam  = 2
	fewestPlayers = 2 * fewestInTeam
	mostPlayers   = 30
)

type rules struct{}

var _ interface {
	engine.DropIn[state]
	engine.Rejoiner[state]
	engine.Series[state]
	engine.Dealer[state]
	engine.Drafter[View]
	engine.Resumer[state]
	engine.Narrator[state]
	engine.Trustee[state, View]
	engine.SeatCloser[state]
	engine.HandsOver
	engine.Directed
	engine.Uncoverer
} = rules{}

// New returns the game. Its views are of type [View].
func New() *engine.Game { return engine.Define[state, View](rules{}) }

func (rules) Describe() engine.Description {
	return engine.Description{
		ID: "signals", Name: "Signals", Seats: engine.SeatRange{Min: fewestPlayers, Max: mostPlayers, Default: mostPlayers},
		Clocks: []int{60, 120, 180}, BotPause: 3 * time.Second, EndMove: "end", SkipsAbsent: true, TakesTurns: engine.Always,
		Options: []engine.Option{
			{Name: "teams", Kind: engine.Choice, Default: "shuffled", Choices: []string{"shuffled", "chosen"}},
			{Name: "language", Kind: engine.Choice, Default: "en", Choices: stock.Languages()},
			deck.Option("cards", longestCard),
		},
	}
}

func (rules) Start(setup engine.Setup) (state, error) {
	s := state{phase: Gathering, options: setup.Options, round: setup.Round, players: make([]player, setup.Options.Seats()), signallers: [2]engine.Seat{nobody, nobody}}
	for seat, carried := range strings.Fields(setup.Carry) {
		if team, round, _ := strings.Cut(carried, ":"); seat < len(s.players) && Sign(team).isTeam() {
			s.players[seat].team = Sign(team)
			s.players[seat].signalled, _ = strconv.Atoi(round)
		}
	}
	return s, nil
}

// Next hands on each seat's team and the last game in which it signalled, so that a rematch has new signallers.
func (rules) Next(s state) (string, bool) {
	carried := make([]string, len(s.players))
	for seat, p := range s.players {
		if carried[seat] = "-"; p.team != "" && !p.leaving {
			carried[seat] = fmt.Sprint(p.team, ":", p.signalled)
		}
	}
	return strings.Join(carried, " "), false
}

func (rules) Over(s state) bool { return s.phase == Over }

func (rules) StartsItself(engine.Options) bool { return false }

func (rules) Join(state, engine.Seat) (string, error) { return "join", nil }

func (rules) Leave(state, engine.Seat) (string, error) { return "leave", nil }

// Seated holds the seat of whoever has seen the key, so that they cannot come back to another as a guesser.
func (rules) Seated(s state, seat engine.Seat) bool { return s.players[seat].seated }

// Closed keeps a guesser from reading the key in a bot's seat, under a second name.
func (rules) Closed(s state, seat engine.Seat) bool { return s.playing() && s.players[seat].saw }

// HandOver has whoever takes a bot's seat arrive like anybody else.
func (rules) HandOver(engine.Options) (string, bool) { return "take-over", true }

// Rejoin only ever calls such a leaving off. A guesser comes back as a latecomer.
func (rules) Rejoin(s state, seat engine.Seat, _ engine.Stay) (string, bool) {
	return stay.Verb, s.players[seat].leaving
}

// Result gives everybody their team's cards. A game that a host ends before any is found places nobody.
func (rules) Result(s state) engine.Result {
	result := make(engine.Result, len(s.players))
	for seat, p := range s.players {
		if !p.seated || p.team == "" || s.winner == "" && s.found(Sun)+s.found(Moon) == 0 {
			continue
		}
		result[seat] = engine.Standing{Score: int64(s.found(p.team)), Place: 1, Side: 1 + p.team.index(), Stats: p.tally.stats()}
		if cmp.Or(s.winner, s.leader()) == p.team.Rival() {
			result[seat].Place = 2
		}
	}
	return result
}

// tally is what a seat has done: as a signaller, and as a guesser.
type tally struct {
	clues, found, best int64
	bestClue           string
	turned, right      int64
}

func (t tally) stats() []engine.Stat {
	return []engine.Stat{
		{Name: "clues", Kind: engine.Count, Value: t.clues},
		{Name: "per-clue", Kind: engine.Mean, Value: t.found, Of: t.clues},
		{Name: "best-clue", Kind: engine.Best, Value: t.best, Note: t.bestClue},
		{Name: "right", Kind: engine.Share, Value: t.right, Of: t.turned},
	}
}
