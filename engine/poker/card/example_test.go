package card_test

import (
	"fmt"

	"parlor/engine/poker/card"
)

func Example() {
	cards, _ := card.Parse("as 10h ??")
	fmt.Println(cards, cards[1].Rank(), cards[2].Known())
	fmt.Println((card.FullDeck &^ cards.Set()).Len(), "cards are unseen")
	// Output:
	// AsTh?? T false
	// 50 cards are unseen
}
