package duel

import (
	"context"
	"math/rand/v2"
	"strconv"

	"parlor/engine"
	"parlor/engine/duel/internal/generate"
)

func (rules) Awaited(s *state) []engine.Await {
	switch {
	case s.ending != "":
		return nil
	case s.puzzle == nil:
		return []engine.Await{{Kind: engine.SlowChance, Key: verbGrid}}
	case s.together:
		everyone := make([]engine.Await, s.seats)
		for seat := range everyone {
			everyone[seat] = engine.Await{Seat: engine.Seat(seat), Key: "solve"}
		}
		return everyone
	}
	turn := engine.Await{Seat: s.turn, Key: strconv.Itoa(s.number)}
	if !s.late {
		turn.Deadline = s.deadline()
	}
	return []engine.Await{turn}
}

// TimeOut plays nothing for the late player: it gives their opponent the right to claim.
func (rules) TimeOut(*state, engine.Await, string) []engine.Line {
	return []engine.Line{{Seat: engine.House, Text: verbLate}}
}

func (r rules) Roll(ctx context.Context, s *state, random *rand.Rand) (string, error) {
	return r.RollFresh(ctx, s, nil, random)
}

func (rules) RollFresh(ctx context.Context, s *state, met []string, random *rand.Rand) (text string, err error) {
	puzzle := s.upload
	if puzzle == nil {
		if puzzle, err = generate.Puzzle(ctx, s.side, met, random); err != nil {
			return "", err
		}
		generate.Wink(puzzle, s.wittyShare, random)
	}
	return gridLine(puzzle), nil
}

func (rules) Met(s *state) (answers []string) {
	if s.puzzle == nil || s.puzzle.Solution == nil {
		return nil
	}
	for _, word := range s.puzzle.Words {
		answers = append(answers, s.puzzle.Answer(word))
	}
	return answers
}
