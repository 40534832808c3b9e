// Package grid finds what is connected on a board of square cells.
package grid

// Grid knows which cells touch by an edge. It holds only data, so a puzzle can keep one.
type Grid struct {
	Width, Height int
	// Around lists each cell's neighbours.
	Around [][]int
}

// New returns the grid of a size.
func New(width, height int) Grid {
	g := Grid{Width: width, Height: height, Around: make([][]int, width*height)}
	all := make([]int, 0, 4*len(g.Around))
	for cell := range g.Around {
		first, x, y := len(all), cell%width, cell/width
		for way, inside := range [...]bool{y > 0, x > 0, x+1 < width, y+1 < height} {
			if inside {
				all = append(all, cell+[...]int{-width, -1, 1, width}[way])
			}
		}
		g.Around[cell] = all[first:len(all):len(all)]
	}
	return g
}

// Size is the grid's width and height.
func (g Grid) Size() (width, height int) { return g.Width, g.Height }

// Regions splits the cells into connected groups of one colour. Colour 0 belongs to none.
// Its memory is used again by the next Split.
type Regions struct {
	// Of has each cell's place in List, or -1.
	Of    []int
	List  [][]int
	cells []int
}

// Split fills r with a grid's groups.
func (r *Regions) Split(g Grid, colour func(cell int) int) {
	if r.Of == nil {
		r.Of, r.cells = make([]int, len(g.Around)), make([]int, 0, len(g.Around))
	}
	for cell := range r.Of {
		r.Of[cell] = -1
	}
	r.List, r.cells = r.List[:0], r.cells[:0]
	for first := range r.Of {
		own, start := colour(first), len(r.cells)
		if r.Of[first] >= 0 || own == 0 {
			continue
		}
		r.Of[first], r.cells = len(r.List), append(r.cells, first)
		for i := start; i < len(r.cells); i++ {
			for _, other := range g.Around[r.cells[i]] {
				if r.Of[other] < 0 && colour(other) == own {
					r.Of[other], r.cells = len(r.List), append(r.cells, other)
				}
			}
		}
		r.List = append(r.List, r.cells[start:len(r.cells):len(r.cells)])
	}
}

// Groups returns the connected groups of the cells that pass a test.
func (g Grid) Groups(test func(cell int) bool) [][]int {
	var r Regions
	r.Split(g, func(cell int) int {
		if test(cell) {
			return 1
		}
		return 0
	})
	return r.List
}

// Necks returns the passable cells that every way between some two goals
// crosses, and whether the goals are connected at all.
func (g Grid) Necks(passable, goal func(cell int) bool) (necks []int, connected bool) {
	root, goals := -1, 0
	for cell := range g.Around {
		if goal(cell) {
			root, goals = cell, goals+1
		}
	}
	if root < 0 {
		return nil, true
	}
	// A depth-first walk: a cell is a neck if a branch has goals and no way back around it.
	depth := make([]int, len(g.Around))
	var walk func(cell int) (highest, found int)
	walk = func(cell int) (highest, found int) {
		highest, neck, elsewhere := depth[cell], false, goals
		if goal(cell) {
			found, elsewhere = 1, goals-1
		}
		for _, other := range g.Around[cell] {
			if depth[other] > 0 {
				highest = min(highest, depth[other])
			} else if passable(other) {
				depth[other] = depth[cell] + 1
				back, beyond := walk(other)
				neck = neck || back >= depth[cell] && beyond > 0 && beyond < elsewhere
				highest, found = min(highest, back), found+beyond
			}
		}
		if neck {
			necks = append(necks, cell)
		}
		return highest, found
	}
	depth[root] = 1
	_, found := walk(root)
	return necks, found == goals
}

// Spread walks outwards from some cells. Its memory is used again by the next From.
type Spread struct {
	// Cells lists the start, then what was reached, nearest first.
	Cells []int
	// distance is one more than the steps to a cell, or 0.
	distance []int
}

// From takes up to so many steps through passable cells, and stops early once it has enough cells.
func (s *Spread) From(g Grid, start []int, steps, enough int, passable func(cell int) bool) []int {
	if s.distance == nil {
		s.distance = make([]int, len(g.Around))
	}
	for _, cell := range s.Cells {
		s.distance[cell] = 0
	}
	s.Cells = append(s.Cells[:0], start...)
	for _, cell := range start {
		s.distance[cell] = 1
	}
	for i := 0; i < len(s.Cells) && len(s.Cells) < enough && s.distance[s.Cells[i]] <= steps; i++ {
		for _, other := range g.Around[s.Cells[i]] {
			if s.distance[other] == 0 && passable(other) {
				s.distance[other], s.Cells = s.distance[s.Cells[i]]+1, append(s.Cells, other)
			}
		}
	}
	return s.Cells
}
