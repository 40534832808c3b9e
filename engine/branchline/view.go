package branchline

import (
	"slices"
	"strings"

	"parlor/engine"
)

// View is the game as one seat, or a spectator, may know it.
type View struct {
	Seat  engine.Seat `json:"seat"`
	Terms Terms       `json:"terms"`
	// Round counts from 1.
	Round int   `json:"round"`
	Phase Phase `json:"phase"`
	// Timetable is oldest first.
	Timetable []Service `json:"timetable"`
	Cuts      []Cut     `json:"cuts,omitempty"`
	Players   []Player  `json:"players"`
	// Option, Moves and Choice are the viewer's: "shift" or "office", the Moves
	// left of it, and the Mainline move that waits for the others'.
	Option string `json:"option,omitempty"`
	Moves  int    `json:"moves"`
	Choice string `json:"choice,omitempty"`
	// Lesson numbers the guided game's next move from 1. It is 0 without a
	// guide, and one more than [Lessons] while the guide closes.
	Lesson int `json:"lesson,omitempty"`
}

// Player is one seat. Only the viewer's own shows switching that is still secret.
type Player struct {
	Town    Town `json:"town"`
	Score   int  `json:"score"`
	Awaited bool `json:"awaited"`
	// Forfeited is set for a player who has lost on time.
	Forfeited bool `json:"forfeited,omitempty"`
	// Hand has a [FaceDown] for each card that is hidden.
	Hand    []Card   `json:"hand"`
	Reports []Report `json:"reports,omitempty"`
}

func (rules) View(s *state, viewer engine.Seat) View {
	v := View{
		Seat: viewer, Terms: s.terms, Round: s.round, Phase: s.phase,
		Timetable: append([]Service{}, s.timetable...), Cuts: s.cuts,
	}
	for i, p := range s.seated() {
		seat := engine.Seat(i)
		shown := Player{Town: p.town, Score: p.score(), Awaited: s.awaits(seat), Forfeited: p.forfeited > 0, Hand: p.hand().cards(), Reports: p.reports()}
		if seat == viewer {
			at := s.position(seat)
			shown.Town, shown.Hand = at.town, at.hand.cards()
			v.Option, v.Moves, v.Choice, v.Lesson = p.report.Option, int(at.moves), p.choice, s.lesson()
		} else if !s.terms.OpenHands {
			shown.Hand = slices.Repeat([]Card{FaceDown}, len(p.cards))
		}
		v.Players = append(v.Players, shown)
	}
	return v
}

func (rules) Redact(s *state, viewer engine.Seat, index int, line engine.Line) string {
	switch {
	case s.phase == Over:
	case line.Seat == engine.House:
		if s.hidesDraw(viewer, index) {
			return line.Text[:strings.LastIndexByte(line.Text, ' ')+1] + secret
		}
	case line.Seat != viewer && index >= s.phaseLine && s.phase != NewTrain:
		if line.Text != shift && line.Text != office && line.Text != end && line.Text != forfeit {
			return secret
		}
	}
	return line.Text
}

// hidesDraw reports whether a line drew a card that another seat still holds.
func (s *state) hidesDraw(viewer engine.Seat, index int) bool {
	for seat, p := range s.seated() {
		if engine.Seat(seat) != viewer && slices.ContainsFunc(p.cards, func(held heldCard) bool { return held.line == index }) {
			return !s.terms.OpenHands
		}
	}
	return false
}

func (v View) awaited() bool { return v.Seat >= 0 && v.Players[v.Seat].Awaited }

// Switches reports whether the viewer has chosen an option, and not yet ended.
func (v View) Switches() bool { return v.awaited() && v.Phase == LocalOperations && v.Option != "" }

// OfficeCards is how many cards the office would give the viewer, whose hand may be too full for two.
func (v View) OfficeCards() int { return officeCards(len(v.Players[v.Seat].Hand)) }

func (v View) position() position {
	own := v.Players[v.Seat]
	return position{town: own.Town, hand: handOf(own.Hand), moves: int32(v.Moves)}
}

func (rules) Legal(v View) []string {
	if !v.awaited() {
		return nil
	}
	return v.legal(v.position())
}

func (v View) legal(at position) (moves []string) {
	switch {
	case v.Phase == NewTrain:
		moves = append(moves, pass)
		for i, cut := range v.Cuts {
			if !cut.Taken {
				moves = append(moves, pickMove(i+1))
			}
		}
	case v.Phase == Mainline:
		list := departures(at.town.Tracks[Out], at.hand, v.Timetable)
		moves = append(moves, hold)
		for _, departure := range list {
			moves = append(moves, departure.Move)
		}
		first := slices.Index(moves, defaultChoice(list, v.Round == v.Terms.Rounds))
		moves[0], moves[first] = moves[first], moves[0]
	case v.Option == "":
		moves = append(moves, shift, office)
	default:
		moves = append(moves, end)
		for _, action := range at.actions(nil) {
			moves = append(moves, action.String())
		}
	}
	return moves
}
