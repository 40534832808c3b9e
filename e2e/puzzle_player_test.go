package e2e

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"parlor/engine"
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/paper"
)

// puzzler is a device at a puzzle's board. It knows the solution, and enters it
// by touch on a phone and by the keyboard on a laptop.
type puzzler struct {
	*device
	puzzle   *puzzle.Puzzle
	picture  paper.Picture
	controls paper.Controls
	// toScreen is the picture's scale and its offsets.
	toScreen [3]float64
	// places has the middle of each control that was tapped, since none moves.
	places map[string]point
	// byTaps takes two taps where a drag would do.
	byTaps bool
	cursor paper.Piece
	// introduced says that the page opened with the rules.
	introduced bool
}

func atPuzzle(d *device) *puzzler {
	d.t.Helper()
	d.see("#puzzle-board[data-gesture]")
	z := &puzzler{device: d, places: map[string]point{}}
	if z.introduced = d.count("#puzzle-rules[open]") > 0; z.introduced {
		d.tap("#puzzle-rules .primary")
		d.miss("#puzzle-rules")
	}
	view := z.view()
	kind, err := puzzle.All().Find(view.Kind)
	d.check(err)
	z.puzzle, err = kind.Read(view.Text)
	d.check(err)
	z.picture, z.controls = z.puzzle.Draw(z.puzzle.Start()), z.puzzle.Controls()
	z.measure()
	return z
}

func (z *puzzler) measure() {
	z.t.Helper()
	z.settle()
	matrix := z.eval(`async () => { await document.fonts.ready; const { a, e, f } = document.getElementById("puzzle-picture").getScreenCTM(); return [a, e, f] }`)
	for i, number := range matrix.Value.Arr() {
		z.toScreen[i] = number.Num()
	}
}

func (z *puzzler) view() (view puzzle.View) {
	z.t.Helper()
	z.check(json.Unmarshal(z.client().table(z.code()).View, &view))
	return view
}

// settle waits until the server has drawn every move.
func (z *puzzler) settle() {
	z.t.Helper()
	z.until("the moves to arrive", `() => !document.querySelector("[data-local-waiting]")`)
}

func (z *puzzler) point(piece paper.Piece) point {
	middle := piece.Box.Centre()
	return point{X: float64(middle.X)*z.toScreen[0] + z.toScreen[1], Y: float64(middle.Y)*z.toScreen[0] + z.toScreen[2]}
}

func (z *puzzler) slot(slot int) paper.Piece {
	return z.picture.Pieces[slices.IndexFunc(z.picture.Pieces, func(p paper.Piece) bool { return p.Slot == slot })]
}

func (z *puzzler) cell(cell int) paper.Piece {
	return z.picture.Pieces[slices.IndexFunc(z.picture.Pieces, func(p paper.Piece) bool { return p.Cell == cell })]
}

func (z *puzzler) button(selector string) {
	z.t.Helper()
	if _, known := z.places[selector]; !known {
		z.places[selector] = z.centre(selector)
	}
	z.stroke(z.places[selector])
}

// goTo walks the cursor to a cell by the arrows.
func (z *puzzler) goTo(piece paper.Piece) {
	z.t.Helper()
	if z.cursor.ID == "" {
		z.keys("ArrowRight")
		z.cursor = z.picture.Pieces[slices.IndexFunc(z.picture.Pieces, func(p paper.Piece) bool { return p.Cell >= 0 })]
	}
	ways := map[int][]string{z.cursor.Cell: {}}
	for queue := []paper.Piece{z.cursor}; ways[piece.Cell] == nil; queue = queue[1:] {
		for _, next := range z.neighbours(queue[0]) {
			if ways[next.Cell] == nil {
				ways[next.Cell], queue = append(slices.Clone(ways[queue[0].Cell]), arrow(queue[0], next)), append(queue, next)
			}
		}
	}
	z.keys(ways[piece.Cell]...)
	z.cursor = piece
}

// neighbours lists the cells that one arrow leads to: those that touch, or that a link joins.
func (z *puzzler) neighbours(from paper.Piece) (cells []paper.Piece) {
	for _, piece := range z.picture.Pieces {
		across, down := piece.Box.X-from.Box.X, piece.Box.Y-from.Box.Y
		if i := slices.Index(piece.Ends, from.Cell); i >= 0 {
			cells = append(cells, z.cell(piece.Ends[1-i]))
		} else if piece.Cell >= 0 && across*across+down*down == paper.Unit*paper.Unit {
			cells = append(cells, piece)
		}
	}
	return cells
}

func arrow(from, to paper.Piece) string {
	switch {
	case to.Box.X > from.Box.X:
		return "ArrowRight"
	case to.Box.X < from.Box.X:
		return "ArrowLeft"
	case to.Box.Y > from.Box.Y:
		return "ArrowDown"
	}
	return "ArrowUp"
}

