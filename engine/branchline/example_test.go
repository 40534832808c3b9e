package branchline_test

import (
	"fmt"
	"math/rand/v2"

	"parlor/engine"
	"parlor/engine/branchline"
)

// The guided game's first round: two tank cars are unloaded, and a train is begun.
func Example() {
	random := rand.New(rand.NewPCG(1, 2))
	match, _ := branchline.New().Start(engine.Setup{Options: engine.Options{"seats": "1", "guide": "true"}})
	match, _ = match.Settle(0, random)
	for _, move := range []string{
		"take 2", "shift", "pull in 3",
		"pull mine 1\npull in 2\nrun west\npull depot 1\ndrop out 2\ndrop fuel 2\nend",
	} {
		var err error
		if match, err = match.Play(engine.Move{Seat: 0, Text: move}, random); err != nil {
			fmt.Println(err)
		}
	}
	own := match.View(0).(branchline.View).Players[0]
	fmt.Println(own.Town.Tracks[branchline.Out], own.Town.Tracks[branchline.Fuel], own.Score)
	// Output:
	// Too few cars: that track has 2, and this needs 3.
	// HC TT 2
}

// A draft shows where some switching would lead, before it is played.
func ExamplePreview() {
	game, random := branchline.New(), rand.New(rand.NewPCG(1, 2))
	match, _ := game.Start(engine.Setup{Options: engine.Options{"seats": "1", "guide": "true"}})
	match, _ = match.Settle(0, random)
	match, _ = match.Play(engine.Move{Seat: 0, Text: "take 2\nshift"}, random)
	preview := game.Preview(match.View(0), "pull in 2\nrun west\ndrop fuel 2").(branchline.Preview)
	fmt.Println(preview.Town.Tracks[branchline.Fuel], "would score", preview.Loads, "with", preview.Moves, "Moves left")
	// Output: tt would score 2 with 3 Moves left
}
