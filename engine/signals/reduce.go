package signals

import (
	"errors"
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/deck"
	"parlor/engine/internal/stay"
)

var errOutOfPlace = errors.New("the line does not fit this phase of the game")

func (r rules) Reduce(before state, line engine.Line) (state, error) {
	s := before
	s.players = slices.Clone(s.players)
	s.lines++
	var err error
	switch verb, rest, _ := strings.Cut(line.Text, " "); {
	case s.phase == Over:
		err = engine.ErrOver
	case s.due != "":
		err = s.reduceChance(verb, rest)
	case r.Directs(verb):
		err = s.reduceSteering(verb)
	case line.Seat == engine.House:
		err = errOutOfPlace
	case s.playing() && slices.Contains(s.awaited(), line.Seat) && slices.Contains([]string{"clue", "point", "turn", "pass", "late"}, verb):
		err = s.reduceTurn(line, verb, rest)
	default:
		err = s.reduceSeat(line, verb, rest)
	}
	if err != nil {
		return before, err
	}
	s.fillRoles(false)
	if s.phase != before.phase || s.turns != before.turns || s.clueGiver() != before.clueGiver() {
		s.step, s.since, s.missed = s.step+1, line.At, 0
	}
	return s, nil
}

func (s *state) reduceChance(verb, rest string) error {
	switch {
	case verb != s.due:
		return errOutOfPlace
	case verb == "teams":
		return s.lineUp(rest)
	case verb == "key":
		return s.takeKey(strings.Fields(rest))
	case len(deck.Split(rest)) != Cards:
		return errOutOfPlace
	}
	for _, card := range deck.Split(rest) {
		s.cards = append(s.cards, stock.Entry(card, s.options["language"]))
	}
	s.due = "key"
	return nil
}

// takeKey reads the starting team, and the signs unless they are hidden.
func (s *state) takeKey(fields []string) error {
	if len(fields) == 0 || !Sign(fields[0]).isTeam() {
		return errOutOfPlace
	}
	s.starter = Sign(fields[0])
	signs := fields[1:]
	if len(signs) > 0 && !slices.Equal(slices.Sorted(slices.Values(signs)), signsFor(s.starter)) {
		return errOutOfPlace
	}
	for i, sign := range signs {
		s.key[i] = Sign(sign)
	}
	for _, seat := range s.signallers {
		if seat != nobody {
			s.showKey(seat)
		}
	}
	s.phase, s.due, s.team, s.turns = Signalling, "", s.starter, 1
	return nil
}

func (s *state) reduceSteering(verb string) error {
	switch {
	case verb == "end":
		s.finish("")
	case verb == "replace":
		next, ok := s.replaced()
		if !ok {
			return errOutOfPlace
		}
		*s = next
	case s.playing() || !s.enough():
		return errOutOfPlace
	case verb == "shuffle":
		for i := range s.players {
			s.players[i].team, s.players[i].asked = "", 0
		}
		s.phase, s.due = Gathering, "teams"
	case s.phase == Gathering:
		s.due = "teams"
	default:
		s.due = "deal"
	}
	return nil
}

func (s *state) reduceSeat(line engine.Line, verb, rest string) error {
	switch p := &s.players[line.Seat]; {
	case verb == "join" && !p.seated && s.phase == Gathering:
		p.seated = true
	case verb == "join" && !p.seated:
		*p = player{seated: true, team: s.smallerTeam(), rank: mostPlayers + s.lines, signalled: s.round}
		s.noteArrival(line.Seat)
	case !p.seated:
		return errOutOfPlace
	case verb == "take-over":
		p.bot = false
		s.noteArrival(line.Seat)
	case verb == "leave" && p.saw:
		p.leaving = true
	case verb == "leave":
		*p = player{}
		s.unsign(line.Seat)
	case verb == stay.Verb, verb == "back", verb == "bot":
		p.leaving, p.away, p.bot = false, false, verb == "bot"
	case verb == "stand-in":
		p.standIn, p.points = rest == "on", 0
	case s.playing():
		return errOutOfPlace
	case verb == "team" && Sign(rest).isTeam():
		p.team, p.asked, s.since = Sign(rest), 0, line.At
	case verb == "signal":
		p.asked, s.since = s.lines, line.At
	default:
		return errOutOfPlace
	}
	return nil
}

