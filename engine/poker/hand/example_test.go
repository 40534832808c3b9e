package hand_test

import (
	"fmt"
	"math/rand/v2"

	"parlor/engine/poker/hand"
)

func headsUp() *hand.Hand {
	h, _ := hand.New(hand.Setup{
		Variant:  hand.Variant{Game: hand.Holdem, Limit: hand.NoLimit},
		SmallBet: 20,
		Players:  []hand.Entry{{Stack: 1000, Blind: 20}, {Stack: 600, Blind: 10}},
	})
	return h
}

func Example() {
	h, _ := headsUp().Play("d dh p1 AcAd", "d dh p2 KhKs", "p2 cbr 100")

	_, err := h.Play("p1 cbr 150")
	fmt.Println(err)

	h, _ = h.Play("p1 cbr 1000", "p2 cc", "p1 sm -", "p2 sm -")
	fmt.Printf("%.1f%%\n", 100*h.Chances()[0].Equity)

	h, _ = h.Play("d db Kd7c2h", "d db 9s", "d db 9d")
	for _, award := range h.Pots()[0].Awards {
		fmt.Printf("p%d wins %d with %v\n", award.Player+1, award.Amount, award.Hand)
	}
	// Output:
	// You can raise to between 180 and 1000.
	// 81.3%
	// p2 wins 1200 with a full house, Kings full of Nines
}

func ExampleHand_For() {
	h, _ := headsUp().Play("d dh p1 AcAd", "d dh p2 KhKs", "p2 cc")
	for _, action := range h.For(1).Actions() {
		fmt.Println(action)
	}
	// Output:
	// d dh p1 ????
	// d dh p2 KhKs
	// p2 cc
}

func ExampleHand_Deal() {
	h, random := headsUp(), rand.New(rand.NewPCG(1, 2))
	for !h.Over() {
		action := h.Default()
		if h.Turn().Phase == hand.Dealing {
			action = h.Deal(random)
		}
		h, _ = h.Apply(action)
	}
	fmt.Println(h.Last(), h.Player(0).Net())
	// Output: p2 f 10
}
