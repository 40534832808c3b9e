package server

import (
	"crypto/rand"
	"encoding/base64"
	"net/http"

	"parlor/internal/qr"
	"parlor/server/internal/guest"
	"parlor/views"
)

// offerMove shows a QR code by which another device becomes the same player.
func (c *call) offerMove() error {
	link := c.address() + "/move/" + c.server.guests.Issue(c.player, c.back())
	code, err := qr.Encode(link)
	if err != nil {
		return err
	}
	picture := "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(code.SVG()))
	return c.page(http.StatusOK, views.MovePage(views.Invitation{URL: link, QR: picture}, guest.TicketLife, c.back()))
}

// confirmMove only asks, since a chat app may fetch the link to preview it.
func (c *call) confirmMove() error {
	ticket, err := c.server.guests.Ticket(c.r.PathValue("ticket"), false)
	if err != nil {
		return err
	}
	return c.page(http.StatusOK, views.ArrivePage(ticket.Player))
}

func (c *call) completeMove() error {
	ticket, err := c.server.guests.Ticket(c.r.PathValue("ticket"), true)
	if err != nil {
		return err
	}
	token := rand.Text()
	if err := c.server.guests.Bind(ticket.Player.ID, token); err != nil {
		return c.cannotStore(err)
	}
	c.setCookie(guestCookie, token)
	return c.redirect(ticket.Back)
}
