package crossfile

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"parlor/engine"
	"parlor/engine/duel/internal/grid"
)

const catRun = `{"kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 3, "height": 3},
"puzzle": [[1,0,2], [0,"#",0], [3,0,0]], "solution": [["C","A","T"], ["A","#","O"], ["R","U","N"]],
"clues": {"Across": [[1,"Pet"], [3,"Jog"]], "Down": [[1,"Auto"], [2,"Weight"]]}}`

const catRunWords = "1A CAT Pet; 3A RUN Jog; 1D CAR Auto; 2D TON Weight"

// catRunPuz writes the same grid, with notes that count in its checksum.
func catRunPuz(version, firstClue string, state byte, sections ...string) string {
	header := make([]byte, puzHeaderEnd)
	copy(header[puzMagicOffset:], puzMagic)
	copy(header[0x18:], version)
	copy(header[puzWidth:], []byte{3, 3, 4, 0, 1, 0, state, 0})
	const grids = "CATA.ORUN----.----"
	sum := checksum(0, header[puzWidth:])
	binary.LittleEndian.PutUint16(header[puzHeaderSum:], sum)
	binary.LittleEndian.PutUint16(header, checksum(sum, []byte(grids+"Title\x00"+firstClue+"AutoWeightJogNotes\x00")))
	file := string(header) + grids + "Title\x00\x00\x00" + firstClue + "\x00Auto\x00Weight\x00Jog\x00Notes\x00"
	for _, section := range sections {
		file += section[:4] + string([]byte{byte(len(section) - 4), 0, 0, 0}) + section[4:] + "\x00"
	}
	return file
}

var fancyPuz = catRunPuz("1.4", "Pet", 0, "LTIM1,0", "GRBS\x00\x02\x00\x00\x00\x00\x00\x00\x00", "RTBL 1:AND;", "GEXT\x80\x00\x00\x00\x00\x00\x00\x00\x00")

func edited(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(catRun) }

func spell(file File) string {
	var words []string
	for _, word := range file.Puzzle.Words {
		words = append(words, word.Name+" "+file.Puzzle.Answer(word)+" "+word.Clue)
	}
	return strings.Join(words, "; ")
}

