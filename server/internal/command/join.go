package command

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"strings"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
)

var errWrongSecret = engine.NewError(engine.Forbidden, "wrong-secret", "That is not the join secret.")

// CheckSecret lets a stranger in by the posted secret. Guessing is slowed by address.
func (c *Commands) CheckSecret(r *web.Request) error {
	guess, address := strings.TrimSpace(r.Body.Text("secret")), r.Arrival.AddressKey()
	// Hashing first keeps the secret's length out of the timing.
	switch given, secret := sha256.Sum256([]byte(guess)), sha256.Sum256([]byte(r.Settings().JoinSecret)); {
	case !r.IsStranger():
	case guess == "":
		return web.ErrStranger
	case c.Guesses.Spent(address):
		return web.ErrTooOften
	case subtle.ConstantTimeCompare(given[:], secret[:]) != 1:
		c.Guesses.Allow(address)
		return errWrongSecret
	}
	return nil
}

// Register makes the visitor a guest under the posted name.
func (c *Commands) Register(r *web.Request) (token string, err error) {
	name, err := domain.ParseName(r.Body.Text("name"))
	if err != nil {
		return "", err
	}
	// The link of a locked room or table does not stand in for the join secret.
	if r.IsStranger() && (r.Table != nil && r.Table.Stored().Terms.Locked || r.Room != nil && r.Room.Stored().Terms.Locked) {
		return "", table.ErrLocked
	}
	if err := r.CheckCookies(); err != nil {
		return "", err
	}
	if err := cmp.Or(r.Spend(web.NewGuests, 1), c.Tables.CheckRoomForGuest()); err != nil {
		return "", err
	}
	if token, err = r.NewToken(); err != nil {
		return "", err
	}
	if r.Newcomer, err = c.Guests.Register(r.Ctx, name, token); err != nil {
		return "", err
	}
	r.ActAs(r.Newcomer)
	r.SetCookie(web.GuestCookie, token)
	return token, nil
}

// TurnAway takes back the guest that a refused request made. Their name stays for the form.
func (c *Commands) TurnAway(r *web.Request) {
	if r.Newcomer.Known() && !r.Answered() && c.Profiles.Withdraw(r.Ctx, r.Newcomer.ID) {
		r.Header().Del("Set-Cookie")
		r.ActAs(domain.Player{Name: r.Newcomer.Name})
	}
}
