package bluff_test

import (
	"fmt"
	"math/rand/v2"

	"parlor/engine"
	"parlor/engine/bluff"
)

func Example() {
	random := rand.New(rand.NewPCG(1, 2))
	game := bluff.New()
	options, _ := game.ParseOptions(map[string]string{"words": "Zarf: a holder for a hot cup"})
	match, _ := game.Start(engine.Setup{Options: options})
	for seat := range engine.Seat(3) {
		match, _ = match.Join(seat, 0, random)
	}
	match, _ = match.Play(engine.Move{Seat: 1, Text: "write A Persian goat!"}, random)
	view := match.View(1).(bluff.View)
	fmt.Println(view.Word, "=", view.Answer)
	// Output: zarf = a persian goat
}
