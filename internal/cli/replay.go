package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"parlor/engine"
	"parlor/internal/recordfile"
)

type replayCommand struct {
	Files []string `arg:"" name:"file" help:"Files of recorded games, or - for standard input."`
	Words bool     `help:"Look up every word that was played."`
	Stats bool     `help:"Print each player's totals and statistics instead of each game."`
	JSON  bool     `help:"Print one JSON object for each game, or with --stats for each player."`
}

type replayReport struct {
	File    string    `json:"file"`
	ID      string    `json:"id"`
	Game    string    `json:"game"`
	Players []string  `json:"players"`
	Result  []float64 `json:"result"`
	// Seats is there only if an empty seat lies between the players.
	Seats []int  `json:"seats,omitempty"`
	Error string `json:"error"`
}

func (c *replayCommand) Run(env *environment) error {
	out := bufio.NewWriterSize(env.stdout, 64<<10)
	progress := newProgress(env.stderr)
	// On a terminal the reports themselves show the progress.
	watched := isTerminal(env.stdout)
	games, refused := 0, 0
	tally := recordfile.NewTally(env.games)
	options := engine.ReadOptions{Words: c.Words, Stats: c.Stats, Brief: func() bool { return true }}
	for path, reading := range readFiles(env, c.Files, options) {
		games++
		if reading.Err != nil {
			refused++
		}
		if c.Stats && reading.Err == nil {
			tally.Add(reading)
		} else if err := c.print(out, newReplayReport(path, reading)); err != nil {
			return err
		}
		if watched && !c.Stats {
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
	if err := c.printTotals(out, tally.Totals()); err != nil {
		return err
	}
	if tally.Full {
		fmt.Fprintf(env.stderr, "Only the first %d players were counted.\n", recordfile.MostPlayers)
	}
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

func newReplayReport(path string, reading engine.Reading) replayReport {
	report := replayReport{
		File: path, ID: reading.ID, Game: reading.Record.Game,
		Players: append([]string{}, reading.Record.Players...), Result: append([]float64{}, reading.Result...),
	}
	report.leaveOut(reading.Empty)
	if reading.Err != nil {
		report.Error = faultText(reading.Err)
	}
	return report
}

// leaveOut takes empty seats out of the players and the result.
func (r *replayReport) leaveOut(empty []engine.Seat) {
	if len(empty) == 0 {
		return
	}
	players, result := r.Players, r.Result
	r.Players, r.Result = []string{}, []float64{}
	for seat := range players {
		if !slices.Contains(empty, engine.Seat(seat)) {
			r.Players, r.Result, r.Seats = append(r.Players, players[seat]), append(r.Result, result[seat]), append(r.Seats, seat)
		}
	}
	if int(empty[0]) == len(r.Seats) {
		r.Seats = nil
	}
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
	for i, score := range report.Result {
		seat := i
		if report.Seats != nil {
			seat = report.Seats[i]
		}
		name := "seat " + strconv.Itoa(seat)
		if i < len(report.Players) && report.Players[i] != "" {
			name = report.Players[i]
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
