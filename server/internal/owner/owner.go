// Package owner checks the admin password, and remembers who has given it.
package owner

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"maps"
	"sync"
	"time"

	"parlor/engine"
	"parlor/server/internal/limit"
)

// SessionLife is how long a sign-in lasts, unless the server stops first.
const SessionLife = 12 * time.Hour

// The refusals of a password.
var (
	ErrWrong   = engine.NewError(engine.Unidentified, "wrong-password", "That is not the admin password.")
	ErrGuesses = engine.NewError(engine.TooOften, "too-many-passwords", "There have been too many wrong passwords. Wait a minute and try again.")
)

// Door holds the password and the sessions. Neither is ever stored.
type Door struct {
	password [sha256.Size]byte

	mu sync.Mutex
	// Wrong guesses count against their address, and against all addresses
	// together, since a guesser may have many.
	byAddress, byAll *limit.Rate
	sessions         map[[sha256.Size]byte]time.Time
}

// NewDoor returns a door that a password opens.
func NewDoor(password string) *Door {
	return &Door{
		password:  sha256.Sum256([]byte(password)),
		byAddress: limit.NewRate(5, 30*time.Second), byAll: limit.NewRate(30, 6*time.Second),
		sessions: map[[sha256.Size]byte]time.Time{},
	}
}

// Check judges a guess. Past the limits it refuses even the right one, or the
// refusal would tell a guesser as much as before.
func (d *Door) Check(address, guess string) error {
	given := sha256.Sum256([]byte(guess))
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.byAddress.Spent(address) || d.byAll.Spent("") {
		return ErrGuesses
	}
	if subtle.ConstantTimeCompare(given[:], d.password[:]) == 1 {
		return nil
	}
	d.byAddress.Allow(address)
	d.byAll.Allow("")
	return ErrWrong
}

// Begin starts a session for someone who passed Check.
func (d *Door) Begin() (token string) {
	token = rand.Text()
	d.mu.Lock()
	defer d.mu.Unlock()
	maps.DeleteFunc(d.sessions, func(_ [sha256.Size]byte, end time.Time) bool { return time.Now().After(end) })
	d.sessions[sha256.Sum256([]byte(token))] = time.Now().Add(SessionLife)
	return token
}

// Knows reports whether a session is still open.
func (d *Door) Knows(token string) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return time.Now().Before(d.sessions[sha256.Sum256([]byte(token))])
}

// End closes a session.
func (d *Door) End(token string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.sessions, sha256.Sum256([]byte(token)))
}
