package clumsy_test

import (
	"fmt"
	"slices"
	"strings"
)

func (g *guest) checkSecrets(shown screen) {
	n := g.night
	if n.code == "" {
		return
	}
	if leak := g.leak(shown); leak != "" {
		n.fail("secrets", "%s", leak)
	}
	// That a holder has their own also proves that the selectors can find a leak.
	if g.holder != nil && shown.Address == g.proxy.URL+g.place {
		for _, secret := range n.secretsOf(g.holder) {
			g.await("secrets", `(secret) => document.querySelector(secret) ? "" : "lacks its own " + secret`, secret)
		}
	}
}

// leak names something in a page that the API tells another seat, and not the one who holds the device.
func (g *guest) leak(shown screen) string {
	n := g.night
	found := func(what string) string { return fmt.Sprintf("%s's device has %s at %s", g.name, what, shown.Address) }
	if shown.UnderCover > 0 {
		return found("parts of the game under its cover")
	}
	source, known := strings.ToLower(shown.Source), strings.ToLower(n.known(g.holder))
	for word, author := range n.typed {
		if author != g.holder && strings.Contains(source, word) && !strings.Contains(known, word) {
			return found(author.name + "'s word " + word)
		}
	}
	if n.game.secrets == nil || !strings.Contains(shown.Address, "/t/"+n.code) {
		return ""
	}
	var allowed []string
	mine := n.table(g.holder)
	for seat := range mine.Players {
		allowed = append(allowed, n.game.secrets(mine, seat)...)
	}
	for _, p := range n.people() {
		for _, secret := range n.secretsOf(p) {
			if !slices.Contains(allowed, secret) && g.holds(secret) {
				return found(p.name + "'s " + secret)
			}
		}
	}
	return ""
}

func (n *night) secretsOf(p *person) []string {
	if t := n.table(p); n.game.secrets != nil && t.Seat != nil && t.Status != "over" {
		return n.game.secrets(t, *t.Seat)
	}
	return nil
}

// holds finds an element even if it is hidden.
func (g *guest) holds(selector string) (there bool) {
	g.ask(&there, `(selector) => document.querySelector(selector) !== null`, selector)
	return there
}
