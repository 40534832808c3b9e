package poker_test

import (
	"fmt"
	"math/rand/v2"

	"parlor/engine"
	"parlor/engine/poker"
)

func must(match engine.Match, err error) engine.Match {
	if err != nil {
		panic(err)
	}
	return match
}

// Two sit down to pot-limit Omaha. The button raises, and the big blind folds.
func Example() {
	game, random := poker.New(), rand.New(rand.NewPCG(1, 2))
	match := must(game.Start(engine.Setup{Options: engine.Options{"variant": "PO", "seats": "2"}}))
	match = must(match.Join(0, 0, random))
	match = must(match.Join(1, 0, random))
	// A timer opens the hand.
	opening := match.Turns()[0]
	match = must(match.TimeOut(opening.Await, "", opening.Deadline, random))

	fmt.Printf("%q\n", game.Legal(match.View(0)))
	fmt.Println(match.View(0).(poker.View).Players[1].Cards)
	match = must(match.Play(engine.Move{Seat: 0, Text: "cbr 30"}, random))
	match = must(match.Play(engine.Move{Seat: 1, Text: "f"}, random))
	fmt.Println(match.Result().Scores())
	// Output:
	// ["f" "cc" "cbr 20" "cbr 30"]
	// ????????
	// [10 -10]
}

// Whoever leaves stays in the ledger, so that it adds up.
func ExampleView_Ledger() {
	random := rand.New(rand.NewPCG(1, 2))
	match := must(poker.New().Start(engine.Setup{}))
	match = must(must(match.Join(0, 0, random)).Join(1, 0, random))
	match = must(match.Play(engine.Move{Seat: 1, Text: "buyin 400"}, random))
	match = must(match.Play(engine.Move{Seat: 1, Text: "quit"}, random))
	for _, entry := range match.View(engine.Spectator).(poker.View).Ledger().Entries {
		fmt.Println(entry.Seat, entry.Bought, entry.Net, entry.Left)
	}
	// Output:
	// 0 1000 0 false
	// 1 400 0 true
}
