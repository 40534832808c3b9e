package puzzletest

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/engine"
	"parlor/engine/puzzle/internal/frame"
)

func (s Suite) imports(t *testing.T) {
	shapes := map[[2]int]bool{}
	for text, want := range s.Imports {
		p := s.checkImport(t, "\ufeff "+text+"\r\n", want)
		width, height := p.Size()
		shapes[[2]int{width, height}] = true
		if s.Count != nil && s.Count(p) != want {
			t.Errorf("%s: the second method finds %d solutions, not %d", text, s.Count(p), want)
		}
	}
	if !s.OneShape && (!shapes[[2]int{3, 10}] || !shapes[[2]int{10, 3}]) {
		t.Error("the imports lack a 3×10 or a 10×3 board")
	}
}

// checkImport takes a negative count for any but none.
func (s Suite) checkImport(t *testing.T, text string, want int) frame.Puzzle {
	t.Helper()
	p := s.read(t, text)
	solutions := solve(t, p)
	if len(solutions) != want && (want >= 0 || len(solutions) == 0) {
		t.Fatalf("%s has %d solutions, not %d", text, len(solutions), want)
	}
	if again := s.read(t, p.String()); again.String() != p.String() || len(solutions) > 0 && !again.Solved(solutions[0]) {
		t.Errorf("%s is written as %s, which reads as another puzzle", text, p)
	}
	if len(solutions) > 0 {
		checkPicture(t, p, solutions[0])
	}
	return p
}

func (s Suite) refused(t *testing.T) {
	refused := map[string]error{strings.Repeat("1", frame.MaxText+1): frame.ErrTooLong}
	maps.Copy(refused, s.Refused)
	for text, want := range refused {
		if _, err := s.Kind.Read(text); !errors.Is(err, want) {
			t.Errorf("%.80s: got %v, want %v", text, err, want)
		}
	}
	for _, text := range []string{"", ":", "?/", "0x0:", "9999999999999999999x3:a", "3x3#1234", "\xff", "https://puzz.link/p?akari/3/3/j"} {
		if _, err := s.Kind.Read(text); !isRefusal(err) {
			t.Errorf("%q: got %v, want a refusal", text, err)
		}
	}
}

func isRefusal(err error) bool {
	_, ok := errors.AsType[*engine.Error](err)
	return ok
}

func (s Suite) samples() []string {
	return slices.Concat([]string{s.Kind.Example}, slices.Sorted(maps.Keys(s.Imports)))
}

// damaged changes one character of good texts. The solver and the second
// method must agree on whatever is still a puzzle.
func (s Suite) damaged(t *testing.T) {
	random, samples := frame.Seeded(s.Kind.ID), s.samples()
	for range 40 {
		text := []byte(samples[random.IntN(len(samples))])
		text[random.IntN(len(text))] = text[random.IntN(len(text))] + byte(random.IntN(2))
		if p, count := s.survive(t, string(text)); count >= 0 && s.Count != nil && s.Count(p) != count {
			t.Fatalf("%s has %d solutions, but %d by the second method", text, count, s.Count(p))
		}
	}
}

// survive reads, solves and draws any text. The count is -1 if it was refused or took long.
func (s Suite) survive(t *testing.T, text string) (frame.Puzzle, int) {
	p, err := s.Kind.Read(text)
	if err != nil {
		if !isRefusal(err) {
			t.Fatalf("%q: %v is not meant for people", text, err)
		}
		return nil, -1
	}
	if again := s.read(t, p.String()); again.String() != p.String() {
		t.Fatalf("%q is written as %s, and then as %s", text, p, again)
	}
	frame.Show(p, p.Start())
	ctx, cancel := context.WithTimeout(t.Context(), time.Second/4)
	defer cancel()
	solutions, err := frame.Solve(ctx, p)
	if err != nil {
		return p, -1
	}
	for _, solution := range solutions {
		if frame.Show(p, solution); !p.Solved(solution) {
			t.Fatalf("%q is not solved by its solution", text)
		}
	}
	return p, len(solutions)
}

// Fuzz feeds the reader, the solver and the picture.
func (s Suite) Fuzz(f *testing.F) {
	for _, text := range slices.Concat(s.samples(), slices.Sorted(maps.Keys(s.Refused))) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { s.survive(t, text) })
}

// Corpus returns the columns of each line of a public file, or none if there
// is no such file. It skips the test without the corpus.
func Corpus(t testing.TB, name string) (rows [][]string) {
	t.Helper()
	text, err := os.ReadFile(CorpusPath(t, name))
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		t.Fatal(err)
	}
	for _, line := range engine.MoveLines(string(text)) {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

// CorpusPath returns the path of a public file. It skips the test without the corpus.
func CorpusPath(t testing.TB, name string) string {
	t.Helper()
	if os.Getenv("PARLOR_CORPUS") == "" {
		t.Skip("PARLOR_CORPUS is not set")
	}
	return filepath.Join(os.Getenv("PARLOR_CORPUS"), "puzzles", name)
}

func (s Suite) corpus(t *testing.T) {
	tried := 0
	for _, row := range Corpus(t, s.Kind.ID+".txt") {
		tried++
		if !s.Kind.Unique {
			s.checkImport(t, row[0], -1)
			continue
		}
		p := s.checkImport(t, row[0], 1)
		solution := solve(t, p)[0]
		if followHints(t, p, p.Start(), solution); len(row) > 1 && p.Answer(solution) != row[1] {
			t.Errorf("%s: got %s, want %s", row[0], p.Answer(solution), row[1])
		}
	}
	for _, row := range slices.Concat(Corpus(t, "not-unique.tsv"), Corpus(t, "puzzlink.tsv")) {
		if row[0] == s.Kind.ID {
			tried++
			s.checkImport(t, row[2], map[string]int{"none": 0, "one": 1, "several": 2}[row[1]])
		}
	}
	if tried == 0 {
		t.Skip("the corpus has none of this kind")
	}
}
