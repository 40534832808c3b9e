package poker_test

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
	"parlor/engine"
	"parlor/engine/poker"
)

var pokerNames = []string{"Ann", "Bo", "Cyrus", "Daphne", "Evangelina Rose", "Finn", "Greta", "Hugo", "Ines"}

// pokerScene is a hand that stands still at one moment.
type pokerScene struct {
	name, options string
	players       int
	// moves are made by whoever is on turn. "." waits for a pause to end, and "2:buyin 400" names its seat.
	moves string
	shows string
}

// lines plays the scene an hour ahead of the table's clock, so that no pause ends.
func (scene pokerScene) lines(t *testing.T, options engine.Options) []engine.Line {
	const at = time.Hour
	random := rand.New(rand.NewPCG(7, 11))
	must := func(match engine.Match, err error) engine.Match {
		if err != nil {
			t.Fatalf("%s: %v", scene.name, err)
		}
		return match
	}
	match := must(poker.New().Start(engine.Setup{Options: options}))
	for seat := range engine.Seat(scene.players) {
		match = must(match.Join(seat, at, random))
	}
	wait := func() { match = must(match.TimeOut(match.Turns()[0].Await, "", at, random)) }
	for move := range strings.SplitSeq(scene.moves, ", ") {
		if seat, text, named := strings.Cut(move, ":"); named {
			match = must(match.Play(engine.Move{Seat: engine.Seat(seat[0] - '0'), Text: text, At: at, Host: true}, random))
			continue
		}
		if move == "." {
			wait()
			continue
		}
		for match.Turns()[0].Kind == engine.Timer {
			wait()
		}
		if move == "default" {
			move = match.Game().Legal(match.View(match.Turns()[0].Seat))[0]
		}
		match = must(match.Play(engine.Move{Seat: match.Turns()[0].Seat, Text: move, At: at}, random))
	}
	return match.Lines(0)
}

// stagePoker makes a table for each scene. Its log is written while the server is down.
func stagePoker(t *testing.T, scenes ...pokerScene) (p *harness.Server, players []*harness.Client, codes []string) {
	t.Helper()
	harness.Browser(t)
	p = harness.Start(t, "--no-rate-limit")
	for _, name := range pokerNames {
		players = append(players, p.NewClient(name))
	}
	var logs [][]engine.Line
	for _, scene := range scenes {
		options, given := engine.Options{}, harness.Fields{}
		for pair := range strings.FieldsSeq(scene.options) {
			name, value, _ := strings.Cut(pair, "=")
			options[name], given[name] = value, value
		}
		code := players[0].Create("poker", given)
		for _, guest := range players[1:scene.players] {
			guest.Act(code, "join", nil)
		}
		codes, logs = append(codes, code), append(logs, scene.lines(t, options))
	}
	p.Kill()
	db, err := sql.Open("sqlite", filepath.Join(p.Data, "parlor.db")+"?_pragma=synchronous(off)")
	run := func(statement string, values ...any) {
		if err == nil {
			_, err = db.Exec(statement, values...)
		}
	}
	run(`DELETE FROM lines`)
	for table, lines := range logs {
		for i, line := range lines {
			run(`INSERT INTO lines (table_id, seq, seat, text, at, receipt) SELECT id, ?, ?, ?, ?, '' FROM tables WHERE code = ?`,
				i+1, int(line.Seat), line.Text, int64(line.At), codes[table])
		}
	}
	if err != nil || db.Close() != nil {
		t.Fatal(err)
	}
	p.Start()
	return p, players, codes
}

func times(count int, move string) string { return strings.Repeat(move+", ", count) }

var (
	nineSeats = pokerScene{"poker-nine", "seats=9 clock=30", 9, times(9, "cc") + "cbr 40, cc, cc, cc, cbr 120, cc, f, cc", ".poker-slider"}
	allIn     = pokerScene{"poker-all-in", "seats=6", 5, "0:buyin 400, 1:buyin 700, cbr 1000, f, cc, cc, cc, .", ".poker-chance"}
	showdown  = pokerScene{"poker-showdown", allIn.options, 5, allIn.moves + ", ., .", ".poker-slot.won"}
	drawing   = pokerScene{"poker-draw", "variant=F2L3D", 6, times(6, "cc") + times(4, "sd") + "sd", ".poker-discards"}
	stud      = pokerScene{"poker-stud", "variant=F7S/8 seats=8 format=tournament", 8, "pb, " + times(7+3*8, "cc") + "cbr 20, cc, cc", ".stud"}
	studShown = pokerScene{"poker-stud-shown", stud.options, 8, stud.moves + strings.Repeat(", cc", 5), ".poker-slot.won"}
	twoBoards = pokerScene{"poker-twice", "variant=PO seats=4 twice=true stack=30", 3, "cbr 30, cc, cc, twice, twice, twice, " + times(5, ".") + ".", ".twice"}
)

