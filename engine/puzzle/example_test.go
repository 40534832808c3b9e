package puzzle_test

import (
	"context"
	"fmt"
	"log"

	"parlor/engine"
	"parlor/engine/puzzle"
)

func ExampleKinds_Read() {
	heart, err := puzzle.All().Read("nonogram", "5x5:2/4/4/4/2/1.1/5/5/3/1")
	if err != nil {
		log.Fatal(err)
	}
	solutions, answer, err := heart.Count(context.Background())
	fmt.Println(solutions, answer, err)
	// Output: 1 0101011111111110111000100 <nil>
}

func ExampleKind_Generate() {
	hashi, err := puzzle.All().Find("hashi")
	if err != nil {
		log.Fatal(err)
	}
	made, err := hashi.Generate(context.Background(), "spring", 500)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(made.Puzzle.Size())
	fmt.Println(made.Rating.Elo > 350 && made.Rating.Elo < 650)
	// Output:
	// 7 7
	// true
}

func ExamplePuzzle_Hint() {
	p, err := puzzle.All().Read("nonogram", "2x2:2/1/2/1")
	if err != nil {
		log.Fatal(err)
	}
	solutions, err := p.Solve(context.Background())
	if err != nil || len(solutions) == 0 {
		log.Fatal("unsolved: ", err)
	}
	for board := p.Start(); !p.Solved(board); {
		step, _ := p.Hint(board, solutions[0])
		fmt.Println(puzzle.SetMove(step.Entries...))
		board = p.After(board, step)
	}
	// Output:
	// set 0=1 1=1
	// set 2=1
}

func ExampleNew() {
	options := engine.Options{"kind": "nonogram", "puzzle": "2x2:2/1/2/1"}
	match, err := puzzle.New().Start(engine.Setup{Options: options})
	if err != nil {
		log.Fatal(err)
	}
	// The house opens the log with the puzzle, solved and rated.
	dealt, err := match.Roll(context.Background(), nil)
	if err == nil {
		match, err = match.Apply(engine.Line{Seat: engine.House, Text: dealt})
	}
	if err == nil {
		match, err = match.Play(engine.Move{Seat: 0, Text: "set 0=1 1=1 2=1"}, nil)
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(match.View(0).(puzzle.View).Seats[0].Outcome)
	// Output: solved
}
