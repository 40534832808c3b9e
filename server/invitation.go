package server

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/qr"
	"parlor/views"
)

var errAddress = engine.NewError(engine.Malformed, "bad-address", "Friends cannot reach “{address}”. Type this machine's address in your network, such as 192.168.1.20.")

// publicURL is where another device reaches Parlor, with no last slash. It is
// empty when the server cannot know.
func (c *call) publicURL() string {
	if base := c.server.config.BaseURL; base != nil {
		return base.Scheme + "://" + base.Host + c.at.prefix
	}
	chosen, _ := c.parseAddress(c.cookie(addressCookie))
	if c.room != nil {
		chosen = cmp.Or(c.room.Stored().Terms.Address, chosen)
	}
	switch {
	case chosen != "" && !c.outdated(chosen):
		return chosen + c.at.prefix
	case !isLocal(c.at.host):
		return c.ownURL()
	case len(c.machineAddresses()) > 0:
		return c.machineAddresses()[0] + c.at.prefix
	}
	return ""
}

// address is publicURL or, failing that, the one that works for the caller.
func (c *call) address() string { return cmp.Or(c.publicURL(), c.ownURL()) }

// ownURL is where the caller reached Parlor.
func (c *call) ownURL() string { return c.at.scheme + "://" + c.at.host + c.at.prefix }

// isLocal reports whether a host means "this device" wherever it is used.
func isLocal(host string) bool {
	name := strings.ToLower(strings.TrimSuffix((&url.URL{Host: host}).Hostname(), "."))
	if address, err := netip.ParseAddr(name); err == nil {
		return address.IsLoopback() || address.IsUnspecified()
	}
	return name == "" || name == "localhost" || strings.HasSuffix(name, ".localhost")
}

// invitation leads to the room, if there is one, so that a whole evening has one link.
func (c *call) invitation() views.Invitation {
	invitation := views.Invitation{Addresses: c.addressChoices(), Fixed: c.server.config.BaseURL != nil}
	path, wifi := c.invitedPath(), c.wifi()
	if c.room != nil {
		invitation.Owner = path
	}
	// The queries make a browser fetch a code again when what it holds changes.
	if public := c.publicURL(); public != "" {
		invitation.URL, invitation.QR = public+path, c.at.prefix+path+"/qr.svg?for="+url.QueryEscape(public)
	}
	if wifi.Name != "" {
		invitation.WiFi = wifi.Name
		invitation.WiFiQR = fmt.Sprintf("%s%s/wifi.svg?for=%x", c.at.prefix, invitation.Owner, crc32.ChecksumIEEE([]byte(wifi.Payload()))&0xfff)
	}
	return invitation
}

func (c *call) invitedPath() string {
	if c.room != nil {
		return c.roomPath()
	}
	return c.tablePath()
}

// link is a table's invitation or, failing that, the link that works for the caller.
func (c *call) link(code string) string { return c.address() + "/t/" + code }

func (c *call) qrCode() error { return c.sendQR(c.address() + c.invitedPath()) }

func (c *call) sendQR(text string) error {
	code, err := qr.Encode(text)
	if err != nil {
		return err
	}
	c.send(http.StatusOK, "image/svg+xml", []byte(code.SVG()))
	return nil
}

// chooseAddress remembers the address for invitations: in the room, or else in the host's browser.
func (c *call) chooseAddress() error {
	address, err := c.parseAddress(c.body.text("address"))
	if err != nil {
		return err
	}
	if c.room == nil {
		c.setCookie(addressCookie, address)
	} else if err := c.room.Arrange(func(terms *domain.RoomTerms) { terms.Address = address }); err != nil {
		return err
	}
	return c.goBack()
}

// parseAddress reads an address as people type it. A bare host gets the port that the caller used.
func (c *call) parseAddress(typed string) (string, error) {
	text := strings.TrimSpace(typed)
	bare := !strings.Contains(text, "://")
	if bare {
		text = "http://" + text
	}
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || isLocal(address.Host) || len(address.Host) > 255 {
		return "", errAddress.With("address", typed)
	}
	if port := (&url.URL{Host: c.at.host}).Port(); bare && address.Port() == "" && port != "" {
		address.Host += ":" + port
	}
	return address.Scheme + "://" + address.Host, nil
}
