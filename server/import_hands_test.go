package server

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"parlor/engine/poker"
	pokerscreen "parlor/views/poker"
	"parlor/views/screen"
)

func withPoker(config *Config) {
	config.Shelf = append(config.Shelf, screen.ShelfEntry{Game: poker.New(), Screen: pokerscreen.Screen{}})
}

// foldedHands is a file of nine lines to a hand, in each of which Ann wins a blind.
func foldedHands(count int) string {
	var file strings.Builder
	for number := 1; number <= count; number++ {
		fmt.Fprintf(&file, "[%d]\nvariant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [50, 50]\n"+
			"actions = ['d dh p1 AcAd', 'd dh p2 7c2d', 'p2 f']\nplayers = ['<Ann>', 'Bo']\nfinishing_stacks = [51, 49]\n", number)
	}
	return file.String()
}

func TestImportListsBadHandsAndKeepsTheRest(t *testing.T) {
	ann := newSite(t, withPoker).guest("Ann")
	file := strings.Replace(foldedHands(300), "[51, 49]", "[52, 48]", 1)
	report := ann.upload(file).expect(303).Header().Get("Location")
	ann.get(report).expect(200, "299 hands imported", "1 hand was left out", "line 9:", "records 52 for &lt;Ann&gt;", "−299")
	table := strings.TrimSuffix(report, "/report")
	ann.get(table+"/replay?number=299&step=9").expect(200, "&lt;Ann&gt;")
	ann.get(table + "/replay?number=300").expect(404)
	ann.get(table+"/record?format=pokerstars").expect(200, "000299:  Hold'em")
	ann.get("/").expect(200, report)

	russian := ann.with("Accept-Language", "ru")
	russian.get(russian.upload(file).expect(303).Header().Get("Location")).expect(200, "строка 9:", "по правилам выходит 51")
}

func TestImportCountsMoreThanItKeeps(t *testing.T) {
	ann := newSite(t, withPoker).guest("Ann")
	report := ann.upload(foldedHands(10_005)).expect(303).Header().Get("Location")
	ann.get(report).expect(200, "10,005 hands imported", "first 10,000", "−10,005")
}

func TestImportsTakeTurns(t *testing.T) {
	site := newSite(t, withPoker)
	ann := site.guest("Ann")
	for site.web.Imports.Take("") {
		continue
	}
	ann.upload(foldedHands(1)).expect(http.StatusTooManyRequests, "Other files")
	site.web.Imports.Release("")
	ann.upload(foldedHands(1)).expect(303)
	ann.upload(foldedHands(1)).expect(303)
}
