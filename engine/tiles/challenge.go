package tiles

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/engine"
)

// openPlay is a play together with what it takes to undo it.
type openPlay struct {
	seat   engine.Seat
	number int
	play   *Play
	tiles  []laid
	// rack, scoreless and houseWords are as they were before the play.
	rack       rack
	scoreless  int
	houseWords map[string]bool
}

func challengeOf(number int) string { return "challenge " + strconv.Itoa(number) }

// challengeable returns the number of the play that a seat may challenge, or 0.
func (s *state) challengeable(seat engine.Seat) int {
	if s.challenge == voidMode || s.transcribed || s.open == nil {
		return 0
	}
	if seat < 0 || seat == s.open.seat || !s.players[seat].playing() {
		return 0
	}
	return s.open.number
}

func (s *state) mayChallenge(seat engine.Seat, number string) error {
	open := s.challengeable(seat)
	switch {
	case s.challenge == voidMode:
		return errNoChallenges
	case s.open != nil && s.open.seat == seat:
		return errOwnPlay
	case open != 0 && number == "":
		return errWhichPlay.With("number", open)
	case open == 0 || number != strconv.Itoa(open):
		return errChallengeLate
	}
	return nil
}

// checkChallenge logs "challenge N upheld", or "challenge N withdrawn" and the
// words at fault.
func (s *state) checkChallenge(seat engine.Seat, number string) (string, error) {
	if err := s.mayChallenge(seat, number); err != nil {
		return "", err
	}
	// A ruling leaves earlier plays alone.
	then := s.lexicon()
	then.house = s.open.houseWords
	if invalid := then.rejects(s.open.play); len(invalid) > 0 {
		return challengeOf(s.open.number) + " withdrawn " + strings.Join(invalid, " "), nil
	}
	return challengeOf(s.open.number) + " upheld", nil
}

func (s *state) applyChallenge(seat engine.Seat, argument string, at time.Duration) error {
	number, rest := splitMove(argument)
	verdict, invalid := splitMove(rest)
	if err := s.mayChallenge(seat, number); err != nil {
		return err
	}
	s.players[seat].challenges++
	switch verdict {
	case "withdrawn":
		s.players[seat].challengesWon++
		s.withdraw(strings.Fields(invalid), at)
	case "upheld":
		s.note(Event{Seat: s.open.seat, Kind: Upheld, Play: s.open.play})
		if s.playedOut {
			s.beginTurn(s.open.seat, at)
			break
		}
		if s.open = nil; s.challenge == doubleMode {
			s.players[seat].turnsOwed++
		}
	default:
		return engine.ErrUnknownMove.With("move", "challenge "+argument)
	}
	return nil
}

// withdraw takes the open play back. Restoring the rack returns its draw to the bag.
func (s *state) withdraw(invalid []string, at time.Duration) {
	open := s.open
	for _, l := range open.tiles {
		s.board[l.row][l.column] = noTile
		s.offBoard[l.tile.onRack()]++
	}
	s.players[open.seat].rack = open.rack
	if open.play.Score > 0 {
		s.scoreless += open.scoreless + 1
	}
	s.note(Event{Seat: open.seat, Kind: Withdrawn, Play: open.play.marking(invalid), Points: -open.play.Score})
	next := s.turn
	if s.playedOut {
		next = s.after(open.seat)
	}
	s.open, s.playedOut = nil, false
	// The board has changed, so a move that was chosen before is stale.
	s.beginTurn(next, at)
}

// marking returns a copy of the play with some words marked invalid.
func (p *Play) marking(invalid []string) *Play {
	marked := *p
	marked.Words = slices.Clone(p.Words)
	for i, word := range marked.Words {
		marked.Words[i].Invalid = slices.Contains(invalid, strings.ToUpper(word.Text))
	}
	return &marked
}
