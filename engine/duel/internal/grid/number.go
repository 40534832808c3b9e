package grid

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// next is the cell that follows in a word, if neither a block, a bar nor the edge ends it.
func (p *Puzzle) next(cell int, down bool) (int, bool) {
	if down {
		return cell + p.Width, p.IsLight(cell+p.Width) && !slices.Contains(p.BarsBelow, cell)
	}
	return cell + 1, (cell+1)%p.Width != 0 && p.IsLight(cell+1) && !slices.Contains(p.BarsRight, cell)
}

// Run lists the cells from a light one to the end of its word.
func (p *Puzzle) Run(cell int, down bool) []int {
	cells := []int{cell}
	for {
		next, ok := p.next(cells[len(cells)-1], down)
		if !ok {
			return cells
		}
		cells = append(cells, next)
	}
}

func (p *Puzzle) starts(cell int, down bool) bool {
	before := cell - 1
	if down {
		before = cell - p.Width
	}
	_, continues := p.next(before, down)
	_, goesOn := p.next(cell, down)
	return p.IsLight(cell) && goesOn && (!p.IsLight(before) || !continues)
}

// Slots lists the runs of two cells or more as a newspaper numbers them: row
// by row, Across before Down.
func (p *Puzzle) Slots() (slots []Word) {
	number := 0
	for cell := range len(p.Shape) {
		numbered := false
		for _, down := range []bool{false, true} {
			if !p.starts(cell, down) {
				continue
			}
			if !numbered {
				number, numbered = number+1, true
			}
			slots = append(slots, Word{Label: strconv.Itoa(number), Down: down, Cells: p.Run(cell, down)})
		}
	}
	return slots
}

// LabelsOf puts each word's label on its first cell.
func LabelsOf(words []Word) map[int]string {
	labels := map[int]string{}
	for _, word := range words {
		labels[word.Cells[0]] = word.Label
	}
	return labels
}

// Finish derives all that follows from the words and the solution.
func (p *Puzzle) Finish() {
	var across, down []Word
	clued := p.clued()
	taken := map[string]int{}
	for _, word := range p.Words {
		word.Name = word.plainName()
		if taken[word.Name]++; taken[word.Name] > 1 {
			word.Name += strconv.Itoa(taken[word.Name])
		}
		if word.Down {
			down = append(down, word)
		} else {
			across = append(across, word)
		}
	}
	p.Words, p.Given = slices.Concat(across, down), map[int]string{}
	var keys []rune
	for cell, letters := range p.Solution {
		if !p.IsLight(cell) {
			continue
		}
		if !clued[cell] {
			p.Given[cell] = letters
		}
		for _, answer := range Answers(letters) {
			p.Rebus = p.Rebus || Key(answer) != Fold(answer)
			keys = append(keys, []rune(Key(answer))...)
		}
	}
	p.Keys = extraKeys(keys)
}

func (w Word) plainName() string {
	name := strings.ToUpper(strings.Join(strings.FieldsFunc(w.Label, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}), "-"))
	if w.Down {
		return name + "D"
	}
	return name + "A"
}
