package hand

import (
	"math/rand/v2"
	"slices"

	"parlor/engine/poker/card"
	"parlor/engine/poker/rank"
)

// effort is about how many hands are ranked for one answer.
const effort = 700_000

// runout plays out the missing cards. Its last pile is the board.
type runout struct {
	game    *description
	piles   []card.Set
	lacking []int
	values  []rank.Value
	shares  []float64
	tally   []Chance
	trials  float64
}

func (r *runout) chances(deck card.Set) []Chance {
	players := len(r.piles) - 1
	r.values, r.shares, r.tally = make([]rank.Value, players), make([]float64, players), make([]Chance, players)
	r.play(deck.List())
	for i, sum := range r.tally {
		r.tally[i] = Chance{Win: sum.Win / r.trials, Tie: sum.Tie / r.trials, Equity: sum.Equity / r.trials}
	}
	return r.tally
}

func (r *runout) play(deck card.List) {
	board := len(r.tally)
	ways, left := 1.0, len(deck)
	for _, lacking := range r.lacking {
		left -= lacking
	}
	if left < 0 { // stud's last card will be shared
		for i := range board {
			r.lacking[i]--
		}
		r.lacking[board]++
	}
	left = len(deck)
	for _, lacking := range r.lacking {
		for taken := range lacking {
			ways, left = ways*float64(left)/float64(taken+1), left-1
		}
	}
	switch trials := effort / (board * r.game.cost()); {
	case r.game == descriptions[Holdem] && slices.Max(r.lacking[:board]) == 0:
		r.everyHoldemBoard(deck)
	case ways <= float64(trials):
		r.every(deck.Set(), deck.Set(), 0, r.lacking[0])
	default:
		r.sample(deck, trials)
	}
}

// cost is about how many plain hands could be ranked in the time of one of this game's.
func (d *description) cost() int {
	if hole := d.holeCards(); d.twoFromHole {
		return hole * (hole - 1) / 2 * 10
	}
	if d.rankings[0] == rank.AceToFive || d.rankings[0] == rank.Badugi {
		return 6
	}
	return 3 * len(d.rankings)
}

// every gives a pile each choice of the cards that it lacks, then the next pile.
func (r *runout) every(deck, choices card.Set, pile, lacking int) {
	switch {
	case lacking > 0:
		for ; choices != 0; choices &= choices - 1 {
			next := choices & -choices
			r.piles[pile] ^= next
			r.every(deck^next, choices^next, pile, lacking-1)
			r.piles[pile] ^= next
		}
	case pile+1 < len(r.piles):
		r.every(deck, deck, pile+1, r.lacking[pile+1])
	default:
		r.judge()
	}
}

func (r *runout) sample(deck card.List, trials int) {
	random := rand.New(rand.NewPCG(uint64(deck.Set()), 0))
	held := slices.Clone(r.piles)
	for range trials {
		dealt := 0
		for pile, lacking := range r.lacking {
			r.piles[pile] = held[pile]
			for range lacking {
				j := dealt + random.IntN(len(deck)-dealt)
				deck[dealt], deck[j] = deck[j], deck[dealt]
				r.piles[pile] = r.piles[pile].With(deck[dealt])
				dealt++
			}
		}
		r.judge()
	}
}

func (r *runout) judge() {
	clear(r.shares)
	sides := 0.0
	for side, ranking := range r.game.rankings {
		var best rank.Value
		var winners float64
		for i := range r.values {
			r.values[i] = r.game.value(ranking, r.piles[i], r.piles[len(r.values)])
			if r.values[i] > best {
				best, winners = r.values[i], 0
			}
			if r.values[i] == best {
				winners++
			}
		}
		if best == 0 && side > 0 {
			break
		}
		sides++
		for i, value := range r.values {
			if value == best {
				r.shares[i] += 1 / winners
			}
		}
	}
	for i, share := range r.shares {
		r.count(i, share/sides, 1)
	}
	r.trials++
}

func (r *runout) count(player int, share, times float64) {
	sum := &r.tally[player]
	sum.Equity += share * times
	if share == 1 {
		sum.Win += times
	} else if share > 0 {
		sum.Tie += times
	}
}
