package pack

import (
	"errors"
	"strings"
	"testing"

	"parlor/engine/puzzle"
)

func written(t *testing.T, p Pack) string {
	t.Helper()
	var file strings.Builder
	if err := p.Write(&file); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func made(t *testing.T, order Order) string {
	t.Helper()
	p := Pack{Seed: order.Seed}
	for i := range order.Count {
		entry, err := order.Entry(t.Context(), i)
		if err != nil {
			t.Fatal(err)
		}
		entry.Name = "Calm Otter"
		p.Entries = append(p.Entries, entry)
	}
	return written(t, p)
}

func TestAPackRepeatsByItsSeedAndReadsBack(t *testing.T) {
	all := puzzle.All()
	order := Order{Kinds: all, Count: len(all) + 1, Seed: "a “seed”", First: 200, Last: 500}
	file := made(t, order)
	if made(t, order) != file {
		t.Error("the same order gave another pack")
	}
	read, err := Read(all, puzzle.AnyKind, "\ufeff"+strings.ReplaceAll(file, "\n", "\r\n\r\n"))
	if err != nil || written(t, read) != file {
		t.Fatalf("it reads back as\n%s\n%v", written(t, read), err)
	}
	first, last := read.Entries[0], read.Entries[len(all)]
	if first.Target != 200 || last.Target != 500 || first.Puzzle.Kind() != last.Puzzle.Kind() || first.Puzzle.String() == last.Puzzle.String() {
		t.Errorf("the pack runs from %+v to %+v", first, last)
	}
}

func TestCollectionsAndTheirLineErrors(t *testing.T) {
	sudoku, _ := puzzle.All().Find("sudoku")
	good := sudoku.Example + "\n"
	if read, err := Read(puzzle.All(), "sudoku", "# mine\n"+good+"\n"+good); err != nil || len(read.Entries) != 2 {
		t.Errorf("read %d puzzles: %v", len(read.Entries), err)
	}
	packed := made(t, Order{Kinds: puzzle.Kinds{sudoku}, Count: 1})
	for _, c := range []struct {
		text string
		line int
		want error
	}{
		{" \n# nothing\n", 0, errEmpty},
		{strings.Repeat(good, MaxPuzzles+1), 0, errLong},
		{packed + "\n" + packed[:40], 3, errSchema},
		{`{"schema":"other"}`, 0, errSchema},
		{strings.Replace(packed, `"version":1`, `"version":2`, 1), 0, errNewer},
		{good + strings.Replace(packed, `"measured":`, `"measured":9000`, 1), 2, puzzle.ErrElo},
	} {
		_, err := Read(puzzle.All(), "sudoku", c.text)
		flaw := &LineError{}
		if errors.As(err, &flaw); !errors.Is(err, c.want) || flaw != nil && flaw.Line != c.line {
			t.Errorf("%.40q: got %v, want %v in line %d", c.text, err, c.want, c.line)
		}
	}
}
