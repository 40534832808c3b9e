package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"strconv"
	"strings"
	"unicode"

	"parlor/engine"
	"parlor/internal/recordfile"
)

type replayCommand struct {
	Files []string `arg:"" name:"file" help:"Files of recorded games, or - for standard input."`
	Words bool     `help:"Look up every word that was played."`
	JSON  bool     `help:"Print one JSON object for each game."`
}

type replayReport struct {
	File    string    `json:"file"`
	ID      string    `json:"id"`
	Game    string    `json:"game"`
	Players []string  `json:"players"`
	Result  []float64 `json:"result"`
	Error   string    `json:"error"`
}

func (c *replayCommand) Run(env *environment) error {
	out := bufio.NewWriter(env.stdout)
	progress := newProgress(env.stderr)
	// On a terminal the reports themselves show the progress.
	watched := isTerminal(env.stdout)
	games, refused := 0, 0
	for report := range c.reports(env) {
		games++
		if report.Error != "" {
			refused++
		}
		if err := c.print(out, report); err != nil {
			return err
		}
		if watched {
			if err := out.Flush(); err != nil {
				return err
			}
		} else {
			progress.show("%d games replayed", games)
		}
		if env.ctx.Err() != nil {
			break
		}
	}
	progress.clear()
	if !c.JSON && games > 1 {
		fmt.Fprintf(out, "%d of %d replayed without fault.\n", games-refused, games)
	}
	if err := errors.Join(out.Flush(), env.ctx.Err()); err != nil {
		return err
	}
	if refused > 0 {
		return errSomeRefused
	}
	return nil
}

func (c *replayCommand) reports(env *environment) iter.Seq[replayReport] {
	return func(yield func(replayReport) bool) {
		for _, path := range c.Files {
			for reading := range c.read(env, path) {
				if !yield(newReplayReport(path, reading)) {
					return
				}
			}
		}
	}
}

func (c *replayCommand) read(env *environment, path string) iter.Seq[engine.Reading] {
	return func(yield func(engine.Reading) bool) {
		text := env.stdin
		if path != "-" {
			file, err := os.Open(path)
			if err != nil {
				yield(engine.Reading{Err: err})
				return
			}
			defer file.Close()
			text = file
		}
		recordfile.Read(env.games, text, engine.ReadOptions{Words: c.Words})(yield)
	}
}

func newReplayReport(path string, reading engine.Reading) replayReport {
	report := replayReport{
		File: path, ID: reading.ID, Game: reading.Record.Game,
		Players: append([]string{}, reading.Record.Players...), Result: append([]float64{}, reading.Result...),
	}
	if unreadable, ok := errors.AsType[*fs.PathError](reading.Err); ok {
		report.Error = "cannot read the file: " + unreadable.Err.Error()
	} else if reading.Err != nil {
		report.Error = reading.Err.Error()
	}
	return report
}

func (c *replayCommand) print(out io.Writer, report replayReport) error {
	if c.JSON {
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(report)
	}
	heading := report.File
	if report.ID != "" {
		heading += " #" + report.ID
	}
	var standings []string
	for seat, score := range report.Result {
		name := "seat " + strconv.Itoa(seat)
		if seat < len(report.Players) && report.Players[seat] != "" {
			name = report.Players[seat]
		}
		standings = append(standings, name+" "+strconv.FormatFloat(score, 'f', -1, 64))
	}
	line := heading + ":"
	if len(standings) > 0 {
		line += " " + report.Game + ": " + strings.Join(standings, ", ")
	}
	line = withoutControls(line)
	if report.Error != "" {
		line += "\n  error: " + withoutControls(report.Error)
	}
	_, err := fmt.Fprintln(out, line)
	return err
}

// withoutControls keeps a name in a file from steering the terminal.
func withoutControls(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
