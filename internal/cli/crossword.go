package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"parlor/engine/duel"
)

type crosswordCommand struct {
	Files []string `arg:"" name:"file" help:".puz, .ipuz or .jpz files, or - for standard input."`
	JSON  bool     `help:"Print one JSON object for each file."`
}

type crosswordReport struct {
	Path string `json:"file"`
	duel.FileInfo
	Error string `json:"error"`
}

func (c *crosswordCommand) Run(env *environment) (outcome error) {
	for _, path := range c.Files {
		file, err := inspectCrossword(path, env.stdin)
		report := crosswordReport{Path: path, FileInfo: file}
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			err = fmt.Errorf("the file cannot be read: %w", failed.Err)
		}
		if err != nil {
			report.Error, outcome = err.Error(), errSomeRefused
		}
		if err := errors.Join(c.print(env.stdout, report), env.ctx.Err()); err != nil {
			return err
		}
	}
	return outcome
}

func inspectCrossword(path string, stdin io.Reader) (duel.FileInfo, error) {
	if path == "-" {
		return duel.Inspect(stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return duel.FileInfo{}, err
	}
	defer file.Close()
	return duel.Inspect(file)
}

func (c *crosswordCommand) print(out io.Writer, report crosswordReport) (err error) {
	switch {
	case c.JSON:
		return json.NewEncoder(out).Encode(report)
	case report.Error != "":
		_, err = fmt.Fprintf(out, "%s: %s\n", report.Path, report.Error)
	case report.Title == "":
		_, err = fmt.Fprintf(out, "%s: %d×%d, %d clues\n", report.Path, report.Width, report.Height, report.Clues)
	default:
		_, err = fmt.Fprintf(out, "%s: “%s”, %d×%d, %d clues\n", report.Path, report.Title, report.Width, report.Height, report.Clues)
	}
	return err
}
