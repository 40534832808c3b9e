package puzzle

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"parlor/engine"
)

// deal is the puzzle of a game, as its first line stores it:
//
//	puzzle KIND TARGET ELO CONFIDENCE SOLUTIONS TEXT SLOT=MARK…
type deal struct {
	kind      string
	target    int
	rating    Rating
	solutions int
	puzzle    Puzzle
	// solution is nil in a redacted log.
	solution Board
	start    Board
	controls Controls
}

func (d *deal) line(p Puzzle, solution Board) string {
	head := fmt.Sprintf("puzzle %s %d %d %s %d %s", d.kind, d.target, d.rating.Elo, d.rating.Confidence, d.solutions, p)
	return withEntries(head, solution.entries())
}

func (r rules) readDeal(words []string) (*deal, error) {
	const head = 6
	if len(words) < head {
		return nil, errors.New("the puzzle's line is cut short")
	}
	kind, err := r.kinds.Find(words[0])
	if err != nil {
		return nil, err
	}
	d := &deal{kind: kind.ID, rating: Rating{Confidence: Confidence(words[3])}}
	if _, err := fmt.Sscan(words[1]+" "+words[2]+" "+words[4], &d.target, &d.rating.Elo, &d.solutions); err != nil {
		return nil, err
	}
	if d.puzzle, err = kind.Parse(words[5]); err != nil {
		return nil, err
	}
	d.start, d.controls = d.puzzle.Start(), d.puzzle.Controls()
	if len(words) > head {
		d.solution, err = d.readBoard(words[head:])
	}
	return d, err
}

func (r rules) Roll(ctx context.Context, s state, random *rand.Rand) (string, error) {
	if s.request.dealt != "" {
		return s.request.dealt, nil
	}
	if s.request.text == "" {
		return r.generate(ctx, s.request, random)
	}
	line, err := r.settle(ctx, s.request)
	if refusal, ok := errors.AsType[*engine.Error](err); ok {
		return "refused " + refusal.Code, nil
	}
	return line, err
}

func (r rules) generate(ctx context.Context, asked request, random *rand.Rand) (string, error) {
	if asked.seed == "" {
		asked.seed = strconv.FormatUint(random.Uint64(), 36)
	}
	kind, err := r.kinds.Find(asked.kind)
	if err != nil {
		kind = r.kinds.Pick(asked.seed)
	}
	if asked.elo == noTarget {
		preset, _ := kind.Preset("")
		asked.elo = preset.Elo
	}
	made, err := kind.Generate(ctx, asked.seed, asked.elo)
	if err != nil {
		return "", err
	}
	solutions, err := Solve(ctx, made.Puzzle)
	if len(solutions) == 0 {
		return "", errors.Join(fmt.Errorf("%s was generated but not solved", made.Puzzle), err)
	}
	d := deal{kind: kind.ID, target: made.Target, rating: made.Rating, solutions: len(solutions)}
	return d.line(made.Puzzle, solutions[0]), nil
}

// settle solves and rates an imported puzzle.
func (r rules) settle(ctx context.Context, asked request) (string, error) {
	kind, p, err := r.imported(asked)
	if err != nil {
		return "", err
	}
	limited, cancel := context.WithTimeout(ctx, TimeLimit)
	defer cancel()
	solutions, err := Solve(limited, p)
	if err != nil {
		return "", err
	}
	if len(solutions) == 0 {
		return "", ErrNoSolution
	}
	d := deal{kind: kind.ID, target: noTarget, solutions: len(solutions)}
	if d.rating, err = kind.Rate(limited, p); err != nil {
		d.rating = Rating{Elo: MostElo, Confidence: Low}
	}
	return d.line(p, solutions[0]), ctx.Err()
}

func refusalOf(words []string) *engine.Error {
	if strings.Join(words, " ") == ErrTooHard.Code {
		return ErrTooHard
	}
	return ErrNoSolution
}
