package duel_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"parlor/engine"
	"parlor/engine/duel"
)

const ipuz = `{"title": "Farm", "dimensions": {"width": 3, "height": 2},
	"puzzle": [[1, 0, 0], [0, "#", "#"]], "solution": [["O", "A", "K"], ["X", "#", "#"]],
	"clues": {"Across": [[1, "Acorn's tree"]], "Down": [[1, "Yoked animal"]]}}`

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func Example() {
	match := must(duel.New().Start(engine.Setup{Options: engine.Options{"crossword": ipuz}}))
	// Without a file, Roll generates a grid from the source of chance that it is given.
	grid := must(match.Roll(context.Background(), nil))
	match = must(match.Apply(engine.Line{Seat: engine.House, Text: grid}))

	match = must(match.Play(engine.Move{Seat: 0, Text: "answer 1D OX"}, nil))
	word := match.View(1).(duel.View).Words[0]
	fmt.Println(word.Clue, "gains", word.Gain, "and takes", word.Takes)

	match = must(match.Play(engine.Move{Seat: 1, Text: "answer 1A OAK"}, nil))
	fmt.Println(match.Over(), match.Result().Scores())
	// Output:
	// Acorn's tree gains 3 and takes 1
	// true [1 3]
}

func ExamplePreview() {
	game := duel.New()
	match := must(game.Start(engine.Setup{Options: engine.Options{"crossword": ipuz}}))
	match = must(match.Apply(engine.Line{Seat: engine.House, Text: must(match.Roll(context.Background(), nil))}))
	match = must(match.Play(engine.Move{Seat: 0, Text: "answer 1D OX"}, nil))

	preview := game.Preview(match.View(1), "0=E 1=L 2=M").(duel.Preview)
	fmt.Println(preview.Collisions, preview.Answers)
	// Output: map[0:E] [answer 1A OLM]
}

func ExampleInspect() {
	fmt.Println(duel.Inspect(strings.NewReader(ipuz)))
	fmt.Println(duel.Inspect(strings.NewReader(strings.Replace(ipuz, "Down", "Diagonal", 1))))
	// Output:
	// {Farm 3 2 2} <nil>
	// {Farm 3 2 2} This puzzle has “Diagonal” clues. Only Across and Down can be played.
}