func TestReading(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(catRun)
	withClue := func(clue string) string { return strings.Replace(catRunWords, "Pet", clue, 1) }
	for name, test := range map[string]struct{ file, want string }{
		"cells in one word only":     {catRunPuz("1.2", "Pet", 0), catRunWords},
		"1.4 with notes":             {catRunPuz("1.4", "Pet", 0), catRunWords},
		"2.0 in Cyrillic":            {catRunPuz("2.0", "Кошка", 0), withClue("Кошка")},
		"Windows-1252":               {catRunPuz("1.3", "Caf\xe9 \x93pet\x94", 0), withClue("Café “pet”")},
		"stray bytes around a .puz":  {"junk" + catRunPuz("1.3", "Pet", 0) + "\r\n\r\nmore junk", catRunWords},
		"a .puz without checksums":   {"\x00\x00" + catRunPuz("1.3", "Pet", 0)[2:], catRunWords},
		"a rebus":                    {fancyPuz, strings.Replace(catRunWords, "CAT", "CANDT", 1)},
		"an .ipuz":                   {catRun, catRunWords},
		"wrapped, with BOM and CRLF": {"\uFEFF\r\nipuz(" + edited("\n", "\r\n") + ")\r\n", catRunWords},
		"pasted with a fence":        {"// mine\n```json\n" + catRun + "\n```", catRunWords},
		"numbers with a point":       {edited("[1,0,2]", "[1.0,0.0,2.0]", `"width": 3`, `"width": 3.0`), catRunWords},
		"padded values":              {edited(`"#"`, `" # "`), catRunWords},
		"a cell with two answers":    {edited(`"U"`, `{"value": ["U", "A"]}`), strings.Replace(catRunWords, "RUN", "RU/AN", 1)},
		"no width":                   {edited(`"width": 3`, `"width": null`), catRunWords},
		"UTF-16":                     {utf16, catRunWords},
		"other case and signs":       {edited(`"C"`, `"c"`, `"#"`, `"*"`, `"Across"`, `"across:Words"`, `"kind"`, `"block": "*", "kind"`), catRunWords},
		"no numbers in the grid":     {edited("[1,0,2]", "[0,0,0]", "[3,0,0]", "[0,0,0]"), catRunWords},
		"cells counted from 0":       {edited(`[1,"Pet"]`, `{"number": "1", "clue": "Pet", "cells": [[0,0],[1,0],[2,0]]}`), catRunWords},
		"markup":                     {edited("Pet", `<i>P</i>et<br>&amp; <script>alert(1)</script><img src=x>1 < 2 &lt;b&gt;`), withClue("Pet & 1 < 2 <b>")},
		"angle brackets":             {edited("Pet", `<cough> <title>x<!-- y --> a<b`), withClue("<cough> <title>x a<b")},
		"a linked clue": {
			edited(`[1,"Pet"], [3,"Jog"]`, `{"number": 1, "clue": "Flee", "continued": [{"direction": "Across", "number": 3}]}`),
			"1A CAT Flee [1/2]; 3A RUN Flee [2/2]; 1D CAR Auto; 2D TON Weight",
		},
	} {
		if file, err := Read([]byte(test.file)); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := spell(file); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestCirclesBarsAndCellsWithoutAClue(t *testing.T) {
	barred := edited("[3,0,0]", `[3,0,{"cell": 0, "style": "end"}]`, `"kind"`, `"styles": {"end": {"barred": "L", "shapebg": "circle"}}, "kind"`, `, [2,"Weight"]`, "")
	for content, want := range map[string]string{fancyPuz: "[0] [] map[]", barred: "[8] [7] map[5:O 8:N]"} {
		file, err := Read([]byte(content))
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(file.Puzzle.Circles, file.Puzzle.BarsRight, file.Puzzle.Given); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for content, want := range map[string]error{
		"": errUnknown, "<html><style>a {}": errUnknown, `{"a": 1}`: errUnknown, strings.Repeat(" ", LargestFile+1): errLarge,
		catRunPuz("1.3", "Pet", 4): errLocked, catRunPuz("1.3", "Pet", 2): errNoSolution,
		strings.Replace(fancyPuz, "CATA", "COTA", 1): errChecksum, strings.Replace(fancyPuz, "Jog", "Jug", 1): errChecksum,
		"\x00\x00" + strings.Replace(catRunPuz("1.3", "Pet", 0), "CATA.ORUN", "XXXX.XXXX", 1)[2:]: errAllX,
		fancyPuz[:len(fancyPuz)-4]: errCutShort, catRun[:90]: errCutShort, edited("[1,0,2]", "[1,,2]"): errJSON,
		edited("crossword", "sudoku"): errKind, edited(`"width": 3`, `"width": 4`): errRagged, edited(`"width": 3`, `"width": 4000`): errGridSize,
		edited(`"puzzle"`, `"other"`): errNoGrid, edited(`"solution"`, `"other"`): errNoSolution, edited(`"U"`, `""`): errCell,
		edited(`"clues"`, `"other"`): errNoClues, edited("Down", "Diagonal"): errDirection, edited(`[3,"Jog"]`, `[7,"Jog"]`): errLostClue,
		edited(`"kind"`, `"fakeclues": true, "kind"`): errLooseClues, edited(`"kind"`, `"fakecluegroups": ["Down"], "kind"`): errLooseClues,
	} {
		if _, err := Read([]byte(content)); !errors.Is(err, want) {
			t.Errorf("%.80q: got %v, want %v", content, err, want)
		}
	}
}

// harmless fails unless the content is refused for a reason or gives a sound puzzle.
func harmless(t *testing.T, content []byte) {
	t.Helper()
	file, err := Read(content)
	if err == nil {
		_, err = grid.Parse(file.Puzzle.String())
	}
	if _, refused := errors.AsType[*engine.Error](err); err != nil && !refused {
		t.Fatalf("%q: %v", content, err)
	}
}

func TestCorpus(t *testing.T) {
	folder := filepath.Join(os.Getenv("PARLOR_CORPUS"), "crosswords")
	expected, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		t.Skip("PARLOR_CORPUS names no folder of crosswords")
	}
	for _, row := range strings.Split(strings.TrimSpace(string(expected)), "\n")[1:] {
		columns := strings.Split(row, "\t")
		content, err := os.ReadFile(filepath.Join(folder, columns[0]))
		if err != nil {
			t.Fatal(err)
		}
		var want error
		switch {
		case strings.Contains(columns[4], "no solution"):
			want = errNoSolution
		case strings.HasPrefix(columns[0], "kotwords/gaps."):
			want = errAllX
		case strings.Contains(columns[4], "directions"):
			want = errDirection
		case strings.Contains(string(content), "fakeclues"):
			want = errLooseClues
		}
		file, err := Read(content)
		if got := fmt.Sprint(file.Width, file.Height, file.Clues); !errors.Is(err, want) || got != strings.Join(columns[1:4], " ") {
			t.Errorf("%s: got %s and %v, want %v and %v", columns[0], got, err, columns[1:4], want)
		}
		for length := 0; length < len(content); length += 1 + len(content)/100 {
			harmless(t, content[:length])
		}
	}
}

func FuzzPuz(f *testing.F) {
	f.Add([]byte(fancyPuz))
	f.Add([]byte("\x00\x00" + fancyPuz[2:]))
	f.Fuzz(harmless)
}

func FuzzIpuz(f *testing.F) {
	f.Add([]byte(catRun))
	f.Add([]byte(edited(`[1,"Pet"]`, `{"number": "1", "clue": "<b>x", "cells": [[1,1],[2,1]]}`, `[2,"Weight"]`,
		`{"number": 2, "continued": [{"direction": "Across", "number": 3}]}`, "[3,0,0]", `[{"cell": 3, "style": {"barred": "TL"}},0,null]`)))
	f.Fuzz(harmless)
}
