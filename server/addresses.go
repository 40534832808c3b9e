package server

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
)

// outdated reports whether an address was the machine's in a network that it has left.
func (c *call) outdated(chosen string) bool {
	address, err := netip.ParseAddrPort(strings.TrimPrefix(chosen, "http://"))
	own := c.machineAddresses()
	return err == nil && address.Addr().IsPrivate() && len(own) > 0 && !slices.Contains(own, chosen)
}

// addressBook spares the system a question at every move.
type addressBook struct {
	mu        sync.Mutex
	read      time.Time
	addresses []string
}

func (c *call) machineAddresses() []string {
	book := &c.server.addresses
	book.mu.Lock()
	defer book.mu.Unlock()
	if time.Since(book.read) > 5*time.Second {
		book.read, book.addresses = time.Now(), nil
		for _, address := range c.server.config.Reachable() {
			book.addresses = append(book.addresses, "http://"+address.String())
		}
	}
	return book.addresses
}

// addressChoices lists the machine's addresses, for someone who is in its own network.
func (c *call) addressChoices() []string {
	own := c.at.scheme + "://" + c.at.host
	atHome := isLocal(c.at.host) || slices.Contains(c.machineAddresses(), own) || strings.HasSuffix((&url.URL{Host: c.at.host}).Hostname(), ".local")
	if c.server.config.BaseURL != nil || !atHome {
		return nil
	}
	return c.machineAddresses()
}
