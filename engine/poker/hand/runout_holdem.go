package hand

import (
	"math/bits"

	"parlor/engine/poker/card"
	"parlor/engine/poker/rank"
)

// holdemBoards goes through as many as 1.7 million boards by table look-ups.
type holdemBoards struct {
	*runout
	table *rank.Sevens
	keys  []rank.Key
	// alone counts the boards that each player wins outright.
	alone []int
}

func (r *runout) everyHoldemBoard(deck card.List) {
	board := len(r.tally)
	b := holdemBoards{runout: r, table: rank.SevenCards(), keys: make([]rank.Key, board+1), alone: make([]int, board)}
	for i, pile := range r.piles {
		for _, c := range pile.List() {
			b.keys[i] += b.table.Key(c)
		}
	}
	if r.lacking[board] == 0 {
		r.judge()
		return
	}
	b.extend(deck, b.keys[board], r.piles[board], r.lacking[board])
	for player, wins := range b.alone {
		r.count(player, 1, float64(wins))
	}
}

func (b *holdemBoards) extend(deck card.List, key rank.Key, board card.Set, lacking int) {
	if lacking > 1 {
		for i, c := range deck {
			b.extend(deck[i+1:], key+b.table.Key(c), board.With(c), lacking-1)
		}
		return
	}
	b.trials += float64(len(deck))
	table, keys, holes := b.table, b.keys[:len(b.alone)], b.piles[:len(b.alone)]
	for _, c := range deck {
		key, board := key+table.Key(c), board.With(c)
		var best rank.Value
		var winners uint32
		for i, hole := range keys {
			value := table.Summed(key+hole, board|holes[i])
			if value > best {
				winners = 0
			}
			if value >= best {
				winners |= 1 << (i & 31)
			}
			best = max(best, value)
		}
		if winners&(winners-1) == 0 {
			b.alone[bits.TrailingZeros32(winners)]++
			continue
		}
		for share := 1 / float64(bits.OnesCount32(winners)); winners != 0; winners &= winners - 1 {
			b.count(bits.TrailingZeros32(winners), share, 1)
		}
	}
}
