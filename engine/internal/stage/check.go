package stage

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/engine"
	"parlor/engine/party"
)

// Referee holds what differs between the games' checks.
type Referee struct {
	// Tidy spells an answer as it is logged, and Longest limits it, in characters.
	Tidy    func(typed string) string
	Longest int
	// The refusals, in the game's own words.
	Blank, Long, Own, NotOffered, WriteNow, VoteNow, MovedOn *engine.Error
}

// SplitMove returns a move's verb in lower case, and the rest.
func SplitMove(move string) (verb, rest string) {
	verb, rest, _ = strings.Cut(move, " ")
	return strings.ToLower(verb), strings.TrimSpace(rest)
}

// Anytime holds for the host's moves.
func (Rules[S]) Anytime(move string) bool {
	verb, _ := SplitMove(move)
	return verb == "skip" || verb == "end"
}

// Uncovers holds for any line that can end a step, since the next one follows from the answers and votes.
func (Rules[S]) Uncovers(line string) bool {
	verb, _ := SplitMove(line)
	return slices.Contains([]string{"write", "vote", "pass", "skip"}, verb)
}

// Check judges write, vote, pass, skip and end.
func (s Stage[Tally]) Check(r Referee, move engine.Move) (string, error) {
	switch verb, rest := SplitMove(move.Text); {
	case verb == "pass" && rest == "":
		return verb, nil
	case verb == "write":
		return s.checkWriting(r, rest)
	case verb == "vote":
		return s.checkVote(r, s.Players[move.Seat], rest)
	case (verb == "skip" || verb == "end") && !move.Host:
		return "", engine.ErrHostOnly
	case verb == "skip" && rest != s.Key():
		return "", r.MovedOn
	case verb == "skip", verb == "end" && rest == "":
		return verb, nil
	}
	return "", engine.ErrUnknownMove.With("move", move.Text)
}

func (s Stage[Tally]) checkWriting(r Referee, typed string) (string, error) {
	switch answer := r.Tidy(typed); {
	case s.Phase != party.Writing:
		return "", r.VoteNow
	case answer == "":
		return "", r.Blank
	case utf8.RuneCountInString(answer) > r.Longest:
		return "", r.Long.With("max", r.Longest)
	default:
		return "write " + answer, nil
	}
}

func (s Stage[Tally]) checkVote(r Referee, voter Player[Tally], typed string) (string, error) {
	switch number, _ := strconv.Atoi(typed); {
	case s.Phase != party.Voting:
		return "", r.WriteNow
	case slices.Contains(voter.Ballot, number):
		return "vote " + strconv.Itoa(number), nil
	case number > 0 && number == s.NumberOf(voter.Answer):
		return "", r.Own
	}
	return "", r.NotOffered.With("answer", typed)
}

// TimeOut ends a pause, or hands in what a late writer had typed.
func (s Stage[Tally]) TimeOut(r Referee, late engine.Await, typed string) []engine.Line {
	if late.Kind == engine.Timer {
		return []engine.Line{{Seat: engine.House, Text: "next"}}
	}
	text, err := s.checkWriting(r, typed)
	if err != nil {
		text = "pass"
	}
	return []engine.Line{{Seat: late.Seat, Text: text}}
}
