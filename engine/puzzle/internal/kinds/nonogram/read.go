package nonogram

import (
	"slices"
	"strings"
	"unicode"

	"parlor/engine"
	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/internal/notation"
)

var (
	errColours = engine.NewError(engine.Malformed, "puzzle-nonogram-colours", "Coloured nonograms are not supported.")
	errSection = engine.NewError(engine.Malformed, "puzzle-nonogram-section", "The file has no line “{name}”.")
)

func parse(text string) (frame.Puzzle, error) {
	read := readID
	if isFile(text) {
		read = readFile
	} else if notation.IsLink(text) {
		read = readLink
	}
	g, err := read(text)
	if err != nil {
		return nil, err
	}
	for _, runs := range g.clues {
		if err := notation.AtMost(runs, longestSide); err != nil {
			return nil, err
		}
		if len(runs) > longestSide/2 {
			return nil, notation.Miscount(len(runs), longestSide/2)
		}
	}
	return g, nil
}

// readRuns reads numbers between separators; 0 is no run.
func readRuns(text, separators string) ([]int, error) {
	var runs []int
	for _, field := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		run, rest, ok := notation.Decimal(field)
		if ok && rest != "" && unicode.IsLetter(rune(rest[0])) {
			return nil, errColours
		}
		if rest != "" {
			return nil, notation.Unexpected(rest)
		}
		if run > 0 {
			runs = append(runs, run)
		}
	}
	return runs, nil
}

func readID(text string) (*grid, error) {
	h, err := notation.GameIDWithin(text, example, longestSide)
	if err != nil {
		return nil, err
	}
	body, givens, hasGivens := strings.Cut(h.Body, ",")
	lines := strings.Split(body, "/")
	if len(lines) != h.Width+h.Height {
		return nil, notation.Miscount(len(lines), h.Width+h.Height)
	}
	g := &grid{width: h.Width, height: h.Height}
	for _, line := range slices.Concat(lines[h.Width:], lines[:h.Width]) {
		runs, err := readRuns(line, ".")
		if err != nil {
			return nil, err
		}
		g.clues = append(g.clues, runs)
	}
	if hasGivens {
		g.givens, err = notation.TwoTone(givens, h.Cells(), blank, filled)
	}
	return g, err
}

func readLink(text string) (*grid, error) {
	h, err := notation.Link(text, "nonogram")
	if err != nil {
		return nil, err
	}
	perColumn, perRow := (h.Height+1)/2, (h.Width+1)/2
	numbers, rest, err := notation.LinkNumbers(h.Body, h.Width*perColumn+h.Height*perRow)
	if err != nil {
		return nil, err
	}
	if rest != "" {
		return nil, notation.Unexpected(rest)
	}
	g := &grid{width: h.Width, height: h.Height}
	g.clues = slices.AppendSeq(slices.Collect(slices.Chunk(numbers[h.Width*perColumn:], perRow)), slices.Chunk(numbers[:h.Width*perColumn], perColumn))
	for line, slots := range g.clues {
		g.clues[line] = slices.DeleteFunc(slots, func(run int) bool { return run == 0 })
		slices.Reverse(g.clues[line])
	}
	return g, nil
}

func linesOf(text string) []string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.ToLower(text)), "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	return lines
}

// find returns the first line that starts with a word, or -1.
func find(lines []string, word string) int {
	return slices.IndexFunc(lines, func(line string) bool { return line == word || strings.HasPrefix(line, word+" ") })
}

func isFile(text string) bool {
	lines := linesOf(text)
	return find(lines, "width") >= 0 || find(lines, "rows") >= 0
}

// readFile reads the .non format.
func readFile(text string) (*grid, error) {
	lines := linesOf(text)
	for _, name := range [...]string{"width", "height", "rows", "columns"} {
		if find(lines, name) < 0 {
			return nil, errSection.With("name", name)
		}
	}
	g := &grid{}
	g.width, _, _ = notation.Decimal(strings.TrimPrefix(lines[find(lines, "width")], "width "))
	g.height, _, _ = notation.Decimal(strings.TrimPrefix(lines[find(lines, "height")], "height "))
	if err := (notation.Header{Width: g.width, Height: g.height}).Within(longestSide); err != nil {
		return nil, err
	}
	rows, err := readSection(lines[find(lines, "rows")+1:], g.height)
	if err != nil {
		return nil, err
	}
	columns, err := readSection(lines[find(lines, "columns")+1:], g.width)
	g.clues = slices.Concat(rows, columns)
	return g, err
}

// readSection reads the clues up to the next keyword. Blank lines are empty
// clues, unless there are enough clues without them.
func readSection(lines []string, count int) ([][]int, error) {
	if end := slices.IndexFunc(lines, func(line string) bool { return line != "" && (line[0] < '0' || line[0] > '9') }); end >= 0 {
		lines = lines[:end]
	} else {
		// Blank lines at the file's end were trimmed.
		lines = slices.Concat(lines, make([]string, max(0, count-len(lines))))
	}
	written := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "" })
	switch {
	case len(written) == count:
		lines = written
	case len(lines) < count || strings.Join(lines[count:], "") != "":
		return nil, notation.Miscount(len(written), count)
	}
	clues := make([][]int, count)
	for i := range clues {
		var err error
		if clues[i], err = readRuns(lines[i], ", "); err != nil {
			return nil, err
		}
	}
	return clues, nil
}
