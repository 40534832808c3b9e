package identity

import (
	"context"
	"crypto/rand"
	"fmt"
	"math/big"
	"net/netip"
	"slices"
	"sync"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/notify"
)

const (
	claimLife = 10 * time.Minute
	// mostWaitingClaims keeps one visitor from filling the host's screen with requests.
	mostWaitingClaims = 5
)

// ErrNoClaim says that a request has been answered, or has lapsed.
var ErrNoClaim = engine.NewError(engine.NotFound, "no-claim", "That request has been answered, or has lapsed.")

var (
	errNobody     = engine.NewError(engine.Malformed, "no-such-person", "That person is not here.")
	errNoWitness  = engine.NewError(engine.NotNow, "no-witness", "Too few people here can vouch for {name}: it takes two who were here before {name} dropped off, one of them a host. Open your personal link on this device, or ask the server's owner for a new one.")
	errSharing    = engine.NewError(engine.NotNow, "still-sharing", "{name} shares a device that is still connected. For a device of their own, get their personal link from the profile on that one.")
	errManyClaims = engine.NewError(engine.TooOften, "too-many-claims", "Several requests are waiting already. Try again once they are answered.")
	errSameDevice = engine.NewError(engine.Forbidden, "same-device", "Somebody has vouched from this device already. The second must use another.")
	errNoSay      = engine.NewError(engine.Forbidden, "no-say", "That request is for others to answer.")
)

// Claims lets friends vouch for the new device of a player whose own is lost.
// No request is stored: after a restart, one asks again.
type Claims struct {
	events    *notify.Bus
	guests    *Guests
	sightings *Sightings

	mu       sync.Mutex
	requests []*ClaimRequest
}

// NewClaims returns an empty list of claims.
func NewClaims(guests *Guests, sightings *Sightings, events *notify.Bus) *Claims {
	return &Claims{events: events, guests: guests, sightings: sightings}
}

// Subscribe tells a subscriber when a circle's claims change, until stop is called.
func (c *Claims) Subscribe(circle string, to notify.Subscriber) (stop func()) {
	return c.events.Claims.Subscribe(circle, to)
}

func (c *Claims) changed(circle string) {
	c.events.Claims.Publish(notify.ClaimsChanged{Circle: circle})
}

// Make asks to be taken for a player, in place of the device's last request. Asking again changes nothing.
func (c *Claims) Make(ctx context.Context, circle Circle, player domain.PlayerID, asker Asker) (claim domain.Claim, err error) {
	person, ok := circle.find(player)
	if !ok || player == asker.Player {
		return claim, errNobody
	}
	if err := checkLost(person); err != nil {
		return claim, err
	}
	request := &ClaimRequest{Claim: domain.Claim{Person: person}, Asker: asker, Circle: circle.Code, made: time.Now()}
	request.lostAt, request.vouchedAt = c.sightings.address(person.Person().Device()), map[netip.Addr]domain.PlayerID{}
	if request.witnesses, err = c.sightings.witnesses(ctx, circle.Code, person.Person()); err != nil {
		return claim, err
	}
	if short, _ := request.stillNeeded(request.eligible(circle, request.witnesses)); short > 0 {
		return claim, errNoWitness.With("name", person.Name)
	}
	request.count(circle)
	return c.add(request)
}

func (c *Claims) add(request *ClaimRequest) (domain.Claim, error) {
	defer c.changed(request.Circle)
	c.lock()
	defer c.mu.Unlock()
	earlier := func(r *ClaimRequest) bool { return r.Token == request.Token && r.Circle == request.Circle }
	waiting := 0
	for _, r := range c.requests {
		switch {
		case r.Circle != request.Circle || r.Outcome != "":
		case !earlier(r):
			waiting++
		case r.Person.Player == request.Person.Player:
			return r.Claim, nil
		}
	}
	if waiting >= mostWaitingClaims {
		return domain.Claim{}, errManyClaims
	}
	for request.Number == "" || c.waiting(request.Circle, request.Number) != nil {
		number, _ := rand.Int(rand.Reader, big.NewInt(9000)) // It never fails.
		request.Number = fmt.Sprint(1000 + number.Int64())
	}
	c.requests = append(slices.DeleteFunc(c.requests, earlier), request)
	return request.Claim, nil
}

