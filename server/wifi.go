package server

import (
	"net/url"

	"parlor/internal/domain"
)

// wifi is the network that the invitation offers: the room's, or the one in the host's browser.
func (c *call) wifi() domain.WiFi {
	if c.room != nil {
		return c.room.Stored().Terms.WiFi
	}
	values, _ := url.ParseQuery(c.cookie(wifiCookie))
	wifi, _ := domain.ParseWiFi(values.Get("network"), values.Get("password"))
	return wifi
}

func (c *call) chooseWiFi() error {
	wifi, err := domain.ParseWiFi(c.body.text("network"), c.body.text("password"))
	if err != nil {
		return err
	}
	if c.room == nil {
		c.setCookie(wifiCookie, url.Values{"network": {wifi.Name}, "password": {wifi.Password}}.Encode())
	} else if err := c.room.Arrange(func(terms *domain.RoomTerms) { terms.WiFi = wifi }); err != nil {
		return err
	}
	return c.goBack()
}

func (c *call) wifiCode() error {
	if c.wifi().Name == "" {
		return errNotFound
	}
	return c.sendQR(c.wifi().Payload())
}
