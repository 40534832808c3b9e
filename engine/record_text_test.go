package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"parlor/engine"
	"parlor/engine/internal/toy"
)

// firstVersion is a file as users hold it. Every later Parlor must read it.
const firstVersion = `parlor record 1
game toy
option seats 2
option clock 0
option pace normal
option motto all in
option key ""
round 4
carry "2 4 "
player 0 "Ann \"Ace\""
player 1 "Боря"
0s         - shuffle
0s         - deal 7
0s         - deal 9
1.5s       1 stay
1m0.001s   0 stay
1h0m0s     - show
scores -1 1
end

`

var recordFormat = engine.Games{toy.New()}.RecordFormat()

func readRecords(text string) []engine.Reading {
	return slices.Collect(recordFormat.Read(strings.NewReader(text), engine.ReadOptions{}))
}

func TestTheFirstVersionReadsAndWritesBack(t *testing.T) {
	readings := readRecords("# two hands\n" + firstVersion + firstVersion)
	equal(t, "records", len(readings), 2)
	for _, reading := range readings {
		equal(t, "reading", fmt.Sprint(reading.ID, reading.Result, reading.Err), "5[-1 1] <nil>")
		var text strings.Builder
		equal(t, "writing", recordFormat.Write(&text, reading.Record), nil)
		equal(t, "text", text.String(), firstVersion)
	}
}

func TestAnyTextSurvivesARecord(t *testing.T) {
	bytes := rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) })
	anyText := rapid.OneOf(rapid.String(), bytes, rapid.SampledFrom([]string{"\nend\n", `"`, " a  b", "#", "a\u00a0b"}))
	rapid.Check(t, func(r *rapid.T) {
		match := must(toy.New().Start(engine.Setup{
			Options: engine.Options{"motto": rapid.StringN(0, -1, 100).Draw(r, "motto")}, Carry: anyText.Draw(r, "carry"),
		}))
		record := engine.Record{
			Game: "toy", Setup: match.Setup(), Players: rapid.SliceOfN(anyText, 2, 2).Draw(r, "players"),
			Lines: []engine.Line{{Seat: 1, Text: "wave", At: time.Duration(rapid.Int64Min(0).Draw(r, "at"))}},
		}
		var text strings.Builder
		if err := recordFormat.Write(&text, record); err != nil {
			r.Fatal(err)
		}
		if got := readRecords(text.String()); fmt.Sprintf("%#v", got[0].Record) != fmt.Sprintf("%#v", record) || got[0].Err != nil {
			r.Fatalf("%s\nwas read as %#v", &text, got)
		}
	})
}

func TestAFaultNamesItsLineAndSparesTheNextRecord(t *testing.T) {
	for _, c := range [][3]string{
		{"record 1", "record 2", `line 1: the record has version "2"`},
		{"game toy", "game chess", "line 2: There is no game called “chess”"},
		{"seats 2", "seats 1", "line 12: the set-up above is refused: seats must be"},
		{"round 4", "round -4", "line 8:"},
		{`"2 4 "`, `"2 4`, "line 9: the quoted text is damaged"},
		{"player 1", "player 99", "line 11: the game has no seat"},
		{"1.5s", "soon", "line 15: a move begins with a time"},
		{"1 stay", "7 stay", "line 15: this game has no seat 7"},
		{"1 stay", "1 dance", "line 15: “dance” is not a move"},
		{"deal 9", "deal 6", "line 18: the file records the scores -1 1, but the rules give 1 -1"},
		{"- show", "0 wave", "line 18: the file records final scores, but by the rules the game is not over"},
		{"end\n", "", "line 19: the record is cut short"},
		{"end\n", "end\nmore", "line 20: only another record"},
	} {
		readings := readRecords(strings.Replace(firstVersion, c[0], c[1], 1) + firstVersion)
		if got := fmt.Sprint(readings[0].Err); !strings.HasPrefix(got, c[2]) || len(readings) != 2 || readings[1].Err != nil {
			t.Errorf("with %q: %d records, and %q; want %q", c[1], len(readings), got, c[2])
		}
	}
}
