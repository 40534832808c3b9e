package push

import (
	"context"
	"crypto/ecdh"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"
)

// Network is the way out of the machine. Its zero value is the real one.
type Network struct {
	Resolve func(ctx context.Context, network, host string) ([]netip.Addr, error)
	Dial    func(ctx context.Context, network, address string) (net.Conn, error)
	Roots   *x509.CertPool
	// Own lists the networks that the machine is in. At home those of IPv6 look public.
	Own func() []netip.Prefix
}

const (
	longestAddress = 2000
	// dialPatience leaves time for another of a name's addresses, where one family has no route.
	dialPatience = 3 * time.Second
)

var (
	errNotPublic  = errors.New("the push service has no public address")
	errBadAddress = errors.New("a push address must be HTTPS, to a name, on the usual port")
	errBadKeys    = errors.New("a browser's keys cannot be read")
)

// Check refuses what no browser would give as its address and keys. It looks nothing up.
func Check(address, key, auth string) error {
	parsed, err := url.Parse(address)
	if err != nil || len(address) > longestAddress || parsed.Scheme != "https" || parsed.Hostname() == "" || parsed.User != nil ||
		parsed.Port() != "" && parsed.Port() != "443" {
		return errBadAddress
	}
	if _, err := netip.ParseAddr(parsed.Hostname()); err == nil {
		return errBadAddress
	}
	point, badKey := base64.RawURLEncoding.DecodeString(strings.TrimRight(key, "="))
	secret, badAuth := base64.RawURLEncoding.DecodeString(strings.TrimRight(auth, "="))
	if _, err := ecdh.P256().NewPublicKey(point); errors.Join(err, badKey, badAuth) != nil || len(secret) != 16 || len(key)+len(auth) > 88+24 {
		return errBadKeys
	}
	return nil
}

// dialPublic connects to the very address that it has checked, so a name cannot change its meaning in between.
func (n Network) dialPublic(ctx context.Context, network, address string) (net.Conn, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	found, err := n.Resolve(ctx, "ip", host)
	if err != nil {
		return nil, err
	}
	err = errNotPublic
	for _, ip := range found {
		if ip = ip.Unmap().WithZone(""); !isPublic(ip) || n.Own != nil && isIn(n.Own(), ip) {
			continue
		}
		limited, cancel := context.WithTimeout(ctx, dialPatience)
		var connection net.Conn
		connection, err = n.Dial(limited, network, net.JoinHostPort(ip.String(), port))
		if cancel(); err == nil {
			return connection, nil
		}
	}
	return nil, err
}

var (
	// globalIPv6 leaves out every range that is local, or translates to IPv4.
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	// reserved are the special ranges that netip takes for global.
	reserved = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"), netip.MustParsePrefix("100.64.0.0/10"), netip.MustParsePrefix("192.0.0.0/24"),
		netip.MustParsePrefix("192.0.2.0/24"), netip.MustParsePrefix("192.88.99.0/24"), netip.MustParsePrefix("198.18.0.0/15"),
		netip.MustParsePrefix("198.51.100.0/24"), netip.MustParsePrefix("203.0.113.0/24"), netip.MustParsePrefix("240.0.0.0/4"),
		netip.MustParsePrefix("2001::/23"), netip.MustParsePrefix("2001:db8::/32"), netip.MustParsePrefix("2002::/16"), netip.MustParsePrefix("3fff::/20"),
	}
)

func isPublic(ip netip.Addr) bool {
	return ip.IsGlobalUnicast() && !ip.IsPrivate() && (ip.Is4() || globalIPv6.Contains(ip)) && !isIn(reserved, ip)
}

func isIn(ranges []netip.Prefix, ip netip.Addr) bool {
	return slices.ContainsFunc(ranges, func(r netip.Prefix) bool { return r.Contains(ip) })
}
