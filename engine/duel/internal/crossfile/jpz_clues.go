package crossfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"parlor/engine/duel/internal/grid"
)

// span is a cell, or a line of them such as x="1-4" y="2".
type span struct {
	X string `xml:"x,attr"`
	Y string `xml:"y,attr"`
}

// jpzWord has its own span first, and then any that it goes on in.
type jpzWord struct {
	ID string `xml:"id,attr"`
	span
	More []span `xml:"cells"`
}

type jpzClues struct {
	Title marked    `xml:"title"`
	Clues []jpzClue `xml:"clue"`
	// Fake is set if the clues are not in the order of their words.
	Fake string `xml:"fake,attr"`
}

type jpzClue struct {
	marked
	Word   string `xml:"word,attr"`
	Number string `xml:"number,attr"`
	Format string `xml:"format,attr"`
	// Link is set on a "See 5", whose word has its clue elsewhere.
	Link string `xml:"is-link,attr"`
}

func (z *jpz) placeClues(p *grid.Puzzle) (err error) {
	words := map[string]jpzWord{}
	for _, word := range z.Crossword.Words {
		words[word.ID] = word
	}
	var entries []entry
	// A cell is seldom in more than two words, and ranges cost a file next to nothing.
	room := 4 * len(p.Shape)
	for _, list := range z.Crossword.Lists {
		if z.FakeClues != nil || isTrue(list.Fake) {
			return errLooseClues
		}
		title := list.Title.plain(longestTitle)
		for _, c := range list.Clues {
			if c.Link != "" && c.Link != "false" && c.Link != "0" {
				continue
			}
			e, known := c.entry(words[c.Word].cells(room+1), title)
			if room -= len(e.cells); room < 0 {
				return errLostClue.With("clue", strings.TrimSpace(e.label+" "+e.clue))
			} else if !known {
				return errDirection.With("direction", title)
			}
			entries = append(entries, e)
		}
	}
	if len(p.Labels) == 0 {
		p.Labels = grid.LabelsOf(p.Slots())
	}
	p.Words, err = place(p, entries, 1)
	return err
}

// entry takes its direction from the list's title or, as that may be in any language, from a straight word.
func (c jpzClue) entry(cells [][]scalar, title string) (e entry, known bool) {
	e = entry{label: plain(c.Number, longestLabel), clue: withLengths(c.plain(longestText), c.Format), cells: cells}
	if e.down, known = isDown(title); known || len(cells) < 2 {
		return e, known
	}
	runs := func(across, down int) bool {
		for i, cell := range cells {
			if cell[0].number() != cells[0][0].number()+i*across || cell[1].number() != cells[0][1].number()+i*down {
				return false
			}
		}
		return true
	}
	e.down = runs(0, 1)
	return e, e.down || runs(1, 0)
}

// cells lists column and row for each, and stops at the most that are wanted.
func (w jpzWord) cells(most int) (cells [][]scalar) {
	for _, s := range slices.Concat([]span{w.span}, w.More[:min(len(w.More), most)]) {
		if s == (span{}) {
			continue
		}
		for _, column := range numbersIn(s.X) {
			for _, row := range numbersIn(s.Y) {
				if cells = append(cells, []scalar{column, row}); len(cells) >= most {
					return cells
				}
			}
		}
	}
	return cells
}

// numbersIn reads "3", "1-4" or "4-1". A number beyond any grid stays beyond it.
func numbersIn(text string) (numbers []scalar) {
	first, last, _ := strings.Cut(text, "-")
	bound := func(end string) int { return min(max(scalar(strings.TrimSpace(end)).number(), 0), grid.LongestSide+1) }
	for n, end := bound(first), bound(cmp.Or(last, first)); ; n += cmp.Compare(end, n) {
		if numbers = append(numbers, scalar(strconv.Itoa(n))); n == end {
			return numbers
		}
	}
}
