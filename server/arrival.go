package server

import (
	"net/http"
	"net/netip"
	"path"
	"regexp"
	"slices"
	"strings"
)

// arrival is how a request came, as the browser sees it: before any proxy.
type arrival struct {
	scheme, host string
	// prefix is the sub-path, with no last slash.
	prefix string
	client netip.Addr
}

type arrivalKey struct{}

var plainPrefix = regexp.MustCompile(`^(/[\w~-][\w.~-]*)+$`)

func (s *Server) arrivalOf(r *http.Request) arrival {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	at := arrival{scheme: "http", host: r.Host, client: peer.Addr().Unmap().WithZone("")}
	if s.trusts(at.client) {
		s.readForwarded(&at, r.Header)
	}
	if base := s.config.BaseURL; base != nil {
		at.prefix = strings.TrimSuffix(base.Path, "/")
		if strings.EqualFold(at.host, base.Host) {
			at.scheme = base.Scheme
		}
	}
	return at
}

func (s *Server) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(s.config.TrustedProxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

func (s *Server) readForwarded(at *arrival, header http.Header) {
	first := func(name string) string {
		value, _, _ := strings.Cut(header.Get(name), ",")
		return strings.TrimSpace(value)
	}
	if strings.EqualFold(first("X-Forwarded-Proto"), "https") {
		at.scheme = "https"
	}
	if host := first("X-Forwarded-Host"); host != "" {
		at.host = host
	}
	if prefix := strings.TrimSuffix(first("X-Forwarded-Prefix"), "/"); plainPrefix.MatchString(prefix) {
		at.prefix = prefix
	}
	// Each proxy adds to the right; what is left of the first stranger is their own claim.
	for _, hop := range slices.Backward(strings.Split(strings.Join(header.Values("X-Forwarded-For"), ","), ",")) {
		address, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil {
			break
		}
		if at.client = address.Unmap(); !s.trusts(at.client) {
			break
		}
	}
}

// strip returns a path without the sub-path, which a proxy may have taken off
// already. It is not ok if the browser should be sent to the returned path.
func (at arrival) strip(full string) (inner string, ok bool) {
	if at.prefix != "" && full == at.prefix {
		return "/", false
	}
	if rest, found := strings.CutPrefix(full, at.prefix+"/"); found {
		full = "/" + rest
	}
	// The mux would tidy a path by a redirect that leaves the prefix.
	return path.Clean("/" + full), true
}

// addressKey groups an IPv6 network, whose owner has addresses without end.
func (at arrival) addressKey() string {
	if at.client.Is6() {
		return netip.PrefixFrom(at.client, 64).Masked().String()
	}
	return at.client.String()
}
