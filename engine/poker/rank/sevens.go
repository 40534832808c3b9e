package rank

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"

	"parlor/engine/poker/card"
)

// Sevens ranks seven-card hands by [High] from tables, for work that ranks
// millions. Get it with [SevenCards].
type Sevens struct {
	keys    [256]Key
	shifts  [1 << bucketBits]uint16
	values  [1 << 16]Value
	flushes [1 << rankBits]Value
}

// Key stands for some cards. Keys add up, so that a board is summed only once
// for all players. The low bits count each suit, and the rest hash the ranks.
type Key uint64

const (
	bucketBits = 14
	// With three added, a suit's count reaches its top bit at five cards.
	suitHeadStart Key = 0x3333
	suitOverflow  Key = 0x8888
)

func (k Key) flushes() bool { return (k+suitHeadStart)&suitOverflow != 0 }
func (k Key) bucket() Key   { return k >> (64 - bucketBits) }
func (k Key) slot() uint16  { return uint16(k >> 16) }

var sevens = sync.OnceValue(func() *Sevens {
	for seed := uint64(0); ; seed++ {
		if table := new(Sevens); table.build(seed) {
			return table
		}
	}
})

// SevenCards returns the tables, which are built on first use and take 330 kB.
func SevenCards() *Sevens { return sevens() }

// Key returns the key of one card.
func (t *Sevens) Key(c card.Card) Key { return t.keys[c] }

// Value ranks seven different known cards.
func (t *Sevens) Value(cards *[7]card.Card) Value {
	key := t.sum(cards)
	if key.flushes() {
		bit := func(i int) card.Set { return 1 << (cards[i] & 63) }
		return t.flush(bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6))
	}
	return t.unsuited(key)
}

// Values ranks each hand into values, which must be as long. It saves the call
// for each hand, which is a quarter of what [Sevens.Value] costs.
func (t *Sevens) Values(values []Value, hands [][7]card.Card) {
	values = values[:len(hands)]
	for i := range hands {
		if key := t.sum(&hands[i]); key.flushes() {
			values[i] = t.Value(&hands[i])
		} else {
			values[i] = t.unsuited(key)
		}
	}
}

// Summed ranks seven cards, given the sum of their keys.
func (t *Sevens) Summed(key Key, cards card.Set) Value {
	if key.flushes() {
		return t.flush(cards)
	}
	return t.unsuited(key)
}

func (t *Sevens) sum(cards *[7]card.Card) Key {
	return t.keys[cards[0]] + t.keys[cards[1]] + t.keys[cards[2]] + t.keys[cards[3]] +
		t.keys[cards[4]] + t.keys[cards[5]] + t.keys[cards[6]]
}

func (t *Sevens) unsuited(key Key) Value { return t.values[key.slot()+t.shifts[key.bucket()]] }

func (t *Sevens) flush(cards card.Set) Value {
	return t.flushes[cards&allRanks] | t.flushes[cards>>16&allRanks] |
		t.flushes[cards>>32&allRanks] | t.flushes[cards>>48&allRanks]
}

type entry struct {
	key   Key
	value Value
}

// build makes a perfect hash of the 49,205 ways to hold seven ranks: each
// bucket, fullest first, is shifted until it lands on free slots. It fails if
// the seed gives two hands of one bucket the same slot.
func (t *Sevens) build(seed uint64) bool {
	random := rand.NewPCG(seed, 0)
	for rank := range card.Ace + 1 {
		hash := Key(random.Uint64()) << 16
		for suit := range card.Spades + 1 {
			t.keys[card.New(rank, suit)] = hash | 1<<(4*suit)
		}
	}
	for suited := range uint16(len(t.flushes)) {
		if count(suited) >= handSize {
			t.flushes[suited] = flush(suited, fiveHigh)
		}
	}
	buckets := make([][]entry, len(t.shifts))
	t.gather(buckets, 0, 0, card.Two)
	slices.SortFunc(buckets, func(a, b []entry) int { return cmp.Compare(len(b), len(a)) })
	for _, bucket := range buckets {
		if len(bucket) > 0 && !t.place(bucket) {
			return false
		}
	}
	return true
}

// gather deals the suits in rotation, so that no hand is a flush.
func (t *Sevens) gather(buckets [][]entry, key Key, cards card.Set, from card.Rank) {
	if cards.Len() == 7 {
		buckets[key.bucket()] = append(buckets[key.bucket()], entry{key, high(cards, fiveHigh)})
		return
	}
	for rank := from; rank <= card.Ace; rank++ {
		if next := card.New(rank, card.Suit(cards.Len()%4)); !cards.Has(next) {
			t.gather(buckets, key+t.keys[next], cards.With(next), rank)
		}
	}
}

func (t *Sevens) place(bucket []entry) bool {
	var shift uint16
	taken := func(e entry) bool { return t.values[e.key.slot()+shift] != 0 }
	for slices.ContainsFunc(bucket, taken) {
		if shift++; shift == 0 {
			return false
		}
	}
	t.shifts[bucket[0].key.bucket()] = shift
	for _, e := range bucket {
		if taken(e) {
			return false
		}
		t.values[e.key.slot()+shift] = e.value
	}
	return true
}
