package web

import (
	"net/http"
	"net/netip"
	"path"
	"slices"
	"strings"

	"parlor/internal/settings"
)

// Arrival is how a request came, as the browser sees it: before any proxy.
type Arrival struct {
	Scheme, Host string
	// SentHost is the Host header, which a trusted proxy's word replaces in Host.
	SentHost string
	// Prefix is the sub-path, with no last slash.
	Prefix string
	Client netip.Addr
	// Peer is the other end of the connection, and Trusted says whether its forwarded headers count.
	Peer    netip.Addr
	Trusted bool
	// Proxied is set if a proxy shows itself. Untrusted is the nearest that is not trusted, if
	// any, and Unnamed is set if a trusted one does not say whom it forwards.
	Proxied, Unnamed bool
	Untrusted        netip.Addr
}

// forwardedHeaders are those by which a proxy shows itself.
var forwardedHeaders = []string{"X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Forwarded-Prefix", "X-Real-Ip", "Forwarded", "Via"}

type arrivalKey struct{}

// ArrivalOf reads how a request came.
func (s *Site) ArrivalOf(r *http.Request) Arrival { return arrivalOf(r, s.Settings.Now()) }

func arrivalOf(r *http.Request, values *settings.Values) Arrival {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	at := Arrival{Scheme: "http", Host: r.Host, SentHost: r.Host, Peer: peer.Addr().Unmap().WithZone("")}
	if r.TLS != nil {
		at.Scheme = "https"
	}
	at.Client, at.Trusted = at.Peer, values.Trusts(at.Peer)
	// No browser speaks HTTP/1.0. It is all that shows an nginx which was told to add no header.
	at.Proxied = !r.ProtoAtLeast(1, 1) || slices.ContainsFunc(forwardedHeaders, func(name string) bool { return r.Header[name] != nil })
	if at.Proxied && at.Trusted {
		readForwarded(&at, r.Header, values)
	} else if at.Proxied {
		at.Untrusted = at.Peer
	}
	if base := values.BaseURL; base != nil {
		at.Prefix = strings.TrimSuffix(base.Path, "/")
		// A form from a plain page is believed, or a wrong https would leave its browser no cookie to sign in with.
		if strings.EqualFold(at.Host, base.Host) && r.Header.Get("Origin") != "http://"+base.Host {
			at.Scheme = base.Scheme
		}
	}
	return at
}

// RereadArrival follows a change of the settings.
func (r *Request) RereadArrival() { r.Arrival = r.site.ArrivalOf(r.HTTP) }

func readForwarded(at *Arrival, header http.Header, values *settings.Values) {
	first := func(name string) string {
		value, _, _ := strings.Cut(header.Get(name), ",")
		return strings.TrimSpace(value)
	}
	if strings.EqualFold(first("X-Forwarded-Proto"), "https") {
		at.Scheme = "https"
	}
	if host := first("X-Forwarded-Host"); host != "" {
		at.Host = host
	}
	if prefix := strings.TrimSuffix(first("X-Forwarded-Prefix"), "/"); plainPrefix.MatchString(prefix) {
		at.Prefix = prefix
	}
	// Each proxy adds to the right; what is left of the first stranger is their own claim.
	for before, hop := range slices.Backward(strings.Split(strings.Join(header.Values("X-Forwarded-For"), ","), ",")) {
		address, err := netip.ParseAddr(strings.TrimSpace(hop))
		if at.Unnamed = err != nil; at.Unnamed {
			break
		}
		if at.Client = address.Unmap().WithZone(""); !values.Trusts(at.Client) {
			if before > 0 {
				at.Untrusted = at.Client
			}
			break
		}
	}
}

// strip returns a path without the sub-path, which a proxy may have taken off
// already. It is not ok if the browser should be sent to the returned path.
func (at Arrival) strip(full string) (inner string, ok bool) {
	if at.Prefix != "" && full == at.Prefix {
		return "/", false
	}
	if rest, found := strings.CutPrefix(full, at.Prefix+"/"); found {
		full = "/" + rest
	}
	// The mux would tidy a path by a redirect that leaves the prefix.
	return path.Clean("/" + full), true
}

func (at Arrival) origin() string { return at.Scheme + "://" + at.Host }

// AddressKey is what limits count by. It groups an IPv6 network, whose owner has any number of addresses.
func (at Arrival) AddressKey() string {
	if at.Client.Is6() {
		return netip.PrefixFrom(at.Client, 64).Masked().String()
	}
	return at.Client.String()
}
