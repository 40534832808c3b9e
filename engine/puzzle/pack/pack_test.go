package pack

import (
	"errors"
	"strings"
	"testing"

	"parlor/engine"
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
	listed := "[\n" + strings.ReplaceAll(strings.TrimSpace(file), "\n", ",\n") + "\n]"
	indented := strings.NewReplacer(`{"schema"`, "{\n  \"schema\"", `"version":1`, `"version": 1.0`, `"target":200`, `"target":"200"`).Replace(file)
	for _, saved := range []string{listed, indented} {
		if again, err := Read(all, puzzle.AnyKind, saved); err != nil || written(t, again) != file {
			t.Errorf("%.60q reads as another pack: %v", saved, err)
		}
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
		{strings.Repeat(`{"a":`, 1<<18), 0, errSchema},
		{strings.Repeat(`{"schema":"parlor.puzzle-pack","puzzle":{"game":"nonogram","state":"100x100:`+strings.Repeat("/", 199)+"\"}}\n", 61), 0, ErrCells},
		{strings.Repeat("[", 1<<20), 0, errSchema},
		{strings.Replace(packed, `"version":1`, `"version":"n/a"`, 1), 0, errField},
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

func FuzzRead(f *testing.F) {
	all := puzzle.All()
	for i, kind := range all {
		f.Add(uint8(i), "# mine\n"+kind.Example+"\r\n\n"+kind.Example)
		f.Add(uint8(len(all)), `{"schema":"parlor.puzzle-pack","pack":{"count":1,"seed":"s","version":1},"puzzle":{"index":1,"name":"Calm Otter","game":"`+
			kind.ID+`","ratings":{"target":600,"measured":580,"confidence":"high"},"state":"`+kind.Example+`"}}`)
	}
	f.Add(uint8(0), `[{"schema":"parlor.puzzle-pack","puzzle":{"game":"nonogram","index":1.0,"state":"1x1:1/1"}}]`)
	f.Add(uint8(len(all)), "width 2\nheight 1\nrows\n1\ncolumns\n1\n0\n")
	f.Fuzz(func(t *testing.T, index uint8, text string) {
		kind := puzzle.AnyKind
		if int(index) < len(all) {
			kind = all[index].ID
		}
		read, err := Read(all, kind, text)
		if _, refused := errors.AsType[*engine.Error](err); refused {
			return
		} else if err != nil {
			t.Fatalf("%v is not meant for people", err)
		}
		file := written(t, read)
		if again, err := Read(all, puzzle.AnyKind, file); err != nil || written(t, again) != file {
			t.Fatalf("%s reads back as %s: %v", file, written(t, again), err)
		}
	})
}
