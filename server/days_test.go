package server

import (
	"strings"
	"testing"
)

func TestAGameOverDaysOutlastsItsRoomsNight(t *testing.T) {
	inRoomOfThree(t, func(_ *site, room string, ann, bo, cy *visitor) {
		game := ann.playIn(room, `{"game":"tiles","players":[1,2],"options":{"tempo":"three-days"}}`)
		ann.api(get, game, "").expect(200, `"tempo":"three-days"`, `"deadlines":[{"seat":0,"minutesLeft":4320,"late":false,"claim":"win"}]`)
		bo.api(get, "/tables", "").expect(200, `"minutesLeft":4320`)
		bo.api(post, game+"/claim-win", `{"seat":0}`).expect(409, "in-time")

		// Its players are free for tonight's games, and the end of one does not call them back to it.
		tonight := "/tables/" + ann.api(post, room+"/tables", `{"game":"bluff"}`).expect(200).field("code").(string)
		bo.api(get, tonight, "").expect(200, `"name":"Bo"`)
		ann.api(post, tonight+"/start", "").expect(200)
		ann.api(post, room+"/put-away", tableField(tonight)).expect(200)
		if path, _ := bo.get("/").call(); path != "" {
			t.Errorf("Bo is called to %s", path)
		}

		ann.api(post, room+"/pause", "").expect(200)
		ann.api(post, game+"/remove", `{"seat":1}`).expect(409, "seat-is-kept")
		ann.api(post, room+"/remove", `{"player":2}`).expect(200)
		ann.api(post, room+"/put-away", tableField(game)).expect(200)
		ann.move(game, "pass").expect(200)
		bo.move(game, "pass").expect(200)
		if page := ann.get(pageOf(game)).expect(200).Body.String(); strings.Contains(page, "/remove") || strings.Contains(page, "/pause") {
			t.Error("the host is offered to free the seat, or to pause")
		}

		cy.api(post, game+"/tempo", `{"tempo":"live"}`).expect(403)
		ann.api(post, game+"/tempo", `{"tempo":"weekly"}`).expect(400, "three-days")
		ann.api(post, game+"/tempo", `{"tempo":"day"}`).expect(200, `"proposal":{"tempo":"day","agreed":[0]}`)
		bo.get("/").expect(200, "A new tempo is proposed")
		bo.api(post, game+"/tempo", `{"tempo":"keep"}`).expect(200, `"kind":"declined"`, `"tempo":"three-days"`)
	})
}

func TestACancelledLobbyCallsNobodyBackToAGameOverDays(t *testing.T) {
	for _, tempo := range []string{"live", "day"} {
		inRoomOfThree(t, func(_ *site, room string, ann, bo, _ *visitor) {
			game := ann.playIn(room, `{"game":"tiles","players":[1,2],"options":{"tempo":"day"}}`)
			if path, _ := bo.get("/").call(); path != pageOf(game) {
				t.Errorf("Bo is dealt in, and called to %q", path)
			}
			lobby := ann.playIn(room, `{"game":"tiles","players":[2],"options":{"tempo":"`+tempo+`"}}`)
			ann.api(post, room+"/put-away", tableField(lobby)).expect(200)
			if path, _ := bo.get("/").call(); path != "" {
				t.Errorf("after a lobby with the tempo %s, Bo is called to %s", tempo, path)
			}
		})
	}
}
