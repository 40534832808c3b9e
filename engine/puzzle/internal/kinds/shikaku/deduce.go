package shikaku

import (
	"slices"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

// A rectangle has more places than a slot has marks, so this kind has a solver
// of its own: each cell must be covered by exactly one of the possible rectangles.

const (
	clueWeight   = 60
	cellWeight   = 280
	sharedWeight = 480
	blockWeight  = 750
	trialWeight  = 1100
)

// solver knows every rectangle that suits a clue.
type solver struct {
	*field
	plots []plot
	// over lists, for each cell, the plots that cover it.
	over [][]int32
}

// sheet is which plots are still possible.
type sheet struct {
	*solver
	work *frame.Work
	dead []bool
	// covers counts the living plots over each cell.
	covers []int32
	// taken marks the cells of rectangles that are settled.
	taken  []bool
	broken bool
}

func (f *field) Solver() frame.Solver { return f.solver() }

func (f *field) solver() *solver {
	s := &solver{field: f, over: make([][]int32, len(f.clues))}
	for cell, clue := range f.clues {
		for width := 1; width <= min(clue, f.width); width++ {
			if clue%width == 0 {
				s.addPlots(f.only(cell), width, clue/width)
			}
		}
	}
	return s
}

func (s *solver) addPlots(clue plot, width, height int) {
	for top := max(0, clue.bottom-height); top <= min(clue.top, s.height-height); top++ {
		for left := max(0, clue.right-width); left <= min(clue.left, s.width-width); left++ {
			if p := (plot{left, top, left + width, top + height}); s.fair(p) {
				for cell := range s.cells(p) {
					s.over[cell] = append(s.over[cell], int32(len(s.plots)))
				}
				s.plots = append(s.plots, p)
			}
		}
	}
}

func (s *solver) open(work *frame.Work, board paper.Board) *sheet {
	h := &sheet{solver: s, work: work, dead: make([]bool, len(s.plots)), covers: make([]int32, len(s.over)), taken: make([]bool, len(s.over))}
	for cell, plots := range s.over {
		h.covers[cell] = int32(len(plots))
		h.broken = h.broken || len(plots) == 0
	}
	for _, p := range s.drawn(board) {
		h.take(p)
	}
	work.Spend(len(s.over) / 4)
	return h
}

func (h *sheet) fork() *sheet {
	twin := *h
	twin.dead, twin.covers, twin.taken = slices.Clone(h.dead), slices.Clone(h.covers), slices.Clone(h.taken)
	h.work.Spend(3 + len(h.covers)/50)
	return &twin
}

func (h *sheet) living(cell int) func(yield func(int32, plot) bool) {
	return func(yield func(int32, plot) bool) {
		for _, number := range h.over[cell] {
			if !h.dead[number] && !yield(number, h.plots[number]) {
				return
			}
		}
	}
}

func (h *sheet) kill(number int32) {
	h.dead[number] = true
	for cell := range h.cells(h.plots[number]) {
		h.covers[cell]--
		h.broken = h.broken || h.covers[cell] == 0
	}
}

func (h *sheet) take(p plot) {
	h.work.Spend(p.area())
	for cell := range h.cells(p) {
		h.taken[cell] = true
		for number, other := range h.living(cell) {
			if other != p {
				h.kill(number)
			}
		}
	}
}

// forced finds a cell that only one rectangle can still cover, a clue if possible.
func (h *sheet) forced() (found int, only plot) {
	found = -1
	for cell, covers := range h.covers {
		if covers == 1 && !h.taken[cell] && (found < 0 || h.clues[found] == 0 && h.clues[cell] > 0) {
			found = cell
		}
	}
	h.work.Spend(1 + len(h.covers)/50)
	if found >= 0 {
		for _, p := range h.living(found) {
			only = p
		}
	}
	return found, only
}

// share finds the cells that go with a cell whichever rectangle covers it, and keeps others off them.
func (h *sheet) share() (changed bool) {
	for cell := range h.covers {
		if h.taken[cell] || h.broken {
			continue
		}
		core, own := plot{0, 0, h.width, h.height}, h.only(cell)
		for _, p := range h.living(cell) {
			core = core.common(p)
		}
		h.work.Spend(core.area())
		for shared := range h.cells(core) {
			for number, p := range h.living(shared) {
				if !p.overlaps(own) {
					h.kill(number)
					changed = true
				}
			}
		}
	}
	return changed
}

// refute drops one rectangle that, taken, leaves a cell uncovered: at once, or after the rules up to a weight.
func (h *sheet) refute(using int) bool {
	for number, p := range h.plots {
		if h.dead[number] || h.taken[h.entryOf(p).Slot] || h.work.Out() {
			continue
		}
		trial := h.fork()
		trial.take(p)
		if trial.settle(using); trial.broken {
			h.kill(int32(number))
			return true
		}
	}
	return false
}

// narrow rules rectangles out by the easiest rule up to a weight that can, and returns that rule's weight.
func (h *sheet) narrow(weight int) int {
	switch {
	case weight >= sharedWeight && h.share():
		return sharedWeight
	case weight >= blockWeight && h.refute(0):
		return blockWeight
	case weight >= trialWeight && h.refute(sharedWeight):
		return trialWeight
	}
	return 0
}

// settle applies the rules up to a weight until nothing more follows.
func (h *sheet) settle(weight int) {
	for weight > 0 && !h.broken && !h.work.Out() {
		if cell, p := h.forced(); cell >= 0 && (h.clues[cell] > 0 || weight >= cellWeight) {
			h.take(p)
		} else if h.narrow(weight) == 0 {
			return
		}
	}
}

var sentences = map[int]string{clueWeight: "clue", cellWeight: "cell", sharedWeight: "shared", blockWeight: "block", trialWeight: "trial"}

// Deduce rules rectangles out, as simply as it can, until one is forced.
func (s *solver) Deduce(work *frame.Work, board paper.Board) (paper.Step, bool) {
	h, weight := s.open(work, board), clueWeight
	for !h.broken && !work.Out() {
		if cell, p := h.forced(); cell >= 0 {
			lit := slices.Collect(s.cells(p))
			if s.clues[cell] == 0 && weight < cellWeight {
				weight, lit = cellWeight, []int{cell}
			}
			why := frame.Say("puzzle.shikaku.hint."+sentences[weight], "n", p.area(), "width", p.right-p.left, "height", p.bottom-p.top)
			return paper.Step{Why: why, Lit: lit, Entries: []paper.Entry{s.entryOf(p)}, Weight: weight}, true
		}
		used := h.narrow(trialWeight)
		if used == 0 {
			break
		}
		weight = max(weight, used)
	}
	return paper.Step{}, false
}

func (s *solver) Solve(work *frame.Work, board paper.Board) []paper.Board {
	area := 0
	for _, clue := range s.clues {
		area += clue
	}
	if area != len(s.clues) {
		return nil
	}
	return s.open(work, board).search(nil)
}

func (h *sheet) search(solutions []paper.Board) []paper.Board {
	if h.settle(sharedWeight); h.broken || h.work.Out() {
		return solutions
	}
	narrowest := -1
	for cell, covers := range h.covers {
		if !h.taken[cell] && (narrowest < 0 || covers < h.covers[narrowest]) {
			narrowest = cell
		}
	}
	if narrowest < 0 {
		return append(solutions, h.board())
	}
	for _, p := range h.living(narrowest) {
		branch := h.fork()
		branch.take(p)
		if solutions = branch.search(solutions); len(solutions) == 2 {
			break
		}
	}
	return solutions
}

func (h *sheet) board() paper.Board {
	board := h.Start()
	for number, p := range h.plots {
		if entry := h.entryOf(p); !h.dead[number] {
			board[entry.Slot].Mark = entry.Mark
		}
	}
	return board
}
