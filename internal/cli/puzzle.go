package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"parlor/engine/puzzle"
)

type puzzleCommand struct {
	Kinds    puzzleKindsCommand    `cmd:"" help:"List the kinds of puzzle."`
	Generate puzzleGenerateCommand `cmd:"" help:"Make puzzles."`
	Solve    puzzleSolveCommand    `cmd:"" help:"Solve puzzles, and count their solutions."`
	Print    puzzlePrintCommand    `cmd:"" help:"Print a pack of puzzles as a PDF, with answers."`
}

type puzzleKindsCommand struct {
	JSON bool `help:"Print one JSON object for each kind."`
}

func (c *puzzleKindsCommand) Run(env *environment) error {
	for _, kind := range puzzle.All() {
		line := fmt.Sprintf("%-11s %-14s", kind.ID, kind.Name)
		for _, preset := range kind.Presets {
			line += " " + preset.Name
		}
		report := map[string]any{"kind": kind.ID, "name": kind.Name, "presets": kind.Presets}
		if err := printPuzzleReport(env.stdout, c.JSON, report, line); err != nil {
			return err
		}
	}
	return nil
}

func printPuzzleReport(out io.Writer, asJSON bool, report any, line string) error {
	if asJSON {
		return json.NewEncoder(out).Encode(report)
	}
	_, err := fmt.Fprintln(out, line)
	return err
}
