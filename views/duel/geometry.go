package duel

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/duel"
)

// unit is a cell's side in the picture; static/js/duel/paint.js knows it too.
const unit = 40

func (t *table) viewBox() string {
	const rim = 3
	return fmt.Sprintf("%d %d %d %d", -rim, -rim, t.view.Width*unit+2*rim, t.view.Height*unit+2*rim)
}

func (t *table) corner(cell int) (x, y int) {
	return cell % t.view.Width * unit, cell / t.view.Width * unit
}

func (t *table) place(cell int) string {
	x, y := t.corner(cell)
	return fmt.Sprintf("translate(%d %d)", x, y)
}

// trace repeats a piece of path at each cell that wants it.
func (t *table) trace(piece string, wants func(duel.Cell) bool) string {
	var path strings.Builder
	for i, cell := range t.view.Cells {
		if x, y := t.corner(i); wants(cell) {
			fmt.Fprintf(&path, "M%d %d%s", x, y, piece)
		}
	}
	return path.String()
}

func (t *table) ground() string {
	return t.trace("h40v40h-40z", func(cell duel.Cell) bool { return !cell.Void })
}

func (t *table) bars() string {
	return t.trace("m40 0v40", func(cell duel.Cell) bool { return cell.BarRight }) +
		t.trace("m0 40h40", func(cell duel.Cell) bool { return cell.BarBelow })
}

// outline goes round a word, or round each cell of one that bends.
func (t *table) outline(cells []int) (path string) {
	left, top := t.corner(slices.Min(cells))
	right, bottom := t.corner(slices.Max(cells))
	width, height := right-left+unit, bottom-top+unit
	if min(width, height) == unit && width*height == len(cells)*unit*unit {
		return fmt.Sprintf("M%d %dh%dv%dh%dz", left+1, top+1, width-2, height-2, 2-width)
	}
	for _, cell := range cells {
		path += t.outline([]int{cell})
	}
	return path
}

// seatClass gives an element its seat's colour.
func seatClass(seat engine.Seat) string {
	if seat == duel.Nobody {
		return ""
	}
	return fmt.Sprintf("duel-seat-%d", seat)
}

// token is the mark that tells the rivals apart without colour: a folded
// corner, or an underline. Together, the corner takes its writer's colour.
func (t *table) token(seat engine.Seat) string {
	if seat == 1 && !t.view.Together {
		return "M9 34.5h22v2H9z"
	}
	return "M30.5 3H37v6.5z"
}

func (t *table) cellClass(cell duel.Cell) string {
	classes := []string{"duel-cell"}
	add := func(class string, applies bool) {
		if applies {
			classes = append(classes, class)
		}
	}
	add(seatClass(cell.Owner), cell.Owner != duel.Nobody)
	add("won", cell.Owner != duel.Nobody && !t.view.Together)
	add("shaded", cell.Shaded)
	add("unsolved", cell.Unsolved)
	add("confirmed", cell.Confirmed)
	return strings.Join(classes, " ")
}

// squeeze makes a rebus fit its cell.
func squeeze(letters string) templ.Attributes {
	count := utf8.RuneCountInString(letters)
	if count < 2 {
		return nil
	}
	return templ.Attributes{"style": fmt.Sprintf("font-size:%dpx", max(3, min(19, 46/count)))}
}

// flipKey names the turn that last changed a cell. Each such turn gives the cell's
// face a new id, so that the page inserts it, and so flips it, just once.
func (t *table) flipKey(cell int) (id string, order int) {
	for age, event := range slices.Backward(t.view.History) {
		if order := slices.Index(event.Cells, cell); order >= 0 {
			return fmt.Sprintf("duel-f%d-%d-%d", t.Round, age, cell), order
		}
	}
	return "", 0
}
