package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"parlor/engine"
	"parlor/engine/tiles"
)

type reviewCommand struct {
	Files []string `arg:"" name:"file" help:"GCG files or records of Tiles, or - for standard input."`
	JSON  bool     `help:"Print one JSON object for each turn whose rack is known."`
}

type reviewLine struct {
	File   string      `json:"file"`
	Turn   int         `json:"turn"`
	Seat   engine.Seat `json:"seat"`
	Played string      `json:"played"`
	Best   string      `json:"best"`
	Loss   float64     `json:"loss"`
}

var errNotTiles = errors.New("only a game of Tiles has a review")

func (c *reviewCommand) Run(env *environment) (refused error) {
	out := bufio.NewWriter(env.stdout)
	for path, reading := range readFiles(env, c.Files, engine.ReadOptions{Bounded: true}) {
		review, err := reviewReading(env, reading)
		if err == nil && reading.Miscounted {
			fmt.Fprintln(env.stderr, withoutControls("parlor: "+path+": "+faultText(reading.Err)+"; the review goes by the rules"))
			refused = errSomeRefused
		}
		switch {
		case env.ctx.Err() != nil:
			return env.ctx.Err()
		case err != nil:
			fmt.Fprintln(env.stderr, withoutControls("parlor: "+path+": "+faultText(err)))
			refused = errSomeRefused
			continue
		case c.JSON:
			err = printReviewLines(out, path, review)
		default:
			err = printReview(out, path, reading.Record.Players, review)
		}
		if err = errors.Join(err, out.Flush()); err != nil {
			return err
		}
	}
	return refused
}

func reviewReading(env *environment, reading engine.Reading) (review tiles.Review, err error) {
	if reading.Err != nil && !reading.Miscounted {
		return review, reading.Err
	}
	game, err := env.games.Find(reading.Record.Game)
	if err != nil {
		return review, errNotTiles
	}
	reviewer, ok := game.Reviewer()
	if !ok {
		return review, errNotTiles
	}
	match, err := game.Replay(reading.Record.Setup, reading.Record.Lines)
	if err != nil {
		return review, err
	}
	made, err := reviewer.Review(match, env.ctx.Err)
	if review, ok = made.(tiles.Review); !ok {
		return review, cmp.Or(err, errNotTiles)
	}
	return review, nil
}

func printReviewLines(out io.Writer, path string, review tiles.Review) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for _, turn := range review.Turns {
		if !turn.Known() {
			continue
		}
		if err := encoder.Encode(reviewLine{path, turn.Number, turn.Event.Seat, turn.Played.Move, turn.Best[0].Move, turn.Loss}); err != nil {
			return err
		}
	}
	return nil
}

func printReview(out io.Writer, path string, players []string, review tiles.Review) error {
	name := func(seat engine.Seat) string {
		if int(seat) < len(players) && players[seat] != "" {
			return withoutControls(players[seat])
		}
		return fmt.Sprint("seat ", seat)
	}
	fmt.Fprintln(out, withoutControls(path))
	for seat := range engine.Seat(len(review.Scores)) {
		fmt.Fprintf(out, "\n%s: %d points. Turns judged: %d. Points lost: %.1f.\n", name(seat), review.Scores[seat], len(review.Judged(seat)), review.Lost(seat))
		for _, turn := range review.Costliest(seat, tiles.CostliestShown) {
			fmt.Fprintf(out, "  Turn %d lost %.1f: %s; better was %s\n", turn.Number, turn.Loss, playedText(turn), choiceText(turn.Best[0]))
		}
	}
	sheet := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(sheet, "\nTurn\tPlayer\tRack\tPlayed\tBest\tLoss")
	for _, turn := range review.Turns {
		rack, best, loss := "unknown", "", ""
		if turn.Known() {
			rack, best, loss = turn.Rack, choiceText(turn.Best[0]), fmt.Sprintf("%.1f", turn.Loss)
		}
		fmt.Fprintf(sheet, "%d\t%s\t%s\t%s\t%s\t%s\n", turn.Number, name(turn.Event.Seat), rack, playedText(turn), best, loss)
	}
	fmt.Fprintln(sheet)
	return sheet.Flush()
}

func playedText(turn tiles.ReviewedTurn) string {
	switch {
	case turn.Withdrawn:
		return strings.TrimPrefix(turn.Played.Move, "play ") + ", challenged off"
	case len(turn.Unlisted) > 0:
		return choiceText(turn.Played) + ", not in the list"
	}
	return choiceText(turn.Played)
}

func choiceText(choice tiles.Choice) string {
	text := strings.TrimPrefix(choice.Move, "play ")
	if choice.Play != nil {
		text += fmt.Sprintf(" +%d", choice.Score)
	}
	if choice.Kept != "" && choice.Move != "pass" {
		text += " (keeps " + choice.Kept + ")"
	}
	return text
}
