package quips

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/engine"
	"parlor/engine/deck"
	"parlor/engine/internal/stage"
	"parlor/engine/party"
)

func (rules) Reduce(s state, line engine.Line) (state, error) {
	err := s.Reduce(line, func() error {
		err := s.apply(line)
		if err == nil && s.EveryoneActed() {
			s.moveOn()
		}
		return err
	})
	if s.Secret() && !s.Dealing() {
		s.noteProgress(line.At)
	}
	return s, err
}

func (s *state) apply(line engine.Line) error {
	verb, rest, _ := strings.Cut(line.Text, " ")
	switch {
	case line.Seat == engine.House:
		return s.applyHouse(verb, rest)
	case stage.IsSeating(verb):
		return s.applySeating(line, verb, rest)
	case verb == "skip":
		s.moveOn()
	case verb == "end":
		s.endEarly()
	case !s.Secret() || !s.Players[line.Seat].Deciding():
		return stage.ErrOutOfPlace
	case s.Phase == party.Voting:
		return s.Cast(line, verb, rest)
	case verb == "write" || (verb == "pass" || verb == stage.Hidden) && rest == "":
		s.write(line, rest)
	default:
		return stage.ErrOutOfPlace
	}
	return nil
}

func (s *state) write(line engine.Line, answer string) {
	if open := s.open(line.Seat); open >= 0 {
		c := s.editContest(open)
		c.entries[c.entryOf(line.Seat)] = entry{seat: line.Seat, line: s.Lines, answer: answer, byBot: line.By == engine.ByStandIn}
	} else {
		s.unplaced = append(slices.Clip(s.unplaced), line.Seat)
	}
	s.Players[line.Seat].Done = s.lastRound() || s.written(line.Seat) == promptsEach
}

func (s *state) applyHouse(verb, rest string) error {
	awaitsAnswers := s.Phase == party.Voting && s.Answers == nil
	switch {
	case verb == "deal" && s.Phase == party.Gathering && rest != "":
		return s.deal(deck.Split(rest))
	case verb == "answers" && awaitsAnswers && rest != "":
		return s.openVote(deck.Split(rest))
	case verb == "none" && awaitsAnswers:
		s.showScores()
	case verb == "ballot":
		return s.DealBallot(rest)
	case verb == stage.Hidden && s.votesOnPair() && !awaitsAnswers:
		s.unsigned++
	case verb == "next" && !s.Secret():
		s.moveOn()
	default:
		return stage.ErrOutOfPlace
	}
	return nil
}

// applySeating lets a newcomer vote on a pair or answer the last prompt at once. Pairs are dealt only between rounds.
func (s *state) applySeating(line engine.Line, verb, rest string) error {
	p := &s.Players[line.Seat]
	writes, votes := s.Phase == party.Writing && s.lastRound(), s.votesOnPair()
	wasSeated := p.Seated
	if err := s.Seat(line.Seat, verb, rest, writes || votes, s.Phase != party.Gathering); err != nil || wasSeated || !p.Seated {
		return err
	}
	switch {
	case writes:
		c := s.editContest(0)
		c.entries = append(c.entries, entry{seat: line.Seat})
	case votes:
		p.Ballot, p.Dealt = pairBallot, true
	case s.Phase == party.Gathering && len(s.Seated()) == stage.FewestPlayers:
		s.Since = line.At
	}
	return nil
}

var pairBallot = []int{1, 2}

// deal applies a line from rollDeal.
func (s *state) deal(parts []string) (err error) {
	head, cards := strings.Fields(parts[0]), parts[1:]
	if len(head) == 0 {
		return stage.ErrOutOfPlace
	}
	s.Phase, s.Round, s.Step, s.SecretFrom, s.mostDone = party.Writing, s.Round+1, 0, s.Lines-1, false
	if s.rounds, err = strconv.Atoi(head[0]); err != nil {
		return err
	}
	groups := [][]engine.Seat{s.Seated()}
	if !s.lastRound() {
		if groups, err = s.parsePairs(head[1:]); err != nil {
			return err
		}
	}
	if len(cards) != len(groups) {
		return fmt.Errorf("%d prompts are dealt to %d groups", len(cards), len(groups))
	}
	s.used, s.contests, s.dealLine, s.unplaced = slices.Concat(s.used, cards), make([]contest, len(cards)), s.Lines, nil
	for _, seat := range s.Seated() {
		s.Players[seat].Playing = true
	}
	for i, seats := range groups {
		s.contests[i].card = cards[i]
		for _, seat := range seats {
			s.contests[i].entries = append(s.contests[i].entries, entry{seat: seat})
		}
	}
	return nil
}

