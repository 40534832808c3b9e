package web

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// closedZones are those in which no stranger can have a name point where they like:
// reserved for private use or for examples, never delegated, or a router's or Tailscale's own.
var closedZones = []string{
	"localhost", "local", "home.arpa", "internal", "lan", "home", "corp", "private", "intranet", "localdomain",
	"test", "example", "example.com", "fritz.box", "speedport.ip", "ts.net",
}

// HasForeignName reports whether the request may come from another site's page, whose DNS name
// was rebound to Parlor's address. Such a page can set any header but Host and Origin.
func (r *Request) HasForeignName() bool {
	at := r.Arrival
	// Over HTTPS the browser has checked the name against the owner's certificate.
	if origin := r.HTTP.Header.Get("Origin"); at.Scheme == "https" && (origin == "" || strings.HasPrefix(origin, "https://")) {
		return false
	}
	return !r.isOwnName(at.Host) || !r.isOwnName(at.SentHost)
}

func (r *Request) isOwnName(host string) bool {
	name := hostName(host)
	if _, err := netip.ParseAddr(name); err == nil || !strings.Contains(name, ".") {
		return true
	}
	if base := r.Settings().BaseURL; base != nil && name == hostName(base.Host) || name == r.site.servedDomain() {
		return true
	}
	return slices.ContainsFunc(closedZones, func(zone string) bool { return strings.HasSuffix("."+name, "."+zone) })
}

func hostName(host string) string {
	return strings.ToLower(strings.TrimSuffix((&url.URL{Host: host}).Hostname(), "."))
}
