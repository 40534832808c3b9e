package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
)

// onOneCore runs a command to its end, and returns its output and its processor time in seconds.
func onOneCore(input []byte, name string, args ...string) (output []byte, seconds float64, err error) {
	command := exec.Command(name, args...)
	command.Stdin, command.Stderr, command.Env = bytes.NewReader(input), os.Stderr, append(os.Environ(), "GOMAXPROCS=1")
	if output, err = command.Output(); err != nil {
		return nil, 0, fmt.Errorf("%s: %w", name, err)
	}
	return output, (command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds(), nil
}

// tiles has two hard bots play each other, the program's start included.
func (b *bench) tiles() error {
	games := int(200 * b.window.Seconds())
	output, seconds, err := onOneCore(nil, b.binary, "simulate", "tiles", "--bots", "hard,hard", "--games", strconv.Itoa(games), "--json")
	if err != nil {
		return err
	}
	var report struct{ Mean [2]float64 }
	if err := json.Unmarshal(output, &report); err != nil {
		return err
	}
	fmt.Printf("%.0f games a CPU-second, averaging %.1f, of %d\n", float64(games)/seconds, (report.Mean[0]+report.Mean[1])/2, games)
	return nil
}

var sudokuLine = regexp.MustCompile(`(?m)^[0-9.]{81}`)

// sudoku solves the public lists in PARLOR_CORPUS, and proves each solution the only one, beside qqwing.
func (b *bench) sudoku() error {
	for _, name := range []string{"sudoku-rated.txt", "sudoku-hardest.txt"} {
		list, err := os.ReadFile(filepath.Join(os.Getenv("PARLOR_CORPUS"), "puzzles", name))
		if _, absent := exec.LookPath("qqwing"); err != nil || absent != nil {
			fmt.Println("not measured: this needs qqwing, and", name, "under PARLOR_CORPUS")
			continue
		}
		puzzles := sudokuLine.FindAll(list, -1)
		once := append(bytes.Join(puzzles, []byte("\n")), '\n')
		_, theirs, err := onOneCore(bytes.Repeat(once, 2), "qqwing", "--solve", "--count-solutions", "--one-line")
		if err != nil {
			return err
		}
		_, ours, err := onOneCore(bytes.Repeat(once, 100), b.binary, "puzzle", "solve", "sudoku", "-", "--json")
		if err != nil {
			return err
		}
		ourRate, theirRate := float64(100*len(puzzles))/ours, float64(2*len(puzzles))/theirs
		fmt.Printf("%s: %.0f a CPU-second; qqwing %.0f; %.0f times\n", name, ourRate, theirRate, ourRate/theirRate)
	}
	return nil
}

func (b *bench) ranking() error { return b.goBenchmark("./engine/poker/rank", "SevenCards", "3s") }

func (b *bench) visits() error { return b.goBenchmark("./e2e/...", "Visit|Start|Thirty", "7x") }

func (b *bench) idle() error { return b.goBenchmark("./e2e/hosting", "Idle", "1x") }

var benchmarkLine = regexp.MustCompile(`(?m)^Benchmark.*\n`)

func (b *bench) goBenchmark(folder, pattern, length string) error {
	command := exec.Command("go", "test", "-p", "1", folder, "-run", "^$", "-bench", pattern, "-benchtime", length)
	command.Env = append(os.Environ(), "PARLOR_BINARY="+b.binary)
	output, err := command.CombinedOutput()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	fmt.Printf("%s", bytes.Join(benchmarkLine.FindAll(output, -1), nil))
	return nil
}
