package cli

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/engine/puzzle"
)

func decodeLines[Report any](t *testing.T, text string) (reports []Report) {
	t.Helper()
	for line := range strings.Lines(text) {
		var report Report
		if err := json.Unmarshal([]byte(line), &report); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		reports = append(reports, report)
	}
	return reports
}

func TestEveryListedKindSolvesWhatItGenerates(t *testing.T) {
	_, listing, _ := runOffline(t, "", "puzzle", "kinds", "--json")
	listed := decodeLines[struct{ Kind, Name string }](t, listing)
	if len(listed) != len(puzzle.All()) {
		t.Fatalf("the list is:\n%s", listing)
	}
	for _, kind := range listed {
		args := []string{"puzzle", "generate", kind.Kind, "--elo", "300", "--seed", "s", "--count", "2"}
		_, plain, _ := runOffline(t, "", args...)
		_, text, _ := runOffline(t, "", append(args, "--json")...)
		status, answers, stderr := runOffline(t, plain, "puzzle", "solve", kind.Kind, "-", "--json", "--rate")
		made, solved := decodeLines[generateReport](t, text), decodeLines[solveReport](t, answers)
		if status != 0 || len(made) != 2 || len(solved) != 2 || made[0].Puzzle == made[1].Puzzle || plain != made[0].Puzzle+"\n"+made[1].Puzzle+"\n" {
			t.Fatalf("%s: status %d:\n%s%s%s%s", kind.Kind, status, plain, text, answers, stderr)
		}
		if solved[1].Solutions == 0 || solved[1].Solution == "" || *solved[1].Elo != made[1].Elo {
			t.Errorf("%s: made %+v, but solved %+v", kind.Kind, made[1], solved[1])
		}
	}
}

func TestSolveGoesOnPastBadLines(t *testing.T) {
	input := "\ufeff# remark\r\n2x2:1/1/1/1\r\n\r\n2x2:1/1\r\n" + strings.Repeat("9", 3*puzzle.MaxText) + "\r\n2x2:2/2/1/1\r\n2x1:1//1\tremark"
	status, stdout, _ := runOffline(t, input, "puzzle", "solve", "nonogram", "-")
	want := "several\t1001\nerror\tline 4: The text describes 2 cells or clues, but the board needs 4.\n" +
		"error\tline 5: " + puzzle.ErrTooLong.Error() + "\nnone\none\t10\n"
	if status != 1 || stdout != want {
		t.Errorf("status %d, and:\n%s", status, stdout)
	}
}

func TestSolveTakesAWholeNonogramFile(t *testing.T) {
	status, stdout, _ := runOffline(t, "width 2\nheight 2\nrows\n2\n\ncolumns\n1\n1\n", "puzzle", "solve", "nonogram", "-")
	if status != 0 || stdout != "one\t1100\n" {
		t.Errorf("status %d, and:\n%s", status, stdout)
	}
}

func TestPuzzleCommandsSayWhatTheyRefuse(t *testing.T) {
	for args, want := range map[string]string{
		"generate sudoku --elo 3001": "from 0 to 3000", "generate sudoku --elo=-1": "from 0 to 3000",
		"generate sudoku --preset tiny": "beginner, easy", "generate sudoku --count 0": "at least 1", "generate kakuro": "Choose from",
		"generate sudoku --elo 5 --preset easy": "together", "solve sudoku missing.txt": "missing.txt", "solve sudoku -": "no puzzle",
	} {
		status, stdout, stderr := runOffline(t, "", strings.Fields("puzzle "+args+" --json")...)
		if status == 0 || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, and:\n%s%s", args, status, stdout, stderr)
		}
	}
}

func BenchmarkSolveRatedSudoku(b *testing.B) {
	text, err := os.ReadFile(filepath.Join(os.Getenv("PARLOR_CORPUS"), "puzzles", "sudoku-rated.txt"))
	if err != nil {
		b.Skip(err)
	}
	input := strings.Repeat(string(text), 20)
	for b.Loop() {
		if Main(b.Context(), strings.Fields("puzzle solve sudoku - --json"), strings.NewReader(input), io.Discard, io.Discard) != 0 {
			b.Fatal("a puzzle was refused")
		}
	}
	b.ReportMetric(float64(b.N*strings.Count(input, "\n"))/b.Elapsed().Seconds(), "puzzles/s")
}
