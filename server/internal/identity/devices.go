package identity

import (
	"context"
	"crypto/rand"
	"slices"

	"github.com/mileusna/useragent"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/notify"
)

// longestBrowser keeps a made-up header out of the list of devices.
const longestBrowser = 30

// ErrSignedOut ends the streams of a device that is no longer its player's.
var ErrSignedOut = engine.NewError(engine.Unidentified, "signed-out", "This device has been signed out.")

// ErrLimited refuses a device that friends vouched for what only the player's own may do.
var ErrLimited = engine.NewError(engine.Forbidden, "limited-device",
	"Friends vouched for this device as {name} in one room or at one table only. For anything else, open your personal link here, or ask the server's owner for a new one.")

// AgentOf reads a User-Agent header.
func AgentOf(header string) domain.Agent {
	parsed := useragent.Parse(header)
	if len(parsed.Name) > longestBrowser {
		parsed.Name = ""
	}
	return domain.Agent{Browser: parsed.Name, System: parsed.OS}
}

// Subscribe tells a subscriber when a player's devices or their link change, until stop is called.
func (g *Guests) Subscribe(player domain.PlayerID, to notify.Subscriber) (stop func()) {
	return g.events.Devices.Subscribe(player, to)
}

func (g *Guests) changed(player domain.PlayerID) {
	g.events.Devices.Publish(notify.DevicesChanged{Player: player})
}

// CheckSignedIn refuses a device that has been signed out since it was identified.
func (g *Guests) CheckSignedIn(ctx context.Context, device domain.DeviceID) error {
	has, err := g.store.HasDevice(ctx, device)
	if err == nil && !has {
		return ErrSignedOut
	}
	return err
}

// SignIn gives a browser a new token as a player. It signs out what the browser
// was before, and those of its passes that the player no longer needs.
func (g *Guests) SignIn(player domain.PlayerID, before domain.Device, passes Devices) (token string, err error) {
	token = rand.Text()
	if err := g.store.AddToken(player, hashOf(token)); err != nil {
		return "", err
	}
	g.forget(player)
	needless := slices.DeleteFunc(slices.Clone(passes), func(pass domain.Device) bool { return pass.Player.ID != player })
	for _, device := range append(needless, before) {
		if device.ID != 0 && err == nil {
			err = g.SignOut(device, device.ID)
		}
	}
	return token, err
}

// AddLimited makes a token the player's in one room or at one table, once others have vouched for it.
func (g *Guests) AddLimited(ctx context.Context, device domain.Device, token string, vouchers []domain.PlayerID) error {
	before, err := g.store.DevicesByToken(ctx, hashOf(token))
	if err != nil {
		return err
	}
	err = g.store.AddLimited(device, hashOf(token), vouchers)
	for _, changed := range append(before, device) {
		g.forget(changed.Player.ID)
	}
	g.changed(device.Player.Device())
	return err
}

// Acknowledge stops telling a player who vouched for a device.
func (g *Guests) Acknowledge(player domain.PlayerID, device domain.DeviceID) error {
	defer g.changed(player)
	return g.store.Acknowledge(player, device)
}

// SignOut ends a device of the same player as another. It does no harm to one that is gone.
// A lost device may know the personal link, so that ends too, unless the device leaves by itself or was limited.
func (g *Guests) SignOut(by domain.Device, device domain.DeviceID) error {
	if by.Limited() && device != by.ID {
		return ErrLimited.With("name", by.Player.Name)
	}
	whose, err := g.store.DeleteDevice(by.Player.ID, device, device != by.ID)
	g.forget(whose)
	g.forget(by.Player.ID)
	return err
}

// IsOnlyWayIn reports whether a device's player has neither another of their own nor a personal link.
func (g *Guests) IsOnlyWayIn(ctx context.Context, device domain.Device) (bool, error) {
	if device.ID == 0 || device.Linked {
		return false, nil
	}
	all, err := g.store.Devices(ctx, device.Player.ID)
	return !slices.ContainsFunc(all, func(d domain.DeviceEntry) bool { return d.ID != device.ID && !d.Limited() }), err
}

// Devices lists a player's.
func (g *Guests) Devices(ctx context.Context, player domain.PlayerID) ([]domain.DeviceEntry, error) {
	return g.store.Devices(ctx, player)
}
