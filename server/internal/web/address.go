package web

import (
	"cmp"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"parlor/engine"
)

var errAddress = engine.NewError(engine.Malformed, "bad-address", "Friends cannot reach “{address}”. Type this machine's address in your network, such as 192.168.1.20.")

// OwnURL is where the sender reached Parlor, with no last slash.
func (r *Request) OwnURL() string { return r.Arrival.origin() + r.Arrival.Prefix }

// PublicURL is where another device reaches Parlor. It is empty when the server cannot know.
func (r *Request) PublicURL() string {
	if base := r.Settings().BaseURL; base != nil {
		return base.Scheme + "://" + base.Host + r.Arrival.Prefix
	}
	chosen, _ := r.ParseAddress(r.Cookie(AddressCookie))
	if r.Room != nil {
		chosen = cmp.Or(r.Room.Stored().Terms.Address, chosen)
	}
	switch own, domain := r.site.machine().addresses, r.site.servedDomain(); {
	case chosen != "" && !outdated(chosen, own):
		return chosen + r.Arrival.Prefix
	case domain != "":
		return "https://" + domain + r.Arrival.Prefix
	case !IsLocal(r.Arrival.Host):
		return r.OwnURL()
	case len(own) > 0:
		return own[0] + r.Arrival.Prefix
	}
	return ""
}

// servedDomain is empty unless Parlor holds a valid certificate for one.
func (s *Site) servedDomain() string {
	if s.Certificate == nil {
		return ""
	}
	if status := s.Certificate.Status(); !status.Expires.IsZero() {
		return status.Domain
	}
	return ""
}

// Link is a path's URL for another device or, failing that, the one that works for the sender.
func (r *Request) Link(path string) string { return cmp.Or(r.PublicURL(), r.OwnURL()) + path }

// IsLocal reports whether a host means "this device" wherever it is used.
func IsLocal(host string) bool {
	name := hostName(host)
	if address, err := netip.ParseAddr(name); err == nil {
		return address.IsLoopback() || address.IsUnspecified()
	}
	return name == "" || name == "localhost" || strings.HasSuffix(name, ".localhost")
}

// ParseAddress reads an address as people type it. A bare host gets the port that the sender used.
func (r *Request) ParseAddress(typed string) (string, error) {
	text := strings.TrimSpace(typed)
	bare := !strings.Contains(text, "://")
	if bare {
		text = "http://" + text
	}
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || IsLocal(address.Host) || len(address.Host) > 255 {
		return "", errAddress.With("address", typed)
	}
	if port := (&url.URL{Host: r.Arrival.Host}).Port(); bare && address.Port() == "" && port != "" {
		address.Host += ":" + port
	}
	return address.Scheme + "://" + address.Host, nil
}

// outdated reports whether an address was the machine's in a network that it has left.
func outdated(chosen string, own []string) bool {
	address, err := netip.ParseAddrPort(strings.TrimPrefix(chosen, "http://"))
	return err == nil && address.Addr().IsPrivate() && len(own) > 0 && !slices.Contains(own, chosen)
}

// addressChoices lists the machine's addresses, for someone who is in its own network.
func (r *Request) addressChoices() []string {
	own, host := r.site.machine().addresses, r.Arrival.Host
	atHome := IsLocal(host) || slices.Contains(own, r.Arrival.origin()) || strings.HasSuffix((&url.URL{Host: host}).Hostname(), ".local")
	if r.Settings().BaseURL != nil || !atHome {
		return nil
	}
	return own
}

// machine is the server's place in the network.
type machine struct {
	addresses []string
	networks  []netip.Prefix
}

// machineCache keeps every move from asking the system.
type machineCache struct {
	mu   sync.Mutex
	read time.Time
	machine
}

func (s *Site) machine() machine {
	cache := &s.addresses
	cache.mu.Lock()
	defer cache.mu.Unlock()
	if time.Since(cache.read) > 5*time.Second {
		cache.read, cache.machine = time.Now(), machine{}
		for _, address := range s.Reachable() {
			cache.addresses = append(cache.addresses, "http://"+address.String())
		}
		if s.Networks != nil {
			cache.networks = s.Networks()
		}
	}
	return cache.machine
}
