package tiles_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"parlor/engine"
	"parlor/engine/tiles"
)

func Example() {
	// Start and Settle would deal at random; a log can name the racks instead.
	match, err := tiles.New().Replay(engine.Setup{}, []engine.Line{
		{Seat: engine.House, Text: "draw 0 ?ACEHRT"},
		{Seat: engine.House, Text: "draw 1 AEINOST"},
	})
	if err != nil {
		log.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))

	_, err = match.Play(engine.Move{Seat: 0, Text: "play 8D CHTEA"}, random)
	fmt.Println(err)

	match, err = match.Play(engine.Move{Seat: 0, Text: "play 8D CHeAT"}, random)
	if err != nil {
		log.Fatal(err)
	}
	view := match.View(1).(tiles.View)
	fmt.Println(view.Board[7], view.Players[0].Score, view.Rack)
	// Output:
	// CHTEA is not in the word list.
	// ...CHeAT....... 24 AEINOST
}
