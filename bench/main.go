// Bench measures a real Parlor process, which it builds and runs on loopback,
// by playing real games against it. It reads /proc, so it needs Linux.
//
//	go run ./bench [-seconds N] [SCENARIO...]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// bench is what the scenarios share.
type bench struct {
	binary, scratch string
	// window is how long a measurement lasts.
	window time.Duration
}

type scenario struct {
	name string
	run  func(*bench) error
}

func main() {
	log.SetFlags(0)
	seconds := flag.Int("seconds", 10, "how long each measurement lasts")
	binary := flag.String("binary", "", "a built parlor; without it, this checkout is built")
	flag.Parse()
	if err := run(*binary, time.Duration(*seconds)*time.Second, flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(binary string, window time.Duration, names []string) error {
	scenarios := []scenario{
		{"party", (*bench).party}, {"arrivals", (*bench).arrivals},
		{"moves", (*bench).moves}, {"seats", (*bench).seats}, {"crowd", (*bench).crowd}, {"busy", (*bench).busy},
		{"night", (*bench).night}, {"history", (*bench).history}, {"tiles", (*bench).tiles},
		{"sudoku", (*bench).sudoku}, {"ranking", (*bench).ranking}, {"visits", (*bench).visits},
		{"idle", (*bench).idle}, {"answers", (*bench).answers},
		{"greed", (*bench).greed},
		{"soak", (*bench).soak},
	}
	if len(names) == 0 {
		// The soak is only worth its name with a long window.
		for _, s := range scenarios[:len(scenarios)-1] {
			names = append(names, s.name)
		}
	}
	scratch, err := os.MkdirTemp("", "parlor-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if binary == "" {
		binary = filepath.Join(scratch, "parlor")
		if output, err := exec.Command("go", "build", "-gcflags=./views/...=-l", "-ldflags=-s -w", "-o", binary, ".").CombinedOutput(); err != nil {
			return fmt.Errorf("cannot build: %w\n%s", err, output)
		}
	}
	for _, name := range names {
		i := slices.IndexFunc(scenarios, func(s scenario) bool { return s.name == name })
		if i < 0 {
			return fmt.Errorf("there is no scenario %q", name)
		}
		fmt.Println("==", name)
		if err := scenarios[i].run(&bench{binary: binary, scratch: scratch, window: window}); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
