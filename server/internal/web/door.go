package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"parlor/internal/settings"
)

// sharedRange is where Tailscale and its kin put their devices.
var sharedRange = netip.MustParsePrefix("100.64.0.0/10")

// IsStranger reports whether the sender needs the join secret or an invitation.
func (r *Request) IsStranger() bool {
	if r.Player.Known() || len(r.Passes) > 0 {
		return false
	}
	if door := r.Settings().Admits(); door == settings.Open || door == settings.Home && r.IsAtHome() {
		return false
	}
	return r.IsAPI() || !r.site.IsOwner(r.Cookie(OwnerCookie))
}

// IsAtHome reports whether the sender is known to be in the home network.
func (r *Request) IsAtHome() bool { return r.HasHomeAddress() && !r.HasForeignName() }

// HasHomeAddress is [Request.IsAtHome], whatever name the sender used for Parlor.
func (r *Request) HasHomeAddress() bool {
	at := r.Arrival
	return !at.Untrusted.IsValid() && !at.Unnamed && r.site.isHome(at.Peer) && !r.site.crossedTheInternet(r.HTTP.Header, at.Host)
}

func (s *Site) isHome(address netip.Addr) bool {
	if address.IsLoopback() || address.IsPrivate() || address.IsLinkLocalUnicast() || sharedRange.Contains(address) {
		return true
	}
	// Devices at home have public IPv6 addresses. A public IPv4 network is the provider's.
	return address.Is6() && slices.ContainsFunc(s.machine().networks, func(own netip.Prefix) bool { return own.Contains(address) })
}

// crossedTheInternet looks for an outside address anywhere on a request's way, trusted or not, and for
// what a tunnel leaves on it. Anyone can forge these signs, but they only ever make a stranger.
func (s *Site) crossedTheInternet(header http.Header, host string) bool {
	way := strings.Join(slices.Concat(header.Values("X-Forwarded-For"), header.Values("X-Real-Ip")), ",")
	for hop := range strings.SplitSeq(way, ",") {
		if address, err := netip.ParseAddr(strings.TrimSpace(hop)); err == nil && !s.isHome(address.Unmap().WithZone("")) {
			return true
		}
	}
	return header.Get("Cf-Connecting-Ip") != "" || header.Get("Tailscale-Funnel-Request") != "" ||
		strings.HasSuffix(hostName(host), ".onion")
}
