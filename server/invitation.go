package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"parlor/engine"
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
	if !isLocal(c.at.host) {
		return c.ownURL()
	}
	if told, err := c.parseAddress(c.cookie(addressCookie)); err == nil {
		return told + c.at.prefix
	}
	if reachable := c.server.config.Reachable(); len(reachable) > 0 {
		return "http://" + reachable[0].String() + c.at.prefix
	}
	return ""
}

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

func (c *call) invitation() views.Invitation {
	public := c.publicURL()
	if public == "" {
		return views.Invitation{}
	}
	path := "/t/" + c.table.Code()
	// The query makes a browser fetch the code again when the address changes.
	return views.Invitation{URL: public + path, QR: c.at.prefix + path + "/qr.svg?for=" + url.QueryEscape(public)}
}

// link is a table's invitation or, failing that, the link that works for the caller.
func (c *call) link(code string) string {
	if public := c.publicURL(); public != "" {
		return public + "/t/" + code
	}
	return c.ownURL() + "/t/" + code
}

func (c *call) qrCode() error {
	code, err := qr.Encode(c.link(c.table.Code()))
	if err != nil {
		return err
	}
	c.send(http.StatusOK, "image/svg+xml", []byte(code.SVG()))
	return nil
}

// chooseAddress remembers, in the host's browser, the address that they typed for invitations.
func (c *call) chooseAddress() error {
	address, err := c.parseAddress(c.body.text("address"))
	if err != nil {
		return err
	}
	c.setCookie(addressCookie, address)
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
