// Package notices draws the switch and the page by which a player asks for notices, and words the notices themselves.
package notices

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"parlor/internal/domain"
	"parlor/views/invite"
	"parlor/views/kit"
)

// State is how notices stand for one device.
type State struct {
	// Browser is the device's own subscription, and Topic its player's. Either may be zero.
	Browser, Topic domain.Subscription
	// Secure is set at an address where browsers allow Web Push.
	Secure bool
	// NtfyServer is empty unless the owner has named one.
	NtfyServer string
	TopicLink  invite.Invitation
	// Tried is the [Way] that has just taken a trial.
	Tried string
	// Back is the page that the player came from.
	Back string
}

// Way names a subscription's kind in forms.
func Way(to domain.Subscription) string {
	if to.Topic != "" {
		return "ntfy"
	}
	return "browser"
}

// On reports whether any notices reach the device.
func (s State) On() bool { return s.Browser.ID != 0 || s.Topic.ID != 0 }

// Fragments are the row in a table's or a room's menu, and the offer in a game over days.
func (s State) Fragments(inRoom, offered bool) kit.Fragments {
	return kit.Fragments{{ID: "bell", Content: menuSwitch(s, inRoom)}, {ID: "bell-offer", Content: kit.When(offered, offer(s))}}
}

func action(ctx context.Context, name string) string { return kit.URL(ctx, "me", "notices", name) }

func (s State) page(ctx context.Context) string {
	return kit.URL(ctx, "me", "notices") + "?" + url.Values{"back": {s.Back}}.Encode()
}

// asksBrowser has the script fill a form with the browser's subscription. With orNtfy, a browser that has none sends it empty.
func (s State) asksBrowser(ctx context.Context, orNtfy bool) templ.Attributes {
	return templ.Attributes{
		"data-notices": "on", "data-or-ntfy": orNtfy && s.NtfyServer != "",
		"data-key": action(ctx, "key"), "data-worker": kit.URL(ctx, "worker.js"),
		"data-blocked": kit.T(ctx, "notices.blocked"), "data-failed": kit.T(ctx, "notices.failed"), "data-unable": s.whyNotHere(ctx),
	}
}

func (s State) whyNotHere(ctx context.Context) string {
	if s.Secure {
		return kit.T(ctx, "notices.unable")
	}
	return kit.T(ctx, "notices.insecure")
}

// appLink subscribes ntfy's Android app to the topic.
func (s State) appLink() templ.SafeURL {
	server, _ := url.Parse(s.Topic.Address) // It was read as a setting.
	link := url.URL{Scheme: "ntfy", Host: server.Host, Path: "/" + s.Topic.Topic}
	if server.Scheme == "http" {
		link.RawQuery = "secure=false"
	}
	return templ.SafeURL(link.String())
}