// parsePairs leaves out the seats that are not known.
func (s state) parsePairs(fields []string) (pairs [][]engine.Seat, err error) {
	seated := s.Seated()
	for _, field := range fields {
		var pair []engine.Seat
		first, second, _ := strings.Cut(field, "+")
		for _, name := range []string{first, second} {
			switch number, err := strconv.Atoi(name); {
			case name == unknownSeat:
			case err != nil, !slices.Contains(seated, engine.Seat(number)), slices.Contains(pair, engine.Seat(number)):
				return nil, fmt.Errorf("%.20q is no pair of players", field)
			default:
				pair = append(pair, engine.Seat(number))
			}
		}
		pairs = append(pairs, pair)
	}
	return pairs, nil
}

// openVote applies a line from rollAnswers. A pair's authors do not vote, and if they wrote the same, nobody does.
func (s *state) openVote(parts []string) error {
	number, _ := strconv.Atoi(parts[0])
	if answers := len(parts) - 1; number <= s.at() || number > len(s.contests) || answers < 1 || !s.lastRound() && answers > len(pairBallot) {
		return stage.ErrOutOfPlace
	}
	s.Answers, s.SecretFrom = parts[1:], s.Lines-1
	c := s.contests[number-1]
	for _, seat := range s.Seated() {
		p, i := &s.Players[seat], c.entryOf(seat)
		if i >= 0 {
			p.Answer, p.BotWrote = matching(s.Answers, c.entries[i].answer), c.entries[i].byBot
		}
		switch {
		case s.lastRound():
			p.Playing = !p.Leaving
		case i < 0 && len(s.Answers) > 1:
			p.Playing, p.Ballot, p.Dealt = !p.Leaving, pairBallot, true
		}
	}
	if !s.lastRound() {
		s.Step = number
	}
	return nil
}

// moveOn ends the phase or the step, whoever is still missing.
func (s *state) moveOn() {
	switch {
	case s.Phase == party.Gathering && len(s.Seated()) < stage.FewestPlayers:
		s.Phase = party.Over
	case s.Phase == party.Gathering:
		s.Step = 1
	case s.Phase == party.Writing:
		s.nextVote()
	case s.Phase == party.Voting && s.Answers == nil:
		s.showScores()
	case s.Phase == party.Voting:
		s.beginReveal()
	case s.Phase == party.Scoring:
		s.endRound(s.lastRound())
	case s.lastRound() && s.Step < s.staged():
		s.Step++
	case s.lastRound():
		s.score()
		s.showScores()
	default:
		s.score()
		s.nextVote()
	}
}

// nextVote waits for the house to show the next answers, if there are any.
func (s *state) nextVote() {
	s.Phase, s.Answers, s.reveal, s.mostDone, s.unsigned = party.Voting, nil, nil, false, 0
	for i := range s.Players {
		s.Players[i].Part = stage.Part{}
	}
	if s.lastRound() {
		return
	}
	if s.Step++; s.Step > len(s.contests) {
		s.showScores()
	}
}

func (s *state) showScores() {
	s.Phase, s.Step, s.scored, s.finished = party.Scoring, 0, true, s.lastRound()
}

// endEarly scores answers whose votes are in, and drops any others.
func (s *state) endEarly() {
	if s.Phase == party.Revealing {
		s.score()
	}
	s.endRound(true)
}

func (s *state) endRound(last bool) {
	s.contests, s.reveal = nil, nil
	s.EndRound(last)
}
