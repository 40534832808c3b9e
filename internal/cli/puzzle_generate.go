package cli

import (
	"crypto/rand"
	"errors"
	"strconv"
	"time"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/paper"
)

type puzzleGenerateCommand struct {
	Kind   string `arg:"" help:"The kind, as \"parlor puzzle kinds\" lists it."`
	Elo    *int   `xor:"target" placeholder:"N" help:"The rating to aim for, from 0 to 3000."`
	Preset string `xor:"target" placeholder:"NAME" help:"A preset of the kind. Without this or --elo, its default."`
	Seed   string `placeholder:"TEXT" help:"Any text; the same one gives the same puzzles."`
	Count  int    `default:"1" placeholder:"N" help:"How many to make."`
	JSON   bool   `help:"Print one JSON object for each puzzle."`

	Keep keepFlags `embed:""`
}

// Validate makes bad numbers a usage error.
func (c *puzzleGenerateCommand) Validate() error {
	if c.Elo != nil && (*c.Elo < 0 || *c.Elo > paper.MaxElo) {
		return puzzle.ErrElo.With("elo", *c.Elo)
	}
	if c.Count < 1 {
		return errors.New("--count must be at least 1")
	}
	return nil
}

type generateReport struct {
	Puzzle     string           `json:"puzzle"`
	Elo        int              `json:"elo"`
	Seconds    float64          `json:"seconds"`
	Target     int              `json:"target"`
	Confidence paper.Confidence `json:"confidence"`
	// Seed gives this puzzle again, on a page too.
	Seed string `json:"seed"`
}

func (c *puzzleGenerateCommand) Run(env *environment) error {
	kind, err := puzzle.All().Find(c.Kind)
	if err != nil {
		return err
	}
	return c.Keep.keep(env, c, kind)
}

// generate prints each puzzle, and hands it on.
func (c *puzzleGenerateCommand) generate(env *environment, kind *puzzle.Kind, made func(puzzle.Generated)) error {
	preset, err := kind.Preset(c.Preset)
	if err != nil {
		return err
	}
	if c.Elo != nil {
		preset.Elo = *c.Elo
	}
	if c.Seed == "" {
		c.Seed = rand.Text()[:8]
	}
	progress := newProgress(env.stderr)
	defer progress.clear()
	for number := 1; number <= c.Count; number++ {
		seed, began := c.Seed, time.Now()
		if number > 1 {
			seed += "/" + strconv.Itoa(number)
		}
		generated, err := kind.Generate(env.ctx, seed, preset.Elo)
		if err != nil {
			return err
		}
		report := generateReport{
			Puzzle: generated.Puzzle.String(), Elo: generated.Rating.Elo, Seconds: time.Since(began).Seconds(),
			Target: generated.Target, Confidence: generated.Rating.Confidence, Seed: seed,
		}
		if err := printPuzzleReport(env.stdout, c.JSON, report, report.Puzzle); err != nil {
			return err
		}
		if made(generated); !isTerminal(env.stdout) {
			progress.show("%d of %d puzzles made", number, c.Count)
		}
	}
	return nil
}
