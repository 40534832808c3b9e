package web

import (
	"time"

	"parlor/engine"
	"parlor/server/internal/limit"
)

// Allowance is something that can be asked for only so often. Limits go by player
// first; those by address are generous, since fifty friends may share one.
type Allowance int

// The allowances of a player, and then those of an address.
const (
	Requests Allowance = iota
	NewTables
	Chat
	Exports

	addressRequests
	NewGuests
	Claims

	allowances
)

const mostStreams = 20_000

// ErrTooOften refuses whatever is past a limit.
var ErrTooOften = engine.NewError(engine.TooOften, "too-often", "That is too much at once. Wait a moment and try again.")

// limits that are nil allow everything.
type limits struct {
	rates                       [allowances]*limit.Rate
	ownLargeBodies, largeBodies *limit.Quota
	ownImports                  *limit.Quota
	// A few requests of each player are served at once, so that one who asks for
	// costly things, such as hints, cannot take the processors from the others.
	playerTurns, addressTurns *limit.Turnstile
}

func newLimits(on bool) limits {
	if !on {
		return limits{largeBodies: limit.NewQuota(12)}
	}
	return limits{
		rates: [allowances]*limit.Rate{
			Requests:        limit.NewRate(600, 10*time.Millisecond),
			NewTables:       limit.NewRate(60, 2*time.Second),
			Chat:            limit.NewRate(15, time.Second),
			Exports:         limit.NewRate(3, time.Minute),
			addressRequests: limit.NewRate(6000, time.Millisecond),
			NewGuests:       limit.NewRate(200, 2*time.Second),
			Claims:          limit.NewRate(20, 20*time.Second),
		},
		ownLargeBodies: limit.NewQuota(4), largeBodies: limit.NewQuota(12), ownImports: limit.NewQuota(2),
		playerTurns: limit.NewTurnstile(6, 20*time.Second), addressTurns: limit.NewTurnstile(100, 20*time.Second),
	}
}

// Spend takes some of an allowance, or refuses.
func (r *Request) Spend(allowance Allowance, n int) error {
	key := r.Player.ID.String()
	if allowance >= addressRequests {
		key = r.Arrival.AddressKey()
	}
	if !r.site.limits.rates[allowance].AllowN(key, n) {
		return ErrTooOften
	}
	return nil
}

// Sender is whose turn a request takes: the player, or else the address, for nameless visitors.
func (r *Request) Sender() string {
	if r.Player.Known() {
		return r.Player.ID.String()
	}
	return r.Arrival.AddressKey()
}

// Throttle charges the player first, so that one greedy player does not spend the
// allowance of the friends at their address. Then it waits for the sender's turn.
func (r *Request) Throttle() error {
	turns, key := r.site.limits.addressTurns, r.Sender()
	if r.Player.Known() {
		if err := r.Spend(Requests, 1); err != nil {
			return err
		}
		turns = r.site.limits.playerTurns
	}
	if r.Spend(addressRequests, 1) != nil || !turns.Enter(r.Ctx, key) {
		return ErrTooOften
	}
	r.deferred = append(r.deferred, func() { turns.Leave(key) })
	if r.site.RateLimit && !r.IsRead() {
		r.Ctx = limit.WithAddress(r.Ctx, r.Arrival.AddressKey())
	}
	return nil
}

// takeLargeBody bounds how much of the server's memory bodies can fill.
func (r *Request) takeLargeBody() error {
	if !r.take(r.site.limits.ownLargeBodies, r.Sender()) || !r.take(r.site.limits.largeBodies, "") {
		return ErrTooOften
	}
	return nil
}

// TakeImport reports whether there is room for another import, and holds that until the answer.
func (r *Request) TakeImport() bool {
	return r.take(r.site.limits.ownImports, r.Sender()) && r.take(r.site.Imports, "")
}

func (r *Request) take(quota *limit.Quota, key string) bool {
	taken := quota.Take(key)
	if taken {
		r.deferred = append(r.deferred, func() { quota.Release(key) })
	}
	return taken
}
