package server

import (
	"strings"
	"testing"
)

func TestAPlayersListsCallNoSharedGridADuel(t *testing.T) {
	startingAt(t, "2027-01-04 12:00", func(t *testing.T) {
		s := newSite(t, withMini)
		for name, options := range map[string]string{
			"Mini crossword": `"mode": "together", "seats": 1, "size": 5`,
			"Crossword":      `"mode": "together", "seats": 1, "size": 7`,
			"Duel":           `"size": 5`,
		} {
			ann := s.guest("Ann")
			ann.api(post, "/tables", `{"game": "duel", "options": {`+options+`}}`).expect(200)
			_, listed, _ := strings.Cut(ann.get("/").Body.String(), `class="game-text"`)
			if title, _, _ := strings.Cut(listed, "</b>"); !strings.HasSuffix(title, ">"+name) {
				t.Errorf("%s is listed as %s", options, title)
			}
		}
	})
}