// touch taps a piece, or presses Space on it.
func (z *puzzler) touch(piece paper.Piece, times int) {
	z.t.Helper()
	for range times {
		if z.screen.touch {
			z.stroke(z.point(piece))
		} else {
			z.goTo(piece)
			z.keys(" ")
		}
	}
}

func (z *puzzler) join(first, last paper.Piece) {
	z.t.Helper()
	if z.byTaps = !z.byTaps; z.byTaps || !z.screen.touch || first.ID == last.ID {
		z.touch(first, 1)
		z.touch(last, 1)
		return
	}
	from, to := z.point(first), z.point(last)
	z.stroke(from, from.Halfway(to), to)
}

func (z *puzzler) solution() paper.Board {
	z.t.Helper()
	solutions, err := z.puzzle.Solve(z.t.Context())
	z.check(err)
	return solutions[0]
}

// missing lists the entries that the start lacks.
func (z *puzzler) missing() (entries []paper.Entry) {
	z.t.Helper()
	start := z.puzzle.Start()
	for slot, right := range z.solution() {
		if right.Mark != start[slot].Mark {
			entries = append(entries, paper.Entry{Slot: slot, Mark: right.Mark})
		}
	}
	return entries
}

// patientTimers keeps a tap that a busy machine is slow to lift from becoming a long press, of 450 ms.
const patientTimers = `() => {
	const set = window.setTimeout;
	window.setTimeout = (then, millis) => set(then, millis === 450 ? 60_000 : millis);
}`

func (z *puzzler) solve() {
	z.t.Helper()
	z.eval(patientTimers)
	if z.controls.Gesture == paper.Line || z.controls.Gesture == paper.Path {
		for view := z.view(); !view.Over; view = z.view() {
			z.trace(z.nextPath(view))
			if z.settle(); slices.Equal(z.view().Board, view.Board) {
				z.t.Fatalf("a trace found nothing: %s", z.text("#hand"))
			}
		}
		return
	}
	board := z.puzzle.Start()
	for _, entry := range z.missing() {
		if !z.puzzle.Solved(board) {
			z.enter(entry)
			board = z.puzzle.After(board, paper.Step{Entries: []paper.Entry{entry}})
		}
	}
}

// nextPath asks a bot which cells to trace.
func (z *puzzler) nextPath(view puzzle.View) (path []int) {
	z.t.Helper()
	view.Puzzle = z.puzzle
	move := puzzle.New().Bot(z.t.Context(), view, engine.Hard, rand.New(rand.NewPCG(1, 1)))
	for _, word := range strings.Fields(move)[1:] {
		cell, err := strconv.Atoi(word)
		z.check(err)
		path = append(path, cell)
	}
	return path
}

func (z *puzzler) enter(entry paper.Entry) {
	z.t.Helper()
	piece := z.slot(entry.Slot)
	index := slices.IndexFunc(z.controls.Keys, func(key paper.Key) bool { return key.Mark == entry.Mark })
	switch z.controls.Gesture {
	case paper.Pad:
		if z.screen.touch {
			z.touch(piece, 1)
			z.button(fmt.Sprintf("[data-key='%d']", entry.Mark))
		} else {
			z.goTo(piece)
			z.keys(z.controls.Keys[index].Press[:1])
		}
	case paper.Paint:
		// The other marks only help a person to think.
		if index == 1 {
			z.touch(piece, 1)
		}
	case paper.Cycle:
		z.touch(piece, index)
	case paper.Rotate:
		z.touch(piece, int(entry.Mark%paper.Pinned))
	case paper.Rectangle:
		z.join(z.cell(int(entry.Mark)-1), piece)
	case paper.Link:
		for range index {
			z.bridge(z.cell(slices.Min(piece.Ends)), z.cell(slices.Max(piece.Ends)))
		}
	}
}

func (z *puzzler) bridge(from, to paper.Piece) {
	z.t.Helper()
	if z.screen.touch {
		z.join(from, to)
		return
	}
	z.goTo(from)
	z.keys("Shift+" + arrow(from, to))
	z.cursor = to
}

func (z *puzzler) trace(path []int) {
	z.t.Helper()
	if z.controls.Gesture == paper.Line {
		z.join(z.cell(path[0]), z.cell(path[len(path)-1]))
		return
	}
	var points []point
	var letters []string
	for _, cell := range path {
		tile := z.cell(cell)
		text := tile.Shapes[slices.IndexFunc(tile.Shapes, func(s paper.Shape) bool { return s.Form == paper.Text })].Text
		points, letters = append(points, z.point(tile)), append(letters, strings.ToLower(text)[:1])
	}
	switch z.byTaps = !z.byTaps; {
	case !z.screen.touch:
		z.keys(append(letters, "Enter")...)
	case z.byTaps:
		for _, point := range points {
			z.stroke(point)
		}
		z.button("[data-key='1']")
	default:
		z.stroke(points...)
	}
}
