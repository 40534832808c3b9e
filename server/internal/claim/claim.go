// Package claim holds the requests of people who say that they are a player
// whose device is lost, until others have vouched for them. None is stored:
// after a restart, one asks again.
package claim

import (
	"crypto/rand"
	"fmt"
	"math/big"
	"slices"
	"sync"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/table"
)

const (
	life = 10 * time.Minute
	// mostWaiting keeps a prankster from burying the host's screen.
	mostWaiting = 5
)

// ErrNoClaim says that a request has been answered, or has lapsed.
var ErrNoClaim = engine.NewError(engine.NotFound, "no-claim", "That request has been answered, or has lapsed.")

var (
	errNobody    = engine.NewError(engine.Malformed, "no-such-person", "That person is not here.")
	errNoWitness = engine.NewError(engine.NotNow, "no-witness", "Nobody else is here to vouch for you.")
	errMany      = engine.NewError(engine.TooOften, "too-many-claims", "Several requests are waiting already. Try again once they are answered.")
	errNoSay     = engine.NewError(engine.Forbidden, "no-say", "That request is for others to answer.")
)

// Circle is the people of a table or a room, who vouch for each other.
type Circle struct {
	// Code is the table's or the room's.
	Code   string
	People []domain.SeatSight
}

func (c Circle) find(player domain.PlayerID) (person domain.SeatSight, ok bool) {
	i := slices.IndexFunc(c.People, func(p domain.SeatSight) bool { return p.Player == player })
	if i < 0 || player == 0 {
		return person, false
	}
	return c.People[i], true
}

// Request is a claim with what granting it needs.
type Request struct {
	domain.Claim
	// Circle is its code, and Back the page on which the claim was made.
	Circle, Back string
	// Claimant is who the asking device plays as so far, if anyone.
	Claimant domain.Player

	secret  string
	made    time.Time
	vouched []domain.PlayerID
}

// isFor reports whether a player has a say: a host, or for a host's own seat anyone else.
func (r *Request) isFor(judge domain.SeatSight) bool {
	independent := judge.Player != 0 && judge.Keeper == 0 && judge.Player != r.Person.Player && judge.Player != r.Claimant.ID
	return independent && (r.Person.Host || judge.Host)
}

// Desk holds the requests. Its zero value is ready.
type Desk struct {
	// Topics are rung by the code of the circle whose requests changed.
	table.Topics
	mu       sync.Mutex
	requests []*Request
}

// Make asks to be taken for a player. The secret is the asking device's proof that it asked.
func (d *Desk) Make(circle Circle, player domain.PlayerID, claimant domain.Player, back string) (claim domain.Claim, secret string, err error) {
	person, ok := circle.find(player)
	if !ok || player == claimant.ID {
		return claim, "", errNobody
	}
	if err := checkLost(person); err != nil {
		return claim, "", err
	}
	request := &Request{Claim: domain.Claim{Person: person}, Circle: circle.Code, Back: back, Claimant: claimant, secret: rand.Text(), made: time.Now()}
	if request.Lacking = 1; person.Host {
		request.Lacking = min(2, count(circle.People, request.isFor))
	}
	if request.Lacking == 0 {
		return claim, "", errNoWitness
	}
	defer d.Ring(circle.Code)
	d.lock()
	defer d.mu.Unlock()
	if count(d.requests, func(r *Request) bool { return r.Circle == circle.Code && r.Outcome == "" }) >= mostWaiting {
		return claim, "", errMany
	}
	for request.Number == "" || d.waiting(circle.Code, request.Number) != nil {
		number, _ := rand.Int(rand.Reader, big.NewInt(9000)) // It never fails.
		request.Number = fmt.Sprint(1000 + number.Int64())
	}
	d.requests = append(d.requests, request)
	return request.Claim, request.secret, nil
}

// checkLost refuses to replace a device that is in use. Someone who shares another's has none.
func checkLost(person domain.SeatSight) error {
	if person.Present && person.Keeper == 0 {
		return table.ErrStillHere.With("name", person.Name)
	}
	return nil
}

// Awaiting lists the requests that a player has yet to answer.
func (d *Desk) Awaiting(circle Circle, player domain.PlayerID) (claims []domain.Claim) {
	judge, _ := circle.find(player)
	d.lock()
	defer d.mu.Unlock()
	for _, r := range d.requests {
		if r.Circle == circle.Code && r.Outcome == "" && r.isFor(judge) && !slices.Contains(r.vouched, player) {
			claims = append(claims, r.Claim)
		}
	}
	return claims
}

// Any reports whether a circle has requests waiting.
func (d *Desk) Any(circle string) bool {
	d.lock()
	defer d.mu.Unlock()
	return slices.ContainsFunc(d.requests, func(r *Request) bool { return r.Circle == circle && r.Outcome == "" })
}

// Judge counts a player's answer. One refusal ends a request; the last approval runs grant.
func (d *Desk) Judge(circle Circle, number string, player domain.PlayerID, approve bool, grant func(Request) error) error {
	defer d.Ring(circle.Code)
	d.lock()
	defer d.mu.Unlock()
	r := d.waiting(circle.Code, number)
	if r == nil {
		return ErrNoClaim
	}
	judge, _ := circle.find(player)
	person, present := circle.find(r.Person.Player)
	switch {
	case !r.isFor(judge):
		return errNoSay
	case !approve || !present:
		r.Outcome = domain.Refused
		return nil
	case slices.Contains(r.vouched, player):
		return nil
	case checkLost(person) != nil:
		return checkLost(person)
	case r.Lacking == 1:
		if err := grant(*r); err != nil {
			return err
		}
		r.Outcome = domain.Approved
	}
	r.Lacking, r.vouched = r.Lacking-1, append(r.vouched, player)
	return nil
}

// Find returns the request that a device made.
func (d *Desk) Find(secret string) (Request, error) {
	d.lock()
	defer d.mu.Unlock()
	for _, r := range d.requests {
		if r.secret == secret {
			return *r, nil
		}
	}
	return Request{}, ErrNoClaim
}

// Token is what the asking device is known by once it is approved, if it was nobody before.
func (r Request) Token() string { return r.secret }

// lock also drops the requests that have lapsed.
func (d *Desk) lock() {
	d.mu.Lock()
	d.requests = slices.DeleteFunc(d.requests, func(r *Request) bool { return time.Since(r.made) > life })
}

func (d *Desk) waiting(circle, number string) *Request {
	for _, r := range d.requests {
		if r.Circle == circle && r.Number == number && r.Outcome == "" {
			return r
		}
	}
	return nil
}

func count[T any](list []T, counts func(T) bool) (n int) {
	for _, item := range list {
		if counts(item) {
			n++
		}
	}
	return n
}
