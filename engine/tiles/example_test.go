package tiles_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"strings"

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

func ExamplePreview() {
	game := tiles.New()
	match, err := game.Replay(engine.Setup{}, []engine.Line{
		{Seat: engine.House, Text: "draw 0 ?ACEHRT"},
		{Seat: engine.House, Text: "draw 1 AEINOST"},
	})
	if err != nil {
		log.Fatal(err)
	}
	preview := game.Preview(match.View(0), "H8=C I8=? J8=T").(tiles.Preview)
	fmt.Println(preview.Play.Score, preview.Problem)

	answer, err := game.Ask(match.View(0), "cwm")
	fmt.Println(answer.(tiles.Verdict).Valid, err)
	// Output:
	// 8 Choose a letter for the blank on I8.
	// true <nil>
}

func Example_gcg() {
	const file = "#player1 ann Ann\n#player2 bo Bo\n>ann: ACT 8H CAT +10 10\n>bo: S 8H ...S +7 7\n"
	gcg := tiles.New().Formats()[0]
	for reading := range gcg.Read(strings.NewReader(file), engine.ReadOptions{}) {
		fmt.Println(reading.Record.Players, reading.Result)
		fmt.Println(reading.Err)
	}
	// Output:
	// [Ann Bo] [10 6]
	// line 4: the file scores +7 for 8H CATS, but the rules give +6
}

func ExamplePremiumAt() {
	letter, word := tiles.PremiumAt(0, 0)
	fmt.Println(tiles.Points("en", 'Q') * letter * word)
	// Output: 30
}
