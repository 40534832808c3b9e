// Package profile draws a player's own page, their devices, and the links that
// sign another device in.
package profile

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parlor/internal/domain"
	"parlor/views/kit"
)

// Devices is the part of the profile that lists the devices signed in as the player.
type Devices struct {
	List []domain.DeviceEntry
	// Companions share the player's device.
	Companions []domain.Player
	Now        time.Time
}

// Notices are what a player's own devices are told on any live page.
type Notices struct {
	Devices []domain.DeviceEntry
	// LinkFor is the page of a game over days, while a personal link is on offer there.
	LinkFor string
}

// Fragments has the notices' one slot, which every page holds empty.
func (n Notices) Fragments() kit.Fragments {
	if i := slices.IndexFunc(n.Devices, func(d domain.DeviceEntry) bool { return d.Limited() && !d.Acknowledged }); i >= 0 {
		return kit.Fragments{{ID: "notices", Content: vouchedNotice(n.Devices[i])}}
	}
	return kit.Fragments{{ID: "notices", Content: kit.When(n.LinkFor != "", linkNotice(n.LinkFor))}}
}

func deviceLabel(ctx context.Context, agent domain.Agent) string {
	if agent.Browser != "" && agent.System != "" {
		return kit.T(ctx, "devices.label", "browser", agent.Browser, "system", agent.System)
	}
	return cmp.Or(agent.Browser, agent.System, kit.T(ctx, "devices.unknown"))
}

// lastUsed says "lately" within five minutes, since visits are not recorded more often.
func lastUsed(ctx context.Context, seen, now time.Time) string {
	if now.Sub(seen) < 5*time.Minute {
		return kit.T(ctx, "devices.lately")
	}
	return kit.T(ctx, "devices.seen", "when", kit.Ago(ctx, seen, now))
}

func vouchers(ctx context.Context, entry domain.DeviceEntry) string {
	var names []string
	for _, name := range entry.Vouchers {
		names = append(names, kit.Isolate(name))
	}
	return kit.JoinAnd(ctx, names)
}

// signOutKind picks the confirmation that says what is lost by signing a device out.
func signOutKind(own, device domain.Device) string {
	switch {
	case device.Limited():
		return "sign-out-limited"
	case device.ID == own.ID && own.Linked:
		return "sign-out-self"
	case device.ID == own.ID:
		return "sign-out-self-unlinked"
	case own.Linked:
		return "sign-out-linked"
	}
	return "sign-out"
}

// offersLink reports whether the visitor could make a personal link, and has none.
func offersLink(ctx context.Context) bool {
	device := kit.VisitOf(ctx).Device
	return device.ID != 0 && !device.Limited() && !device.Linked && device.Player.ID == kit.VisitOf(ctx).Player.ID
}
