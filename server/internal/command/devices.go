package command

import (
	"cmp"
	"slices"

	"parlor/internal/domain"
	"parlor/server/internal/identity"
	"parlor/server/internal/web"
)

// Claim asks for a player's place, for the device with a token.
func (c *Commands) Claim(r *web.Request, player domain.PlayerID, token string) (made domain.Claim, err error) {
	circle, err := r.Circle()
	if err != nil {
		return made, err
	}
	if err := r.Spend(web.Claims, 1); err != nil {
		return made, err
	}
	return c.Claims.Make(r.Ctx, circle, player, identity.Asker{Token: token, Agent: identity.AgentOf(r.HTTP.UserAgent()), Player: r.Player.Device(), Back: r.PagePath()})
}

// AwaitingClaims lists those that the sender has yet to answer.
func (c *Commands) AwaitingClaims(r *web.Request) ([]domain.Claim, error) {
	if !c.Claims.Any(r.CircleCode()) {
		return nil, nil
	}
	circle, err := r.Circle()
	return c.Claims.Awaiting(circle, r.Player.Device()), err
}

type vouchInput struct {
	Approve bool   `field:"approve,required"`
	Number  string `field:"number"`
}

func (c *Commands) vouch(r *web.Request, in vouchInput) error {
	circle, err := r.Circle()
	if err != nil {
		return err
	}
	voucher := identity.Voucher{Player: r.Player.Device()}
	if r.HasHomeAddress() {
		voucher.HomeAddress = r.Arrival.Client
	}
	return c.Claims.Answer(r.Ctx, circle, in.Number, voucher, in.Approve)
}

// DeviceInput is the request of a command that is about one device.
type DeviceInput struct {
	Device domain.DeviceID `field:"device,required"`
}

// SignOut ends one of the player's devices, or one of the sender's own passes.
func (c *Commands) SignOut(r *web.Request, in DeviceInput) error {
	by := r.Device
	for _, pass := range r.Passes {
		if pass.ID == in.Device || by.ID == 0 {
			by = pass
		}
	}
	if by.ID == 0 {
		return web.ErrNameless
	}
	err := c.Guests.SignOut(by, in.Device)
	if err == nil && in.Device == r.Device.ID {
		r.DropCookie("/", web.GuestCookie)
	}
	return err
}

// LinkInput may name someone who shares the sender's device.
type LinkInput struct {
	Player *domain.PlayerID `field:"player"`
}

// NewLink makes a personal link, and returns its path.
func (c *Commands) NewLink(r *web.Request, in LinkInput) (string, error) {
	player := r.Player.ID
	if in.Player != nil {
		companions, err := c.Profiles.Companions(r.Ctx, player)
		if player = *in.Player; !slices.ContainsFunc(companions, func(p domain.Player) bool { return p.ID == player }) {
			return "", cmp.Or(err, error(web.ErrNotFound))
		}
	}
	secret, err := c.Guests.NewLink(player)
	return "/link/" + secret, err
}

// DeleteData removes the sender for good.
func (c *Commands) DeleteData(r *web.Request) (any, error) {
	return Confirmed(func(r *web.Request) (any, error) {
		err := c.Profiles.Delete(r.Ctx, r.Player.ID)
		if err == nil {
			r.DropCookie("/", web.GuestCookie)
		}
		return Done{}, err
	})(r)
}
