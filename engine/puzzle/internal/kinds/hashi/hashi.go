// Package hashi is Hashiwokakero: join the islands by bridges that do not
// cross, as many for each island as its number.
package hashi

import (
	"fmt"
	"slices"
	"strings"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
	"parlor/engine/puzzle/paper"
)

const example = "5x5m2:b2g3a6g1a3a1"

// A link's mark is its number of bridges, or none where the player rules them out.
const (
	single paper.Mark = 1
	double paper.Mark = 2
	none   paper.Mark = 3
)

// Kind returns the kind.
func Kind() *frame.Kind {
	return &frame.Kind{
		ID: "hashi", Name: "Hashiwokakero", Unique: true, Example: example, Parse: parse, Candidates: candidates,
		Presets: []paper.Preset{
			frame.Square(7, "easy", 250), frame.Square(7, "medium", 500), frame.Square(7, "hard", 800),
			frame.Square(9, "easy", 700), frame.Square(9, "medium", 1100), frame.Square(9, "hard", 1500),
			frame.Default(frame.Square(11, "easy", 1300)), frame.Square(11, "medium", 1700), frame.Square(11, "hard", 2100),
			frame.Square(13, "easy", 1900), frame.Square(13, "medium", 2400), frame.Square(13, "hard", 2900),
		},
	}
}

// sea is a puzzle. Its slots are its links, in the order of their first islands, across before down.
type sea struct {
	width, height int
	islands       []island
	links         []link
}

type island struct {
	cell, needs int
	links       []int
}

// link is a place for bridges between two islands.
type link struct {
	from, to int
	upright  bool
	crosses  []int
}

func parse(text string) (frame.Puzzle, error) {
	read := readID
	if notation.IsLink(text) {
		read = func(text string) (notation.Header, []int, error) {
			return notation.LinkGrid(text, "hashi", "hashikake")
		}
	}
	h, numbers, err := read(text)
	if err != nil {
		return nil, err
	}
	return newSea(h.Width, h.Height, numbers), notation.AtMost(numbers, 16)
}

func readID(text string) (notation.Header, []int, error) {
	h, err := notation.GameID(text, example)
	if err != nil {
		return h, nil, err
	}
	if _, after, found := strings.Cut(h.Flags, "m"); found || strings.Contains(h.Flags, "L") {
		if most, _, _ := notation.Decimal(after); most != 2 || strings.Contains(h.Flags, "L") {
			return h, nil, notation.ErrVariant.With("flags", h.Flags)
		}
	}
	numbers, err := notation.Gapped(h.Body, h.Cells(), notation.Digit)
	return h, numbers, err
}

func newSea(width, height int, numbers []int) *sea {
	s := &sea{width: width, height: height}
	islandAt := make([]int, len(numbers))
	for cell, n := range numbers {
		if n > 0 {
			islandAt[cell] = len(s.islands)
			s.islands = append(s.islands, island{cell: cell, needs: n})
		}
	}
	// passing has, for each cell, one more than the link that first passed it.
	passing := make([]int, len(numbers))
	for from, island := range s.islands {
		for way, step := range [...]int{1, width} {
			end, limit := island.cell+step, [...]int{(island.cell/width + 1) * width, len(numbers)}[way]
			for end < limit && numbers[end] <= 0 {
				end += step
			}
			if end < limit {
				s.join(link{from: from, to: islandAt[end], upright: way == 1}, step, passing)
			}
		}
	}
	return s
}

func (s *sea) join(l link, step int, passing []int) {
	number := len(s.links)
	for cell := s.islands[l.from].cell + step; cell < s.islands[l.to].cell; cell += step {
		if other := passing[cell] - 1; other >= 0 {
			l.crosses, s.links[other].crosses = append(l.crosses, other), append(s.links[other].crosses, number)
		}
		passing[cell] = number + 1
	}
	s.links = append(s.links, l)
	for _, end := range [...]int{l.from, l.to} {
		s.islands[end].links = append(s.islands[end].links, number)
	}
}

func (s *sea) String() string {
	numbers := make([]int, s.width*s.height)
	for _, island := range s.islands {
		numbers[island.cell] = island.needs
	}
	return notation.Header{Width: s.width, Height: s.height, Flags: "m2", Body: notation.WithGaps(numbers, false)}.String()
}

func (s *sea) Size() (int, int) { return s.width, s.height }

func (s *sea) Start() paper.Board { return make(paper.Board, len(s.links)) }

func bridges(mark paper.Mark) int { return int(mark % none) }

func (i island) built(board paper.Board) (count int) {
	for _, link := range i.links {
		count += bridges(board[link].Mark)
	}
	return count
}

func (s *sea) Solved(board paper.Board) bool {
	if slices.ContainsFunc(s.islands, func(i island) bool { return i.built(board) != i.needs }) {
		return false
	}
	built := func(link int) bool { return bridges(board[link].Mark) > 0 }
	for number, link := range s.links {
		if built(number) && slices.ContainsFunc(link.crosses, built) {
			return false
		}
	}
	group := make([]int, len(s.islands))
	s.groups(group, built)
	return !slices.ContainsFunc(group, func(first int) bool { return first != 0 })
}

// groups gives each island the lowest island that it is joined to.
func (s *sea) groups(group []int, built func(link int) bool) {
	for island := range group {
		group[island] = island
	}
	root := func(island int) int {
		for group[island] != island {
			island = group[island]
		}
		return island
	}
	for number := range s.links {
		if built(number) {
			a, b := root(s.links[number].from), root(s.links[number].to)
			group[max(a, b)] = min(a, b)
		}
	}
	for island := range group {
		group[island] = group[group[island]]
	}
}

// Answer lists the bridges as FROM-TO or FROM=TO, by cell.
func (s *sea) Answer(board paper.Board) string {
	var parts []string
	for number, link := range s.links {
		if count := bridges(board[number].Mark); count > 0 {
			parts = append(parts, fmt.Sprintf("%d%c%d", s.islands[link.from].cell, " -="[count], s.islands[link.to].cell))
		}
	}
	return strings.Join(parts, ",")
}

// Wrong lets one bridge stand where two belong.
func (*sea) Wrong(_ int, mark, right paper.Mark) bool {
	return bridges(mark) > bridges(right) || mark == none && right != 0
}

func (s *sea) Progress(board paper.Board) (done, of int) {
	for _, island := range s.islands {
		done, of = done+min(island.needs, island.built(board)), of+island.needs
	}
	return done, of
}

func (s *sea) Rate(effort frame.Effort) int {
	return sizePoints(s.width*s.height) + effort.Points(25, 400)
}

func sizePoints(cells int) int { return min(1130, (cells-49)*10) }