// noteArrival tells everybody of a latecomer, since only they can know whether it is a new face.
func (s *state) noteArrival(seat engine.Seat) {
	if s.playing() {
		s.players[seat].late = true
		s.note(Event{Kind: "late", Seat: seat})
	}
}

func (s *state) reduceTurn(line engine.Line, verb, rest string) (err error) {
	event := Event{Kind: verb, Seat: line.Seat, StandIn: line.By == engine.ByStandIn}
	switch p := &s.players[line.Seat]; {
	case verb == "pass", verb == "late" && !s.waitOrReplace(line):
		event.Kind = "pass"
		s.note(event)
		s.endTurn()
	case verb == "late":
	case (verb == "clue") != (s.phase == Signalling):
		return errOutOfPlace
	case verb == "clue":
		event.Word, event.Number, err = readClue(rest)
		s.note(event)
		s.phase, s.clue = Guessing, Clue{Word: event.Word, Count: event.Number, Seat: line.Seat}
		p.tally.clues++
	case verb == "turn":
		return s.turnCard(event, rest)
	case rest == "":
		p.points = 0
	default:
		p.points, err = s.faceUp(rest)
	}
	return err
}

// extraWaits is how often those whose phones are gone are waited for again. A signaller's may
// have locked while they think. Guessers put theirs down, and argue in front of the television.
var extraWaits = map[Phase]int{Signalling: 1, Guessing: 8}

// waitOrReplace answers a time-out before the clock has run out, which means that phones are gone.
func (s *state) waitOrReplace(line engine.Line) (done bool) {
	if deadline := s.deadline(); deadline > 0 && line.At >= deadline {
		return false
	}
	if s.missed < extraWaits[s.phase] {
		s.missed, s.step = s.missed+1, s.step+1
		return true
	}
	next, ok := s.replaced()
	if ok {
		*s = next
	}
	return ok
}

func (s *state) turnCard(event Event, verdict string) (err error) {
	name, text, _ := strings.Cut(verdict, " ")
	if event.Number, err = s.faceUp(name); err != nil {
		return err
	}
	sign, known := Sign(text), s.key[event.Number-1]
	if !sign.isTeam() && sign != Fog && sign != Storm || known != "" && known != sign {
		return errOutOfPlace
	}
	s.turned[event.Number-1] = sign
	s.step, s.missed = s.step+1, 0
	s.note(event)
	s.tallyGuess(event.Seat, sign == s.team)
	for i := range s.players {
		if s.players[i].points == event.Number {
			s.players[i].points = 0
		}
	}
	switch {
	case sign == Storm:
		s.finish(s.team.Rival())
	case sign.isTeam() && s.left(sign) == 0:
		s.finish(sign)
	case sign != s.team, s.clue.Found > s.clue.Count:
		s.endTurn()
	}
	return nil
}

func (s *state) tallyGuess(seat engine.Seat, right bool) {
	guesser, signaller := &s.players[seat].tally, &s.players[s.clue.Seat].tally
	if guesser.turned++; !right {
		return
	}
	guesser.right++
	signaller.found++
	if s.clue.Found++; int64(s.clue.Found) > signaller.best {
		signaller.best, signaller.bestClue = int64(s.clue.Found), s.clue.Word
	}
}

func (s *state) endTurn() {
	s.phase, s.team, s.turns, s.clue = Signalling, s.team.Rival(), s.turns+1, Clue{}
	for i := range s.players {
		s.players[i].points = 0
	}
}

func (s *state) finish(winner Sign) {
	s.endTurn()
	s.phase, s.team, s.winner = Over, "", winner
}