// Awaiting lists the requests that a player has yet to answer.
func (c *Claims) Awaiting(circle Circle, player domain.PlayerID) (claims []domain.Claim) {
	c.lock()
	defer c.mu.Unlock()
	for _, r := range c.requests {
		if r.Circle == circle.Code && r.waits() && r.awaits(circle, player) {
			claims = append(claims, r.Claim)
		}
	}
	return claims
}

// Any reports whether a circle has requests waiting.
func (c *Claims) Any(circle string) bool {
	c.lock()
	defer c.mu.Unlock()
	return slices.ContainsFunc(c.requests, func(r *ClaimRequest) bool { return r.Circle == circle && r.waits() })
}

// Answer counts a player's answer. One refusal ends a request; the last approval adds the device.
func (c *Claims) Answer(ctx context.Context, circle Circle, number string, voucher Voucher, approve bool) error {
	defer c.changed(circle.Code)
	approved, err := c.countAnswer(circle, number, voucher, approve)
	if approved == nil {
		return err
	}
	// Every live page takes the lock, so it is not held while the disk is written.
	var vouchers []domain.PlayerID
	for _, person := range approved.eligible(circle, approved.vouched) {
		vouchers = append(vouchers, person.Player)
	}
	err = c.guests.AddLimited(context.WithoutCancel(ctx), circle.device(approved.Person.Person(), approved.Agent), approved.Token, vouchers)
	c.lock()
	defer c.mu.Unlock()
	if approved.granting = false; err != nil {
		approved.vouched = approved.vouched[:len(approved.vouched)-1]
		return err
	}
	approved.Outcome, approved.Lacking = domain.Approved, 0
	return nil
}

// countAnswer returns the request if this answer is the last approval that it needs.
func (c *Claims) countAnswer(circle Circle, number string, voucher Voucher, approve bool) (*ClaimRequest, error) {
	c.lock()
	defer c.mu.Unlock()
	r, player := c.waiting(circle.Code, number), voucher.Player
	if r == nil {
		return nil, ErrNoClaim
	}
	person, here := circle.find(r.Person.Player)
	switch {
	case !r.mayAnswer(circle, player):
		return nil, errNoSay
	case !approve || !here:
		r.Outcome = domain.Refused
		return nil, nil
	case slices.Contains(r.vouched, player):
		return nil, nil
	case checkLost(person) != nil:
		return nil, checkLost(person)
	case r.sharesDevice(voucher):
		return nil, errSameDevice
	}
	r.vouched, r.vouchedAt[voucher.HomeAddress] = append(r.vouched, player), player
	if short, _ := r.stillNeeded(r.eligible(circle, r.vouched)); short > 0 {
		r.count(circle)
		return nil, nil
	}
	r.granting = true
	return r, nil
}

// Find returns the latest request that a device made.
func (c *Claims) Find(token string) (ClaimRequest, error) {
	c.lock()
	defer c.mu.Unlock()
	for _, r := range slices.Backward(c.requests) {
		if r.Token == token {
			return *r, nil
		}
	}
	return ClaimRequest{}, ErrNoClaim
}

// Withdraw drops a device's requests that still wait.
func (c *Claims) Withdraw(token string) {
	c.drop(func(r *ClaimRequest) bool { return r.Token == token && r.waits() })
}

// Erase drops the requests for a player's place, which hold their name.
func (c *Claims) Erase(player domain.PlayerID) {
	c.drop(func(r *ClaimRequest) bool { return r.Person.Player == player })
}

func (c *Claims) drop(picks func(*ClaimRequest) bool) {
	c.lock()
	defer c.mu.Unlock()
	c.requests = slices.DeleteFunc(c.requests, func(r *ClaimRequest) bool {
		if picks(r) {
			c.changed(r.Circle)
		}
		return picks(r)
	})
}

// lock also drops the requests that have lapsed.
func (c *Claims) lock() {
	c.mu.Lock()
	c.requests = slices.DeleteFunc(c.requests, func(r *ClaimRequest) bool { return time.Since(r.made) > claimLife })
}

func (c *Claims) waiting(circle, number string) *ClaimRequest {
	for _, r := range c.requests {
		if r.Circle == circle && r.Number == number && r.waits() {
			return r
		}
	}
	return nil
}
