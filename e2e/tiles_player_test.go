package e2e

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// tilesDeal gives Ann a blank, and Bo a bingo that hooks onto her CHEAT or CHAT.
const tilesDeal = "- draw 0 ACEHRT?; - draw 1 DEILNOS"

// tilesPlayer drives the Tiles screen as a person would.
type tilesPlayer struct{ *device }

// stageTiles seats Ann, who hosts, at a laptop and Bo at a phone, in a game
// with this log. Each of its lines starts with a seat, or "-" for a draw. The
// server's bag cannot be rigged, so the log is written while it is down.
func stageTiles(t *testing.T, options fields, log string) (ann, bo tilesPlayer) {
	t.Helper()
	browser(t)
	p := startParlor(t)
	host, guest := p.newClient("Ann"), p.newClient("Bo")
	code := host.create("tiles", options)
	guest.act(code, "join", nil)
	p.kill()
	if err := replaceLog(p.data, strings.Split(log, "; ")); err != nil {
		t.Fatal(err)
	}
	p.start()
	ann, bo = tilesPlayer{p.newDevice(laptop).signIn(host)}, tilesPlayer{p.newDevice(phone).signIn(guest)}
	ann.visit("/t/" + code)
	bo.visit("/t/" + code)
	return ann, bo
}

// replaceLog rewrites the log of a data folder's only table.
func replaceLog(data string, lines []string) error {
	db, err := sql.Open("sqlite", filepath.Join(data, "parlor.db"))
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	if _, err := db.Exec(`DELETE FROM lines`); err != nil {
		return err
	}
	for i, line := range lines {
		author, text, _ := strings.Cut(line, " ")
		seat, _ := strconv.Atoi(strings.Replace(author, "-", "-1", 1))
		if _, err := db.Exec(`INSERT INTO lines (table_id, seq, seat, text, at, receipt) SELECT id, ?, ?, ?, 0, '' FROM tables`, i+1, seat, text); err != nil {
			return err
		}
	}
	return nil
}

// onSquare selects a square, such as "H8", of the board.
func onSquare(name string) string {
	return fmt.Sprintf("#tiles-grid tr:nth-child(%s) td:nth-child(%d)", name[1:], name[0]-'A'+1)
}

// laidOn selects the draft's tile on a square.
func laidOn(name string) string { return fmt.Sprintf(`#tiles-draft [data-place="%s"]`, name) }

// onRack selects a letter, or the blank "?", on the rack.
func onRack(face string) string {
	if face == "?" {
		return "#tiles-rack .blank"
	}
	return fmt.Sprintf(`#tiles-rack [aria-label^="%s,"]`, face)
}

// settle waits for tiles that are gliding, since a tap would miss them.
func (p tilesPlayer) settle() {
	p.t.Helper()
	p.until("tiles at rest", `() => [...document.querySelectorAll("[data-tile]")].every((tile) => !tile.getAnimations().length)`)
}

func (p tilesPlayer) tap(selector string, text ...string) {
	p.t.Helper()
	p.settle()
	p.device.tap(selector, text...)
}

func (p tilesPlayer) command(name string) {
	p.t.Helper()
	p.tap(fmt.Sprintf(`[data-tiles=%s]`, name))
}

// confirm opens one of the screen's dialogs and presses its main button.
func (p tilesPlayer) confirm(name string) {
	p.t.Helper()
	p.tap(fmt.Sprintf(`[data-open=tiles-%s]`, name))
	p.tap(fmt.Sprintf(`#tiles-%s .primary`, name))
	p.miss("#tiles-" + name)
}

// write types text, in any alphabet. A capital is typed with Shift.
func (p tilesPlayer) write(text string) {
	p.t.Helper()
	p.keys(strings.Split(text, "")...)
}

// above is where a finger must be for the tile that it drags to be over a square.
func (p tilesPlayer) above(square string) point {
	p.t.Helper()
	const fingerLift = 34
	middle := p.eval(`(selector) => {
		const box = document.querySelector(selector).getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, onSquare(square)).Value.Arr()
	finger := point{X: middle[0].Num(), Y: middle[1].Num()}
	if p.screen.touch {
		finger.Y += fingerLift
	}
	return finger
}

func (p tilesPlayer) dragTo(tile, square string) {
	p.t.Helper()
	from, to := p.centre(tile), p.above(square)
	p.stroke(from, from.Halfway(to), to)
	p.see(laidOn(square))
	p.settle()
}

// faces spells the tiles that a selector finds, in the page's order.
func (p tilesPlayer) faces(selector string) string {
	p.t.Helper()
	return p.eval(`(selector) => [...document.querySelectorAll(selector)].map(
		(tile) => tile.matches(".blank") ? "?" : tile.textContent).join("")`, selector).Value.Str()
}

func (p tilesPlayer) rack() string { return p.faces("#tiles-rack .tile") }

// holds checks the tiles on the rack and in the draft together.
func (p tilesPlayer) holds(want string) {
	p.t.Helper()
	got := []rune(p.faces("[data-tile]"))
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values([]rune(want)))) {
		p.t.Fatalf("the %s holds %s, want %s", p.screen.name, string(got), want)
	}
}

// drafts waits until the server has this draft, and the board shows as many tiles.
func (p tilesPlayer) drafts(draft string) {
	p.t.Helper()
	p.until("the draft "+draft, `(draft, count) => document.querySelector("#tiles-hand").dataset.draft === draft &&
		document.querySelectorAll("#tiles-draft .tile").length === count`, draft, len(strings.Fields(draft)))
}

// scores waits for the players' cards to show these totals.
func (p tilesPlayer) scores(want string) {
	p.t.Helper()
	p.until("the scores "+want, `(want) => [...document.querySelectorAll(".player-score")].map(
		(score) => score.innerText.match(/−?\d+/)).join(" ") === want`, want)
}

// takeTurn plays the hint, or passes if there is none. It reports false once the game is over.
func (p tilesPlayer) takeTurn() bool {
	p.t.Helper()
	p.until("a turn or the end", `() => document.querySelector("[data-tiles=play]:enabled, #result-card")`)
	if p.count("#result-card") > 0 {
		return false
	}
	turns := p.count(".score-sheet tr")
	if p.count("[data-tiles=hint]:enabled") > 0 {
		p.command("hint")
		p.see("#tiles-score, #tiles-refusal:not(:empty)")
	}
	if p.count("#tiles-score") > 0 {
		p.command("play")
	} else {
		p.confirm("pass")
	}
	p.until("the move", `(turns) => document.querySelectorAll(".score-sheet tr").length > turns`, turns)
	return true
}

// review inspects the table, and sees that it fits.
func (p tilesPlayer) review(name string) {
	p.t.Helper()
	p.miss(".tiles-bingo")
	p.inspect("tiles-" + name)
	p.fits(name)
}

// fits fails unless the table fits the screen and keeps its actions big enough for a thumb.
func (p tilesPlayer) fits(name string) {
	p.t.Helper()
	p.checkFits(name)
	faults := p.eval(`() => [...document.querySelectorAll("#hand .button, .tiles-frame, .tiles-rack")].filter((element) => {
		const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
		const cut = Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
		return width > 0 && (cut || Math.min(width, height) < 43.5 || element.matches(".button") && element.scrollWidth > width + 1);
	}).map((element) => element.className + " " + element.innerText)`)
	for _, fault := range faults.Value.Arr() {
		p.t.Errorf("%s on the %s: %q is cut off or too small", name, p.screen.name, fault.Str())
	}
}