// checkPokerTable fails if something on the felt hides something else, or leaves the screen.
func checkPokerTable(d *harness.Device, name string) {
	d.T.Helper()
	d.CheckFits(name)
	faults := d.Eval(`() => {
		const boxes = [...document.querySelectorAll(".poker-plate, .poker-top .poker-held, .poker-board, .poker-pot, .poker-front, .poker-verdict, #hand .button, #hand input")]
			.filter((e) => e.checkVisibility()).map((e) => ({ e, r: e.getBoundingClientRect(), seat: e.closest(".poker-seat") ?? e }));
		const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
		const call = ({ e }) => e.className + " " + (e.closest("li")?.id ?? "");
		return boxes.flatMap((a, i) => [
			...(a.r.left < 0 || a.r.top < 0 || a.r.right > innerWidth || a.r.bottom > innerHeight ? [call(a) + " is off the screen"] : []),
			...boxes.slice(i + 1).filter((b) => a.seat !== b.seat && overlap(a.r, b.r)).map((b) => call(a) + " meets " + call(b)),
		]);
	}`)
	for _, fault := range faults.Value.Arr() {
		d.T.Errorf("%s on the %s: %s", name, d.Screen.Name, fault.Str())
	}
}

func TestPokerFitsEveryScreen(t *testing.T) {
	t.Parallel()
	scenes := []pokerScene{nineSeats, allIn, showdown, drawing, stud, studShown, twoBoards}
	p, players, codes := stagePoker(t, scenes...)
	ann := p.NewDevice(harness.Phone).SignIn(players[0])
	for i, scene := range scenes {
		ann.Resize(harness.Phone)
		ann.Visit("/t/" + codes[i])
		if ann.See(scene.shows); i == 0 {
			ann.CheckLight()
		}
		ann.Inspect(scene.name)
		for _, size := range []harness.Screen{harness.Phone, harness.PhoneSide, harness.Laptop} {
			ann.Resize(size)
			ann.Settle()
			checkPokerTable(ann, scene.name)
			if size.Touch && scene.options == stud.options {
				ann.Until("every hand to lie whole over its plate", `() => [...document.querySelectorAll(".poker-top .poker-held")].every((hand) => {
					const [cards, plate] = [hand, hand.closest(".poker-seat").querySelector(".poker-plate")].map((e) => e.getBoundingClientRect());
					return cards.bottom <= plate.top && cards.left >= plate.left - 1 && cards.right <= plate.right + 1;
				})`)
			}
		}
	}
	ann.Inspect("poker-laptop")
	ann.Visit("/rules/poker")
	ann.Inspect("poker-rules")
}

func TestPokerForThoseWhoWatch(t *testing.T) {
	t.Parallel()
	p, _, codes := stagePoker(t, nineSeats, showdown)
	watcher := p.NewDevice(harness.Laptop)
	for _, way := range [][2]string{{"poker-watched", "?watch=1"}, {"poker-tv", "/tv"}} {
		name, path := way[0], way[1]
		watcher.Visit("/t/" + codes[0] + path)
		watcher.See(".poker-pot", "610")
		if faces := watcher.Count(`.poker-seat [class*="suit-"]`); faces != 0 {
			t.Errorf("%s shows %d hidden cards", path, faces)
		}
		watcher.Photograph(name)
		checkPokerTable(watcher, path)
		watcher.Visit("/t/" + codes[1] + path)
		watcher.See("#hand .poker-shares, .poker-moment", "Main pot")
		watcher.See("#hand .poker-shares, .poker-moment", fmt.Sprint("Side pot ", 2))
		watcher.Inspect(name + "-showdown")
		watcher.Resize(harness.TV)
	}
}
