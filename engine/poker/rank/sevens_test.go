package rank

import (
	"slices"
	"testing"

	"parlor/engine/poker/card"
)

func TestAllSevenCardHands(t *testing.T) {
	table, deck := SevenCards(), card.FullDeck.List()
	var categories [RoyalFlush + 1]int
	seen := make([]uint64, 1<<30/64) // a bit for each value
	var walk func(from, lacking int, key Key, cards card.Set)
	walk = func(from, lacking int, key Key, cards card.Set) {
		for i, c := range deck[from:] {
			if lacking > 1 {
				walk(from+i+1, lacking-1, key+table.Key(c), cards.With(c))
				continue
			}
			value := table.Summed(key+table.Key(c), cards.With(c))
			seen[value/64] |= 1 << (value % 64)
			categories[value>>tierShift]++
		}
	}
	walk(0, 7, 0, 0)
	want := [RoyalFlush + 1]int{
		HighCard: 23_294_460, Pair: 58_627_800, TwoPair: 31_433_400, Trips: 6_461_620, Straight: 6_180_020,
		Flush: 4_047_644, FullHouse: 3_473_184, Quads: 224_848, StraightFlush: 41_584,
	}
	distinct := 0
	for _, word := range seen {
		distinct += card.Set(word).Len()
	}
	if categories != want || distinct != 4824 {
		t.Errorf("%d values, in categories of %v", distinct, categories)
	}
}

func TestTheTablesAgreeWithThePlainRanking(t *testing.T) {
	// Two suits alone make a flush in most hands, and the short deck a full house in many.
	for _, deck := range []card.Set{card.FullDeck, card.FullDeck >> 32, card.ShortDeck} {
		table, hands := SevenCards(), randomSevens(deck, 100_000)
		values := make([]Value, len(hands))
		table.Values(values, hands)
		for i, seven := range hands {
			cards := card.List(seven[:]).Set()
			if want := High.Value(cards); values[i] != want || table.Value(&seven) != want || table.Summed(table.sum(&seven), cards) != want {
				t.Fatalf("the tables misjudge %v", cards.List())
			}
		}
	}
}

func BenchmarkSevenCards(b *testing.B) {
	table, hands, values := SevenCards(), randomSevens(card.FullDeck, 1<<20), make([]Value, 1024)
	run := func(name string, rank func([][7]card.Card)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for some := range slices.Chunk(hands, len(values)) {
					rank(some)
				}
			}
			b.ReportMetric(float64(b.N*len(hands))/b.Elapsed().Seconds()/1e6, "Mhands/s")
		})
	}
	run("Values", func(some [][7]card.Card) { table.Values(values, some) })
	run("Value", func(some [][7]card.Card) {
		for i := range some {
			values[i] = table.Value(&some[i])
		}
	})
}

func BenchmarkBuildTables(b *testing.B) {
	for b.Loop() {
		for seed := uint64(0); !new(Sevens).build(seed); seed++ {
			continue
		}
	}
}
