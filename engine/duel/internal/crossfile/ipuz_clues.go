package crossfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"parlor/engine/duel/internal/grid"
)

// entry is a word as a file names it, before it has a place.
type entry struct {
	label, clue string
	down        bool
	cells       [][]scalar
	// continues marks a later part of a clue that covers several words.
	continues bool
}

// placeClues tries the ways in which writers count and number, the format's own first.
func (z *ipuz) placeClues(p *grid.Puzzle) error {
	entries, err := z.entries()
	if err != nil {
		return err
	}
	numberings := []map[int]string{p.Labels, grid.LabelsOf(p.Slots())}
	if strings.Contains(strings.Join(z.Kind, " "), "diagramless") {
		slices.Reverse(numberings) // Its own labels may be decoys.
	}
	var first error
	for _, p.Labels = range numberings {
		for _, origin := range []int{1, 0} {
			if p.Words, err = place(p, entries, origin); err == nil {
				return nil
			}
			first = cmp.Or(first, err)
		}
	}
	return first
}

func (z *ipuz) entries() (entries []entry, err error) {
	for _, direction := range slices.Sorted(maps.Keys(z.Clues)) {
		down, known := isDown(direction)
		if !known && len(z.Clues[direction]) > 0 {
			return nil, errDirection.With("direction", plain(direction, longestTitle))
		}
		for _, clue := range z.Clues[direction] {
			if entries = append(entries, clue.parts(down)...); len(entries) > mostClues {
				return nil, errManyClues.With("max", mostClues)
			}
		}
	}
	placed := slices.ContainsFunc(entries, func(e entry) bool { return e.label != "" || e.cells != nil })
	if z.FakeClues == "true" || len(z.FakeClueGroups) > 0 || len(entries) > 0 && !placed {
		return nil, errLooseClues
	}
	return entries, nil
}

func isDown(direction string) (down, known bool) {
	name, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(direction)), ":")
	return name == "down", name == "down" || name == "across"
}

// withLengths tells of an answer of several words, unless the clue does.
func withLengths(clue, lengths string) string {
	if lengths = plain(lengths, longestTitle); strings.ContainsAny(lengths, " ,-") && !strings.HasSuffix(clue, ")") {
		return clue + " (" + strings.Trim(lengths, "()") + ")"
	}
	return clue
}

// parts gives each word of a linked clue the whole text, and says which part it is.
func (c clue) parts(down bool) []entry {
	text := withLengths(plain(string(c.Clue), longestText), string(c.Enumeration))
	label := cmp.Or(string(c.Number), c.Numbers.first(), string(c.Label))
	parts := []entry{{label: plain(label, longestLabel), clue: text, down: down, cells: c.Cells}}
	if len(c.Cells) > 0 {
		return parts // The cells are those of all its parts.
	}
	for _, next := range c.Continued[:min(len(c.Continued), mostClues)] {
		part := entry{label: plain(string(next.Number), longestLabel), down: down, cells: next.Cells, continues: true}
		if next.Direction != "" {
			part.down, _ = isDown(string(next.Direction))
		}
		parts = append(parts, part)
	}
	if len(parts) > 1 {
		for i := range parts {
			parts[i].clue = fmt.Sprintf("%s [%d/%d]", text, i+1, len(parts))
		}
	}
	return parts
}

func place(p *grid.Puzzle, entries []entry, origin int) (words []grid.Word, err error) {
	starts := map[string]int{}
	for _, cell := range slices.Backward(slices.Sorted(maps.Keys(p.Labels))) {
		starts[p.Labels[cell]] = cell
	}
	for _, e := range entries {
		word := grid.Word{Label: e.label, Down: e.down, Clue: e.clue, Cells: e.listedCells(p, origin)}
		if len(e.cells) == 0 {
			// A number such as "5/12" begins at the first.
			first, _, _ := strings.Cut(strings.NewReplacer(",", "/", " ", "/").Replace(e.label), "/")
			if start, ok := starts[first]; ok {
				word.Cells = p.Run(start, e.down)
			}
		}
		if word.Cells == nil {
			return nil, errLostClue.With("clue", strings.TrimSpace(e.label+" "+e.clue))
		}
		word.Label = cmp.Or(word.Label, p.Labels[word.Cells[0]])
		twin := slices.IndexFunc(words, func(other grid.Word) bool { return other.Down == word.Down && slices.Equal(other.Cells, word.Cells) })
		if twin < 0 {
			words = append(words, word)
		} else if e.continues {
			words[twin] = word // It says more than "See 5".
		}
	}
	slices.SortStableFunc(words, func(a, b grid.Word) int { return a.Cells[0] - b.Cells[0] })
	return words, nil
}

// listedCells is nil unless all of them take letters.
func (e entry) listedCells(p *grid.Puzzle, origin int) (cells []int) {
	for _, pair := range e.cells {
		if len(pair) != 2 {
			return nil
		}
		column, row := pair[0].number()-origin, pair[1].number()-origin
		cell := row*p.Width + column
		if column < 0 || column >= p.Width || row < 0 || row >= p.Height() || !p.IsLight(cell) {
			return nil
		}
		if !slices.Contains(cells, cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}
