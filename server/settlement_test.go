package server

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"parlor/server/internal/presence"
)

// nightOfOneHand plays a cash game in which all fold to the big blind, and ends it.
func (v *visitor) nightOfOneHand(room, options string, watcher *visitor) string {
	v.site.t.Helper()
	game := v.playIn(room, `{"game":"poker","players":[1,2,3],"options":{`+options+`}}`)
	stay(4*time.Second, pageOf(game), watcher)
	v.api(post, room+"/finish", tableField(game)).expect(200)
	return game
}

func TestANightWithAPriceEndsInPayments(t *testing.T) {
	inRoomOfThree(t, func(s *site, room string, ann, bo, cy *visitor) {
		for name, player := range map[string]*visitor{"=1+1": ann, `Bo "B"; @x`: bo, "007": cy} {
			player.post("/me", "name", name).expect(303)
		}
		ann.api(post, room+"/tables", `{"game":"poker","options":{"price":"twenty"}}`).expect(400, "not a price")
		game := ann.nightOfOneHand(room, `"price":"12,50 €","blind":400`, bo)
		const payment = `"payments":[{"from":`
		bo.api(get, game, "").expect(200, `"winnings":{"cents":250,"currency":"EUR"}`, `"winnings":{"cents":-250,`)
		cy.api(get, game+"/settlement", "").expect(200, payment, `"cents":250}]}`)
		for _, player := range []*visitor{ann, bo, cy} {
			player.get(pageOf(game)).expect(200, "Who pays whom", "€2.50", "format=csv")
		}
		bo.with("Accept-Language", "ru").get(pageOf(game)+"/settlement").expect(200, "Кто кому платит", "2,50\u00a0€")
		names := strings.Join([]string{`"'=1\+1"`, `"Bo ""B"";' @x"`, `"'007"`}, "|")
		if file := bo.get(pageOf(game) + "/settlement?format=csv").expect(200).Body.String(); !regexp.MustCompile("^\uFEFFfrom,to,amount,currency\r\n((" + names + "),){2}2.50,EUR\r\n$").MatchString(file) {
			t.Errorf("the CSV is %q", file)
		}

		second := ann.nightOfOneHand(room, `"blind":400`, bo)
		bo.get(roomPageOf(room)).expect(200, "Winnings this season", "2 games", pageOf(game)+"/settlement", pageOf(second)+"/settlement")
		free := ann.nightOfOneHand(room, `"price":""`, bo)
		bo.get(pageOf(free)).expect(200).lacks("Who pays whom")
		bo.api(get, free+"/settlement", "").expect(404, "no-settlement")
		bo.api(get, "/me", "").expect(200, `"currency":"EUR"`)

		if err := s.config.Store.DeleteTable(codeIn(game)); err != nil {
			t.Fatal(err)
		}
		cy.api(post, "/me/delete", `{"confirm":true}`).expect(200)
		stay(2*time.Minute, roomPageOf(room), bo)
		bo.get(roomPageOf(room)).expect(200, "2 games").lacks(pageOf(game) + "/settlement").lacks(">007<")
		bo.api(get, second+"/settlement", "").expect(200, payment).lacks("007")
	})
}

func TestEveryNightsExportHasItsOwnNumbersAndDate(t *testing.T) {
	inRoomOfThree(t, func(_ *site, room string, ann, bo, _ *visitor) {
		header := regexp.MustCompile(`Hand #(\d{19}): Tournament #(\d{13}),.* - ` + time.Now().UTC().Format("2006/01/02") + ` [\d:]+ UTC`)
		seen := map[string]bool{}
		for range 2 {
			game := ann.playIn(room, `{"game":"poker","players":[1,2],"options":{"format":"tournament","clock":15}}`)
			ann.api(post, game+"/start", "").expect(200)
			stay(3*time.Minute, pageOf(game), ann, bo)
			ann.api(post, room+"/finish", tableField(game)).expect(200)
			file := bo.api(get, game+"/record?format=pokerstars", "").expect(200).lacks(codeIn(game)).Body.String()
			hands := header.FindAllStringSubmatch(file, -1)
			if len(hands) < 2 || len(hands) != strings.Count(file, "PokerStars Hand") || seen[hands[0][2]] {
				t.Fatalf("%d hands with numbers and a date in\n%s", len(hands), file)
			}
			for _, hand := range hands {
				if seen[hand[1]] || hand[2] != hands[0][2] {
					t.Errorf("%q repeats a hand's number, or changes the tournament's", hand[0])
				}
				seen[hand[1]], seen[hand[2]] = true, true
			}
		}
	})
}

func TestWhoeverWentHomeEarlyIsSettledWith(t *testing.T) {
	inRoomOfThree(t, func(_ *site, room string, ann, bo, cy *visitor) {
		game := ann.playIn(room, `{"game":"poker","players":[1,2,3],"options":{"price":"$1","stack":700,"blind":33,"clock":15}}`)
		stay(time.Minute, pageOf(game), ann, bo, cy)
		for _, leaver := range []*visitor{bo, cy} {
			leaver.api(post, game+"/leave", "").expect(200)
			stay(time.Minute, pageOf(game), ann)
		}
		ann.api(post, room+"/finish", tableField(game)).expect(200)
		ann.api(get, game+"/settlement", "").expect(200, `"Ann"`, `"Bo"`, `"Cy"`, `"payments":[{`).lacks("house")
		cy.get(pageOf(game)).expect(200, "settling-own", "Cy: ")
	})
}

func TestAForgottenPriceIsSetAtTheTable(t *testing.T) {
	inRoomOfThree(t, func(_ *site, room string, ann, bo, cy *visitor) {
		ann.api(post, ann.table(`{}`)+"/price", `{"price":"$5"}`).expect(409, "no-price")
		game := ann.playIn(room, `{"game":"poker","players":[1,2,3],"options":{"blind":400}}`)
		stay(presence.HostAbsence+time.Minute, pageOf(game), bo)
		bo.api(post, game+"/price", `{"price":"$5"}`).expect(403, "acting-host")
		bo.get(pageOf(game)).expect(200).lacks("price-text")
		ann.get(pageOf(game)).expect(200, "price-text")
		ann.api(post, game+"/price", `{"price":"five"}`).expect(400, "not a price")
		for range 2 {
			ann.api(post, game+"/price", `{"price":"$5"}`).expect(200)
		}
		if page := cy.get(pageOf(game)).expect(200).Body.String(); strings.Count(page, "The price is now $5.") != 1 {
			t.Error("the chat does not tell of the price once")
		}
		ann.api(post, room+"/finish", tableField(game)).expect(200)
		cy.api(get, game+"/settlement", "").expect(200, `"currency":"USD"`, `"cents":100}]}`)
		ann.get(pageOf(game)).expect(200, "price-text")
		ann.api(post, game+"/price", `{"price":""}`).expect(200)
		cy.api(get, game+"/settlement", "").expect(404, "no-settlement")
		cy.get(roomPageOf(room)).expect(200).lacks("Winnings this season")
		ann.api(post, game+"/price", `{"price":"$50"}`).expect(200)
		cy.api(get, game+"/settlement", "").expect(200, `"currency":"USD"`, `"cents":1000}]}`)
		cy.get(pageOf(game)).expect(200, "Who pays whom", "$10")
		cy.get(roomPageOf(room)).expect(200, "Winnings this season", "$10")
		ann.api(get, ann.playIn(room, `{"game":"poker","players":[1,2]}`), "").expect(200, `"price":"50.00 USD"`)
	})
}
