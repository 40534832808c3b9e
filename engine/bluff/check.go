package bluff

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/engine"
)

var (
	errBlank      = engine.NewError(engine.Illegal, "bluff-blank", "Write a definition, in words.")
	errLong       = engine.NewError(engine.Illegal, "bluff-long", "A definition can have at most {max} characters.")
	errOwn        = engine.NewError(engine.Illegal, "bluff-own", "You cannot vote for your own answer.")
	errNotOffered = engine.NewError(engine.Illegal, "bluff-not-offered", "Answer “{answer}” is not on your ballot.")
	errWriteNow   = engine.NewError(engine.NotNow, "bluff-write-now", "It is time to write a definition, not to vote.")
	errVoteNow    = engine.NewError(engine.NotNow, "bluff-vote-now", "The definitions are in. It is time to vote.")
	errMovedOn    = engine.NewError(engine.NotNow, "bluff-moved-on", "The game has moved on already.")
)

func (rules) Anytime(move string) bool {
	verb, _ := splitMove(move)
	return verb == "skip" || verb == "end"
}

func splitMove(move string) (verb, rest string) {
	verb, rest, _ = strings.Cut(move, " ")
	return strings.ToLower(verb), strings.TrimSpace(rest)
}

func (rules) Check(s state, move engine.Move) (string, error) {
	switch verb, rest := splitMove(move.Text); {
	case verb == "pass" && rest == "":
		return verb, nil
	case verb == "write":
		return s.checkWriting(rest)
	case verb == "vote":
		return s.checkVote(s.players[move.Seat], rest)
	case (verb == "skip" || verb == "end") && !move.Host:
		return "", engine.ErrHostOnly
	case verb == "skip" && rest != s.key():
		return "", errMovedOn
	case verb == "skip", verb == "end" && rest == "":
		return verb, nil
	}
	return "", engine.ErrUnknownMove.With("move", move.Text)
}

func (s state) checkWriting(typed string) (string, error) {
	switch answer := plain(typed); {
	case s.phase != Writing:
		return "", errVoteNow
	case answer == "":
		return "", errBlank
	case utf8.RuneCountInString(answer) > LongestAnswer:
		return "", errLong.With("max", LongestAnswer)
	default:
		return "write " + answer, nil
	}
}

func (s state) checkVote(voter player, typed string) (string, error) {
	switch number, _ := strconv.Atoi(typed); {
	case s.phase != Voting:
		return "", errWriteNow
	case slices.Contains(voter.ballot, number):
		return "vote " + strconv.Itoa(number), nil
	case number > 0 && number == s.numberOf(voter.answer):
		return "", errOwn
	}
	return "", errNotOffered.With("answer", typed)
}

// numberOf returns an answer's number, or 0.
func (s state) numberOf(answer string) int { return slices.Index(s.answers, answer) + 1 }

func (rules) Legal(view View) []string {
	moves := []string{"pass"}
	for _, number := range view.Ballot {
		moves = append(moves, "vote "+strconv.Itoa(number))
	}
	return moves
}

// Preview shows a draft as the others would read it.
func (rules) Preview(_ View, draft string) any { return plain(draft) }

// Revise keeps a draft for as long as it can still be handed in.
func (rules) Revise(view View, draft string) string {
	if view.Phase != Writing || view.Seat == engine.Spectator || view.Players[view.Seat].Done {
		return ""
	}
	return draft
}
