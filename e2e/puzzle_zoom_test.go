package e2e

import (
	"slices"
	"testing"
)

func TestPuzzleDragsFromTheEdgeAndZoom(t *testing.T) {
	t.Parallel()
	z := openPuzzle(newPuzzleDevice(startParlor(t), phone, "Ann"), fields{"kind": "nonogram", "elo": "1900", "seed": "edge"})
	width, height := z.puzzle.Size()
	marked := func() (slots []int) {
		z.settle()
		for slot, held := range z.view().Board {
			if held.Mark != 0 {
				slots = append(slots, slot)
			}
		}
		return slots
	}
	z.eval(`() => addEventListener("touchstart", (event) => { window.refused = event.defaultPrevented })`)
	last := width*height - 1
	z.stroke(z.point(z.cell(last)), z.point(z.cell(last-3)))
	if got := marked(); !slices.Equal(got, []int{last - 3, last - 2, last - 1, last}) || !z.eval(`() => window.refused`).Value.Bool() {
		t.Fatalf("a drag from the edge marked %v, or was left to the browser", got)
	}
	z.tap("[data-move=undo]")

	whole := z.toScreen[0]
	z.tap("[data-toggle=zoom]")
	z.tap("[data-pan=up]")
	z.measure()
	middle := width*(height/2) + width - 3
	z.touch(z.cell(middle), 1)
	if got := marked(); z.toScreen[0] < 1.5*whole || !slices.Equal(got, []int{middle}) {
		t.Fatalf("zoomed %.1f times, a tap on %d marked %v", z.toScreen[0]/whole, middle, got)
	}
	z.inspect("puzzle-zoomed")

	z.pinch(z.point(z.cell(middle-2)), 60, 10)
	z.see("[data-toggle=zoom][aria-pressed=false]")
	if got := marked(); len(got) != 1 {
		t.Errorf("a pinch marked %v", got)
	}
}
