// Package pairing hands out the short codes that televisions show, and slows
// the guessing of them. No code is stored: after a restart a set shows a new one.
package pairing

import (
	"crypto/rand"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"sync"
	"time"

	"parlor/engine"
	"parlor/internal/store"
	"parlor/server/internal/limit"
)

const (
	// life is how long a code outlasts the last time that its set asked for it.
	life        = 5 * time.Minute
	mostWaiting = 1000
	// freeGuesses allows for slips of the thumb; after them comes one try in every guessEvery.
	freeGuesses = 5
	guessEvery  = time.Minute
)

var (
	errWrongCode = engine.NewError(engine.NotFound, "wrong-tv-code", "No TV shows that code. Check the six digits on its screen.")
	errGuessing  = engine.NewError(engine.TooOften, "too-many-guesses", "Too many wrong codes. Wait a minute and try again.")
	errManySets  = engine.NewError(engine.TooOften, "too-many-tvs", "Too many TVs are waiting to be paired. Try again in a few minutes.")
)

// Desk knows which television shows which code.
type Desk struct {
	mu      sync.Mutex
	waiting map[store.TokenHash]offer
	guesses *limit.Rate
	// newSets keeps one address from using up the codes.
	newSets *limit.Rate
}

type offer struct {
	code  string
	asked time.Time
}

// NewDesk returns a desk at which no television waits.
func NewDesk() *Desk {
	return &Desk{waiting: map[store.TokenHash]offer{}, guesses: limit.NewRate(freeGuesses, guessEvery), newSets: limit.NewRate(30, 30*time.Second)}
}

// Code returns the six digits for a television at an address to show.
func (d *Desk) Code(set store.TokenHash, address string) (string, error) {
	d.lock()
	defer d.mu.Unlock()
	code := d.waiting[set].code
	if code == "" && (len(d.waiting) >= mostWaiting || !d.newSets.Allow(address)) {
		return "", errManySets
	}
	for code == "" {
		number, _ := rand.Int(rand.Reader, big.NewInt(1_000_000)) // It never fails.
		code = fmt.Sprintf("%06d", number)
		if _, taken := d.find(code); taken {
			code = ""
		}
	}
	d.waiting[set] = offer{code: code, asked: time.Now()}
	return code, nil
}

// Take spends a typed code, and returns its television. A wrong one counts against every key.
func (d *Desk) Take(typed string, keys ...string) (store.TokenHash, error) {
	d.lock()
	defer d.mu.Unlock()
	if slices.ContainsFunc(keys, d.guesses.Spent) {
		return store.TokenHash{}, errGuessing
	}
	set, found := d.find(strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return r < '0' || r > '9' }), ""))
	if !found {
		for _, key := range keys {
			d.guesses.Allow(key)
		}
		return set, errWrongCode
	}
	delete(d.waiting, set)
	return set, nil
}

// lock also drops the codes that no set shows any more.
func (d *Desk) lock() {
	d.mu.Lock()
	maps.DeleteFunc(d.waiting, func(_ store.TokenHash, o offer) bool { return time.Since(o.asked) > life })
}

func (d *Desk) find(code string) (store.TokenHash, bool) {
	for set, offer := range d.waiting {
		if offer.code == code {
			return set, true
		}
	}
	return store.TokenHash{}, false
}
