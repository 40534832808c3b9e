package server

import (
	"time"

	"parlor/engine"
	"parlor/server/internal/limit"
)

// limits go by player first. Those by address are generous, since fifty
// friends may share one.
type limits struct {
	players, addresses, newGuests, newTables, chat, guesses *limit.Rate
	claims, exports                                         *limit.Rate
	playerStreams, addressStreams, allStreams, imports      *limit.Quota
}

func newLimits(on bool) limits {
	all := limits{imports: limit.NewQuota(3), allStreams: limit.NewQuota(20_000), guesses: limit.NewRate(10, 6*time.Second)}
	if on {
		all.players, all.addresses = limit.NewRate(600, 10*time.Millisecond), limit.NewRate(6000, time.Millisecond)
		all.newGuests, all.newTables = limit.NewRate(200, 2*time.Second), limit.NewRate(60, 2*time.Second)
		all.claims, all.exports = limit.NewRate(20, 20*time.Second), limit.NewRate(3, time.Minute)
		all.chat = limit.NewRate(15, time.Second)
		all.playerStreams, all.addressStreams = limit.NewQuota(32), limit.NewQuota(1000)
	}
	return all
}

var (
	errTooOften    = engine.NewError(engine.TooOften, "too-often", "That is too much at once. Wait a moment and try again.")
	errManyStreams = engine.NewError(engine.TooOften, "too-many-streams", "Too many pages are open. Close some and try again.")
)

func (c *call) playerKey() string { return idText(c.player.ID) }

// throttle charges the player first, so that one greedy player does not spend
// the allowance of the friends at their address.
func (c *call) throttle() error {
	limits := c.server.limits
	if c.player.Known() && !limits.players.Allow(c.playerKey()) || !limits.addresses.Allow(c.at.addressKey()) {
		return errTooOften
	}
	return nil
}

// guess runs a check of something secret, and counts its failures against the address.
func (c *call) guess(check func() error) error {
	guesses, key := c.server.limits.guesses, c.at.addressKey()
	if guesses.Spent(key) {
		return errTooOften
	}
	err := check()
	if err != nil {
		guesses.Allow(key)
	}
	return err
}

// takeStream counts a stream against the caller's quota and the server's, until release is called.
func (c *call) takeStream() (release func(), err error) {
	limits := c.server.limits
	quota, key := limits.addressStreams, c.at.addressKey()
	if c.player.Known() {
		quota, key = limits.playerStreams, c.playerKey()
	}
	if !quota.Take(key) {
		return nil, errManyStreams
	}
	if !limits.allStreams.Take("") {
		quota.Release(key)
		return nil, errManyStreams
	}
	return func() {
		quota.Release(key)
		limits.allStreams.Release("")
	}, nil
}

// chargeTable counts a new table or room against the player.
func (c *call) chargeTable() error {
	if !c.server.limits.newTables.Allow(c.playerKey()) {
		return errTooOften
	}
	return nil
}
