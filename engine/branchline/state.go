package branchline

import (
	"slices"
	"time"

	"parlor/engine"
)

// Phase is a part of a round in which players decide. Load/Unload needs no
// decision, and happens as Local Operations end.
type Phase string

// The phases.
const (
	NewTrain        Phase = "new-train"
	LocalOperations Phase = "local-operations"
	Mainline        Phase = "mainline"
	Over            Phase = "over"
)

// The words of moves that are no switching action.
const (
	take   = "take"
	pass   = "pass"
	shift  = "shift"
	office = "office"
	end    = "end"
	hold   = "hold"
	send   = "send"
	extra  = "extra"
	// secret stands for a card or a move that the viewer may not know.
	secret = "?"
)

// state is copied by each line; its slices are replaced, never written to.
type state struct {
	terms Terms
	seats int
	clock time.Duration

	round     int
	phase     Phase
	timetable []Service
	cuts      []Cut
	// pickers have yet to pick, the next one first.
	pickers []engine.Seat
	players [mostSeats]player

	// lines counts the log, and phaseLine its lines before this phase.
	lines, phaseLine int
	// since is when the clock of the present pick or phase began.
	since time.Duration
	// guided holds for as long as the log follows the guide's script.
	guided bool
}

// player's town and cards change only when a phase ends, so that what a seat
// has done in secret shows nowhere else.
type player struct {
	town  Town
	cards []heldCard
	// owed counts the draws that are due.
	owed int
	// plan and choice are the secrets of Local Operations and of the Mainline.
	plan   []Action
	choice string
	done   bool
	// past holds the finished rounds, and report the one being played.
	past   []Report
	report Report
	// forfeited is the number of the line by which the player lost on time, or zero.
	forfeited int
}

// heldCard remembers the line that drew it, which is a secret until it is played.
type heldCard struct {
	Card
	line int
}

func with[T any](list []T, item T) []T { return append(slices.Clip(list), item) }

func (s *state) seated() []player { return s.players[:s.seats] }

func (p *player) hand() (h hand) {
	for i, held := range p.cards {
		h[i] = held.Card
	}
	return h
}

func (p *player) play(card Card) {
	if i := slices.IndexFunc(p.cards, func(held heldCard) bool { return held.Card == card }); i >= 0 {
		p.cards = slices.Delete(slices.Clone(p.cards), i, i+1)
	}
}

func (p *player) reports() []Report {
	if p.report.Round == 0 {
		return p.past
	}
	return with(p.past, p.report)
}

func (p *player) score() int {
	score := p.report.Points()
	for _, report := range p.past {
		score += report.Points()
	}
	return score
}

// position is where a seat's switching has led so far.
func (s *state) position(seat engine.Seat) position {
	p := &s.players[seat]
	at := position{town: p.town, hand: p.hand()}
	if s.phase == LocalOperations && p.report.Option != "" {
		at.moves = int32(s.terms.movesOf(p.report.Option))
	}
	for _, action := range p.plan {
		at = at.after(action)
	}
	return at
}

func (s *state) begin(phase Phase, at time.Duration) {
	s.phase, s.phaseLine, s.since = phase, s.lines, at
	for seat := range s.seated() {
		s.players[seat].done = false
	}
}

func (s *state) allDone() bool {
	return !slices.ContainsFunc(s.seated(), func(p player) bool { return !p.done })
}

func (s *state) awaits(seat engine.Seat) bool {
	switch {
	case seat < 0 || s.phase == Over || s.due() != nothingDue:
		return false
	case s.phase == NewTrain:
		return s.pickers[0] == seat
	}
	return !s.players[seat].done
}
