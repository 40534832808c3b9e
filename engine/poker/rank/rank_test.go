package rank

import (
	"maps"
	"math/rand/v2"
	"testing"

	"parlor/engine/poker/card"
)

func set(cards string) card.Set { return card.MustParse(cards).Set() }

func eachHand(deck card.Set, size int, taken card.Set, visit func(card.Set)) {
	if size == 0 {
		visit(taken)
	}
	for ; size > 0 && deck != 0; deck &= deck - 1 {
		eachHand(deck&(deck-1), size-1, taken|deck&-deck, visit)
	}
}

func TestDistinctValuesOfEachRanking(t *testing.T) {
	for _, c := range []struct {
		ranking    Ranking
		deck       card.Set
		size, want int
	}{
		{High, card.FullDeck, 5, 7462},
		{DeuceToSeven, card.FullDeck, 5, 7462},
		{AceToFive, card.FullDeck, 5, 6175},
		{EightOrBetter, card.FullDeck, 5, 56 + 1}, // and no low
		{ShortDeck, card.ShortDeck, 5, 1404},
		{Badugi, card.FullDeck, 4, 1092},
	} {
		values := map[Value]bool{}
		eachHand(c.deck, c.size, 0, func(cards card.Set) { values[c.ranking.Value(cards)] = true })
		if len(values) != c.want {
			t.Errorf("ranking %d has %d values, want %d", c.ranking, len(values), c.want)
		}
	}
}

func TestShortDeckCounts(t *testing.T) {
	counts := map[Category]int{}
	eachHand(card.ShortDeck, 5, 0, func(cards card.Set) { counts[ShortDeck.Category(ShortDeck.Value(cards))]++ })
	want := map[Category]int{
		HighCard: 122_400, Pair: 193_536, TwoPair: 36_288, Trips: 16_128, Straight: 6120,
		FullHouse: 1728, Flush: 480, Quads: 288, StraightFlush: 20, RoyalFlush: 4,
	}
	if !maps.Equal(counts, want) {
		t.Error(counts)
	}
}

func randomSevens(deck card.Set, count int) [][7]card.Card {
	random, cards := rand.New(rand.NewPCG(1, 2)), deck.List()
	hands := make([][7]card.Card, count)
	for i := range hands {
		for a := range 7 {
			b := a + random.IntN(len(cards)-a)
			cards[a], cards[b] = cards[b], cards[a]
		}
		hands[i] = [7]card.Card(cards)
	}
	return hands
}

func TestSevenCardsAreWorthTheirBestFive(t *testing.T) {
	for ranking, deck := range map[Ranking]card.Set{High: card.FullDeck, ShortDeck: card.ShortDeck, AceToFive: card.FullDeck, EightOrBetter: card.FullDeck} {
		for _, seven := range randomSevens(deck, 20_000) {
			cards := card.List(seven[:]).Set()
			var best Value
			eachHand(cards, 5, 0, func(five card.Set) { best = max(best, ranking.Value(five)) })
			if ranking.Value(cards) != best || ranking.Value(ranking.Best(cards).Cards.Set()) != best {
				t.Fatalf("ranking %d misjudges %v", ranking, cards.List())
			}
		}
	}
}

func TestOrderAndNames(t *testing.T) {
	for ranking, bestFirst := range map[Ranking][][2]string{
		High: {
			{"AsKsQsJsTs", "a Royal Flush"}, {"5d4d3d2dAd", "a straight flush, Ace to Five"}, {"6c6d6h6s2c", "four of a kind, Sixes"},
			{"2c2d2hAcAs", "a full house, Deuces full of Aces"}, {"7h5h4h3h2h", "a flush, Seven high"},
			{"6c5d4h3s2c", "a straight, Deuce to Six"}, {"5c4d3h2sAc", "a straight, Ace to Five"}, {"9c9d9hAsKc", "three of a kind, Nines"},
			{"3c3d2h2sAc", "two pair, Threes and Deuces"}, {"AcAdKhQsJc", "a pair of Aces"}, {"AcKdQhJs9c", "high card Ace"},
		},
		ShortDeck: {
			{"Jh9h8h7h6h", "a flush, Jack high"}, {"AcAdAhKcKs", "a full house, Aces full of Kings"},
			{"Tc9d8h7s6c", "a straight, Six to Ten"}, {"9c8d7h6sAc", "a straight, Ace to Nine"}, {"AcAdAhKsQc", "three of a kind, Aces"},
		},
		AceToFive: {{"5c4c3c2cAc", "5-4-3-2-A low"}, {"KcQdJhTs9c", "K-Q-J-T-9 low"}, {"AcAd4h3s2c", "a pair of Aces"}, {"2c2d4h3sAc", "a pair of Deuces"}},
		DeuceToSeven: {
			{"7c5d4h3s2c", "7-5-4-3-2 low"}, {"KcQdJhTs8c", "K-Q-J-T-8 low"}, {"Ac5d4h3s2c", "A-5-4-3-2 low"},
			{"2c2d5h4s3c", "a pair of Deuces"}, {"6c5d4h3s2c", "a straight, Deuce to Six"}, {"7c5c4c3c2c", "a flush, Seven high"},
		},
		Badugi: {{"4c3d2hAs", "4-3-2-A badugi"}, {"KcQdJhTs", "K-Q-J-T badugi"}, {"3c2dAh", "3-2-A three-card"}, {"2cAd", "2-A two-card"}, {"Ac", "A one-card"}},
	} {
		above := ^Value(0)
		for _, c := range bestFirst {
			made := ranking.Best(set(c[0]))
			if made.Value >= above || made.String() != c[1] || made.Cards.String() != c[0] {
				t.Errorf("%s is %v, %v; is it below the hand before? %v", c[0], made.Cards, made, made.Value < above)
			}
			above = made.Value
		}
	}
}

func TestOmahaTakesExactlyTwoFromTheHand(t *testing.T) {
	for _, c := range []struct {
		ranking           Ranking
		hole, board, want string
	}{
		{High, "AhKcQd2s", "3h6h8h9hJc", "high card Ace"},
		{High, "AhAcAdAs", "3h6h8c9hJc", "a pair of Aces"},
		{High, "KcQd4s2s", "9h9c9d9sJc", "three of a kind, Nines"},
		{EightOrBetter, "AhKcQdJs", "2h3c4d5s6c", "no hand"},
		{EightOrBetter, "Ah2c3d4s", "5h6cKdQsJc", "no hand"},
		{EightOrBetter, "Ah2c3dKs", "Ac7c8dQsJc", "8-7-3-2-A low"},
	} {
		if got := c.ranking.OmahaBest(set(c.hole), set(c.board)).String(); got != c.want {
			t.Errorf("%s on %s: %s", c.hole, c.board, got)
		}
	}
}
