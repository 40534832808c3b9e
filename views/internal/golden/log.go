package golden

import (
	"strconv"
	"strings"
	"testing"

	"parlor/engine"
)

// Replay plays a log such as "- deal; 0 pass", whose lines each start with a seat, or "-" for the house.
func Replay(t testing.TB, game *engine.Game, options engine.Options, log string) engine.Match {
	t.Helper()
	var lines []engine.Line
	for line := range strings.SplitSeq(log, "; ") {
		author, text, _ := strings.Cut(line, " ")
		seat := engine.House
		if number, err := strconv.Atoi(author); err == nil {
			seat = engine.Seat(number)
		}
		lines = append(lines, engine.Line{Seat: seat, Text: text})
	}
	match, err := game.Replay(engine.Setup{Options: options}, lines)
	if err != nil {
		t.Fatal(err)
	}
	return match
}
