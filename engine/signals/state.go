package signals

import (
	"slices"
	"strconv"
	"time"

	"parlor/engine"
	"parlor/engine/deck"
)

// Phase is where a game stands.
type Phase string

// The phases, in order. Signalling and Guessing take turns.
const (
	// Gathering waits for enough players, and for them to choose their teams.
	Gathering Phase = "gather"
	// LiningUp shows the teams, which can still change.
	LiningUp   Phase = "line-up"
	Signalling Phase = "clue"
	Guessing   Phase = "guess"
	Over       Phase = "over"
)

// Sign is what a card turns out to be. The first two are also the teams.
type Sign string

// Fog is nobody's, and whoever finds the storm loses.
const (
	Sun   Sign = "sun"
	Moon  Sign = "moon"
	Fog   Sign = "fog"
	Storm Sign = "storm"
)

var teams = [2]Sign{Sun, Moon}

func (s Sign) isTeam() bool { return s == Sun || s == Moon }

func (s Sign) index() int { return slices.Index(teams[:], s) }

// Rival is the other team.
func (s Sign) Rival() Sign {
	if s == Sun {
		return Moon
	}
	return Sun
}

// Cards is how many lie on the table. The starting team has [MostInClue] of them.
const (
	Cards      = 25
	MostInClue = 9
	fogs       = 7
)

const nobody engine.Seat = -1

// Clue is a signaller's word and number.
type Clue struct {
	Word  string      `json:"word"`
	Count int         `json:"count"`
	Seat  engine.Seat `json:"seat"`
	// Found counts the team's own cards that have been turned for it.
	Found int `json:"found"`
}

// Event is something that happened in a team's turn.
type Event struct {
	// Kind is "clue", "turn", "pass", "signaller" for one who takes over, or "late" for a latecomer.
	Kind string `json:"kind"`
	Team Sign   `json:"team"`
	// Seat is -1 for a guesser who has left.
	Seat engine.Seat `json:"seat"`
	Word string      `json:"word,omitempty"`
	// Number is a clue's count, or a turned card's number from 1.
	Number  int  `json:"number,omitempty"`
	StandIn bool `json:"standIn,omitempty"`
}

// mostEvents is more than a real game has, and bounds the view of one in which all only pass.
const mostEvents = 120

type state struct {
	options engine.Options
	round   int
	players []player
	phase   Phase
	// due is the verb of the chance that is awaited, if any.
	due string
	// lines counts the log, and step the moments at which a move that was chosen before no longer fits.
	lines, step int
	since       time.Duration

	cards []deck.Entry
	// key is blank in a guesser's copy of the log.
	key, turned [Cards]Sign
	// team is the one whose turn it is, and turns counts those.
	starter, team, winner Sign
	turns                 int
	signallers            [2]engine.Seat
	clue                  Clue
	// missed counts how often those who are awaited have been found gone, since the last clue or card.
	missed int
	events []Event
}

type player struct {
	seated bool
	team   Sign
	// signalled counts from 1 the table's last game in which they did. Rank orders
	// those who are equally due, and asked is the line in which they offered to.
	signalled, rank, asked int
	// saw is set for good once they have been shown the key.
	saw bool
	// late is set for one who came after the deal, and so may be anybody under a second name.
	late bool
	// away marks a signaller who was replaced, until they are back.
	leaving, away bool
	bot, standIn  bool
	// points is the number of the card that they point at, or 0.
	points int
	tally  tally
}

// inPerson leaves out stand-ins, who are never shown the key.
func (p player) inPerson() bool { return p.seated && !p.leaving && !p.standIn }

func (p player) canSignal() bool { return p.saw && p.inPerson() && !p.away }

func (s state) seats(test func(player) bool) (seats []engine.Seat) {
	for seat, p := range s.players {
		if p.seated && test(p) {
			seats = append(seats, engine.Seat(seat))
		}
	}
	return seats
}

func (s state) enough() bool { return len(s.seats(func(player) bool { return true })) >= fewestPlayers }

func (s state) playing() bool { return s.phase == Signalling || s.phase == Guessing }

// stepKey names the present step, so that a move can say which it is for.
func (s state) stepKey() string { return strconv.Itoa(s.step) }

func (s state) found(team Sign) (count int) {
	for _, sign := range s.turned {
		if sign == team {
			count++
		}
	}
	return count
}

func share(team, starter Sign) int {
	if team == starter {
		return MostInClue
	}
	return MostInClue - 1
}

func (s state) left(team Sign) int { return share(team, s.starter) - s.found(team) }

// leader is the team with fewer cards left, if there is one.
func (s state) leader() Sign {
	for _, team := range teams {
		if s.left(team) < s.left(team.Rival()) {
			return team
		}
	}
	return ""
}

func (s *state) note(event Event) {
	event.Team = s.team
	s.events = append(slices.Clip(s.events[max(0, len(s.events)+1-mostEvents):]), event)
}

// unsign keeps a leaver's guesses from being put down to the next person in their seat.
func (s *state) unsign(seat engine.Seat) {
	s.events = slices.Clone(s.events)
	for i := range s.events {
		if s.events[i].Seat == seat {
			s.events[i].Seat = nobody
		}
	}
}
