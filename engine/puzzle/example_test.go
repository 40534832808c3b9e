package puzzle_test

import (
	"context"
	"fmt"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/nonogram"
)

func Example() {
	heart, err := nonogram.Kind().Read("5x5:2/4/4/4/2/1.1/5/5/3/1")
	if err != nil {
		panic(err)
	}
	solutions, _ := puzzle.Solve(context.Background(), heart)
	hint, _ := puzzle.Hint(heart, heart.Start(), solutions[0])
	fmt.Println(len(solutions), heart.Answer(solutions[0]))
	fmt.Println(hint.Why.Key, hint.Lit)
	// Output:
	// 1 0101011111111110111000100
	// puzzle.nonogram.hint.complete [5 6 7 8 9]
}
