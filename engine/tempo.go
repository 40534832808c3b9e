package engine

import (
	"cmp"
	"slices"
	"time"
)

// Tempo says whether a game is played in one sitting or over days. The table
// keeps the time of a game over days, so no rule may rest on it.
type Tempo string

// The tempos. All but the first are over days.
const (
	Live      Tempo = "live"
	OneDay    Tempo = "day"
	ThreeDays Tempo = "three-days"
	NoLimit   Tempo = "no-limit"
)

// TempoOption is the option "tempo", which [Define] gives to each game that takes turns.
func TempoOption() Option {
	return Option{Name: "tempo", Kind: Choice, Default: string(Live), Choices: []string{string(Live), string(OneDay), string(ThreeDays), string(NoLimit)}}
}

// ParseTempo reads a tempo's name.
func ParseTempo(name string) (Tempo, error) {
	word, err := TempoOption().parse(name)
	return Tempo(word), err
}

// Tempo is [Live] for a game without that option.
func (o Options) Tempo() Tempo { return cmp.Or(Tempo(o["tempo"]), Live) }

// Limit is how long a turn over days may take, and zero if there is no such limit.
func (t Tempo) Limit() time.Duration {
	const day = 24 * time.Hour
	switch t {
	case OneDay:
		return day
	case ThreeDays:
		return 3 * day
	}
	return 0
}

// Always suits [Description.TakesTurns] where no option makes a difference.
func Always(Options) bool { return true }

// HasTempo reports whether the game can be played over days.
func (d Description) HasTempo() bool { return d.TakesTurns != nil }

// Forfeiter is a game that can be lost on time over days. In any other,
// a late turn can only be ended as by [Rules.TimeOut].
type Forfeiter[State any] interface {
	// Forfeit returns the line by which an awaited seat loses, unless this game
	// or this turn cannot be lost so. If two or more others are left, they play on.
	Forfeit(state State, late Seat) (line Line, ok bool)
	// Out reports whether a seat has resigned or forfeited.
	Out(state State, seat Seat) bool
}

// Forfeit returns the line by which an awaited seat loses on time, if it can.
func (m Match) Forfeit(late Seat, at time.Duration) (line Line, ok bool) {
	if m.game.forfeit == nil {
		return Line{}, false
	}
	if line, ok = m.game.forfeit(m.state, late); line.Seat == late {
		line.By = ByClock
	}
	line.At = at
	return line, ok
}

// Out reports whether a seat has resigned or forfeited.
func (m Match) Out(seat Seat) bool { return m.game.out != nil && m.game.out(m.state, seat) }

// Repriever is a game whose turn stays open to a claim once its own clock has run out.
type Repriever[State any] interface {
	// Reprieve returns the house's line that gives a late turn its time again, if there is such a turn.
	Reprieve(state State, at time.Duration) (text string, ok bool)
}

// Reprieve returns the line that takes back a lateness by the game's own clock, for a switch to days.
func (m Match) Reprieve(at time.Duration) (line Line, ok bool) {
	if m.game.reprieve == nil {
		return Line{}, false
	}
	text, ok := m.game.reprieve(m.state, at)
	return Line{Seat: House, Text: text, At: at}, ok
}

// AwaitsTimer reports whether anything is due by time alone.
func (m Match) AwaitsTimer() bool {
	return slices.ContainsFunc(m.turns, func(turn Turn) bool { return turn.Kind == Timer })
}
