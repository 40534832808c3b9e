package duel_test

import (
	"context"
	"fmt"

	"parlor/engine"
	"parlor/engine/duel"
)

func Example() {
	const ipuz = `{"dimensions": {"width": 3, "height": 2}, "puzzle": [[1, 0, 0], [0, "#", "#"]],
		"solution": [["O", "A", "K"], ["X", "#", "#"]], "clues": {"Across": [[1, "Acorn's tree"]], "Down": [[1, "Yoked animal"]]}}`
	match, _ := duel.New().Start(engine.Setup{Options: engine.Options{"crossword": ipuz}})
	grid, _ := match.Roll(context.Background(), nil)
	match, _ = match.Apply(engine.Line{Seat: engine.House, Text: grid})

	match, _ = match.Play(engine.Move{Seat: 0, Text: "answer 1D OX"}, nil)
	word := match.View(1).(duel.View).Words[0]
	fmt.Println(word.Clue, "gains", word.Gain, "and takes", word.Takes)

	match, _ = match.Play(engine.Move{Seat: 1, Text: "answer 1A OAK"}, nil)
	fmt.Println(match.Over(), match.Result().Scores())
	// Output:
	// Acorn's tree gains 3 and takes 1
	// true [1 3]
}
