package server

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/server/internal/api"
	"parlor/server/internal/presence"
	"parlor/server/internal/web"
)

var claimNumber = regexp.MustCompile(`claim-number">(\d+)`)

// claim asks for a player's place. It returns the browser as it then is, and the number shown.
func (v *visitor) claim(page, player string) (*visitor, string) {
	v.site.t.Helper()
	cookies := v.post(page+"/claims", "player", player).expect(303).cookie(web.PassCookie).String()
	if v.token != "" {
		cookies = web.GuestCookie + "=" + v.token + "; " + cookies
	}
	asker := v.with("Cookie", cookies)
	return asker, claimNumber.FindStringSubmatch(asker.get("/claim").expect(200).Body.String())[1]
}

func yes(number string) string { return `{"number":"` + number + `","approve":true}` }

// vouchedFor has some let a new browser in as a player.
func (s *site) vouchedFor(circle, player string, friends ...*visitor) *visitor {
	s.t.Helper()
	asker, number := s.stranger().claim(roomPageOf(pageOf(circle)), player)
	for _, friend := range friends {
		asker.post("/claim").expect(404)
		friend.api(post, circle+"/approvals", yes(number)).expect(200)
	}
	asker.post("/claim").expect(303)
	return asker
}

// program sends a browser's pass to the API.
func (v *visitor) program() *visitor {
	_, rest, _ := strings.Cut(v.header.Get("Cookie"), web.PassCookie+"_http=")
	program := v.site.stranger()
	program.token, _, _ = strings.Cut(rest, ";")
	return program
}

// restart puts a new server on the same database.
func (s *site) restart() {
	s.t.Helper()
	s.Close()
	server, err := New(s.config)
	if err != nil {
		s.t.Fatal(err)
	}
	s.Server = server
	s.t.Cleanup(server.Close)
}

func TestWhoCanVouch(t *testing.T) {
	// Ann hosts. Bo, Cy and Di were there before; Ed and Flo come after the player has dropped off.
	for name, test := range map[string]struct {
		lost, answers string
		in            bool
	}{
		"the host and a friend":       {"Bo", "Ann Cy", true},
		"a friend and the host":       {"Bo", "Cy Ann", true},
		"two friends for the host":    {"Ann", "Bo Cy", true},
		"the host alone":              {"Bo", "Ann", false},
		"the host twice":              {"Bo", "Ann Ann", false},
		"two friends without a host":  {"Bo", "Cy Di", false},
		"the host and a spare name":   {"Bo", "Ann !Ed", false},
		"spare names for the host":    {"Ann", "!Ed !Flo", false},
		"a friend and his spare name": {"Ann", "Bo !Ed", false},
	} {
		for _, where := range []string{"room", "table", "room restarted", "table restarted"} {
			t.Run(name+"/"+where, func(t *testing.T) {
				inSite(t, func(s *site, ann, bo, cy *visitor) {
					people := map[string]*visitor{"Ann": ann, "Bo": bo, "Cy": cy, "Di": s.guest("Di"), "Ed": s.guest("Ed"), "Flo": s.guest("Flo")}
					circle, late := ann.room(), []string{"Ed", "Flo"}
					if strings.HasPrefix(where, "table") {
						circle, late = ann.table(`{"seats":4}`), late[:1]
						people["Di"] = cy // A table has no room for her.
					}
					page := roomPageOf(pageOf(circle))
					for _, name := range []string{"Bo", "Cy", "Di"} {
						time.Sleep(time.Minute)
						people[name].api(post, circle+"/join", "").expect(200)
					}
					stay(10*time.Second, page, ann, bo, cy)
					if strings.HasSuffix(where, "restarted") {
						s.restart()
					}
					for _, name := range late {
						people[name].api(post, circle+"/join", "").expect(200)
					}
					time.Sleep(time.Minute)
					asker, number := s.stranger().claim(page, map[string]string{"Ann": "1", "Bo": "2"}[test.lost])
					for answer := range strings.FieldsSeq(test.answers) {
						name, refused := strings.CutPrefix(answer, "!")
						people[name].api(post, circle+"/approvals", yes(number)).expect(map[bool]int{false: 200, true: 403}[refused])
					}
					asker.post("/claim").expect(map[bool]int{false: 404, true: 303}[test.in])
				})
			})
		}
	}
}

func TestWithoutTwoWitnessesThePagePointsToTheLinkAndTheOwner(t *testing.T) {
	for name, arrange := range map[string]func(s *site, ann, bo, cy *visitor) string{
		"a table for two": func(_ *site, ann, bo, _ *visitor) string { return ann.table(`{}`, bo) },
		"two on one phone": func(_ *site, ann, bo, _ *visitor) string {
			game := ann.table(`{"seats":3}`, bo)
			bo.api(post, game+"/companions", `{"companion":"Di"}`).expect(200)
			return game
		},
		"spare names, the moment that her page has closed": func(_ *site, ann, bo, cy *visitor) string {
			room := ann.room()
			ann.get(roomPageOf(room) + "/events")
			synctest.Wait()
			time.Sleep(time.Millisecond)
			bo.api(post, room+"/join", "").expect(200)
			cy.api(post, room+"/join", "").expect(200)
			ann.get(roomPageOf(room) + "/poll?hidden=1").expect(200)
			return room
		},
		"one who left and came back": func(_ *site, ann, bo, cy *visitor) string {
			room := ann.room(bo, cy)
			time.Sleep(time.Minute)
			cy.api(post, room+"/leave", "").expect(200)
			cy.api(post, room+"/join", "").expect(200)
			return room
		},
	} {
		t.Run(name, func(t *testing.T) {
			inSite(t, func(s *site, ann, bo, cy *visitor) {
				circle := arrange(s, ann, bo, cy)
				time.Sleep(time.Minute)
				s.stranger().post(roomPageOf(pageOf(circle))+"/claims", "player", "1").expect(409, "personal link", "owner")
			})
		})
	}
}

func TestAClaimEndsAtOneNoOrWhenThePlayerIsBack(t *testing.T) {
	inSite(t, func(s *site, ann, bo, cy *visitor) {
		game := ann.table(`{"seats":3}`, bo, cy)
		s.stranger().post(pageOf(game)+"/claims", "player", "1").expect(409, "still connected")
		stay(time.Minute, pageOf(game), bo, cy)
		impostor, number := s.stranger().claim(pageOf(game), "1")
		_, again := impostor.claim(pageOf(game), "1")
		s.equal("the number of a repeated request", again, number)
		bo.api(post, game+"/approvals", yes(number)).expect(200)
		cy.api(post, game+"/approvals", `{"number":"`+number+`","approve":false}`).expect(200)
		impostor.get("/claim").expect(200, "Not let in")

		impostor, number = s.stranger().claim(pageOf(game), "1")
		bo.api(post, game+"/approvals", yes(number)).expect(200)
		ann.get(pageOf(game)).expect(200)
		cy.api(post, game+"/approvals", yes(number)).expect(409, "still-here")
		impostor.program().api(get, game, "").expect(401)
	})
}

func TestAVouchedDeviceIsThePlayerInItsRoomAndNowhereElse(t *testing.T) {
	inSite(t, func(s *site, ann, bo, cy *visitor) {
		room, otherRoom := ann.room(bo, cy), bo.room()
		ann.move(ann.deal(room, `[1,2]`), "resign").expect(200)
		game, private := ann.deal(room, `[1,2]`), bo.table(`{}`, cy)
		stay(time.Minute, roomPageOf(room), ann, cy)
		browser := s.vouchedFor(room, "2", cy, ann)
		s.restart()
		program := browser.program()

		for _, device := range []*visitor{program, bo} {
			device.api(get, game, "").expect(200, `"seat":1,"players"`)
			s.equal("the scores", device.points(room, "tonight"), "Bo 10, Ann 1")
		}
		browser.get(pageOf(game)).expect(200, "data-rack")
		program.api(get, private, "").expect(200, `"seat":null`)
		browser.get("/me").expect(403, "in one room only", "personal link")
		browser.get("/").expect(200, "in one room only")
		for _, page := range []string{"/", "/me", pageOf(game), pageOf(game) + "/poll", roomPageOf(room)} {
			browser.get(page).lacks(pageOf(private)).lacks(roomPageOf(otherRoom))
		}
		// Every guarded route outside the room refuses it.
		fill := strings.NewReplacer("{code}", strings.TrimPrefix(private, "/tables/"), "{room}", strings.TrimPrefix(otherRoom, "/rooms/"), "{game}", "tiles", "{page}", "x")
		for _, route := range s.routes {
			if route.Guard < web.Player {
				continue
			}
			device := browser
			if strings.HasPrefix(route.Path, api.Prefix) {
				device = program
			}
			got := device.send(device.request(route.Method, fill.Replace(route.Path), strings.NewReader("")))
			if strings.Contains(route.Path, "/me") {
				got.expect(403, "personal link")
			} else if got.Code != 401 && got.Code != 403 {
				t.Errorf("%s: status %d", got.asked, got.Code)
			}
		}

		bo.get("/poll").expect(200, "Cy", "Ann", "let a new device play as you")
		own, vouched := bo.deviceID(`"current":true`), bo.deviceID("vouchedBy")
		browser.post("/me/devices/sign-out", "device", own).expect(403, "personal link")
		bo.post("/me/devices/known", "device", vouched).expect(303)
		bo.get("/poll").expect(200).lacks("let a new device")
		bo.api(post, "/me/devices/sign-out", `{"device":"`+vouched+`"}`).expect(200)
		program.api(get, game, "").expect(401)
		browser.get(pageOf(game)).expect(200).lacks("data-rack")
	})
}

func TestAProgramThatIsVouchedForPlaysOnWithItsOwnToken(t *testing.T) {
	inSite(t, func(s *site, ann, bo, cy *visitor) {
		game, di := ann.table(`{"seats":3}`, bo, cy), s.guest("Di")
		time.Sleep(time.Minute)
		// One who asks has no say.
		cy.api(post, game+"/claims", `{"player":"1"}`).expect(409, "no-witness")
		number := di.api(post, game+"/claims", `{"player":"1"}`).expect(200, `"lacking":2`).field("number").(string)
		for _, friend := range []*visitor{bo, cy} {
			friend.api(get, game+"/claims", "").expect(200, number)
			friend.api(post, game+"/approvals", yes(number)).expect(200)
		}
		di.move(game, "pass").expect(200)
		di.api(get, "/me", "").expect(200, `"name":"Di"`)
		ann.api(get, game, "").expect(200, `"seat":0,"players"`)
	})
}

func TestTheDoorAsksWhetherYouAreTheAbsentPlayer(t *testing.T) {
	inSite(t, func(s *site, ann, bo, _ *visitor) {
		room, game := ann.room(bo), ann.table(`{"seats":4}`, bo)
		s.stranger().post(roomPageOf(room)+"/join", "name", "Ann").expect(303).cookie(web.GuestCookie) // She is there.
		time.Sleep(presence.PageTimeout)
		for _, action := range []string{roomPageOf(room) + "/join", pageOf(game) + "/chat", pageOf(game) + "/join"} {
			for _, visitor := range []*visitor{s.stranger(), s.guest("bo")} {
				if visitor.token != "" && !strings.HasSuffix(action, "/join") {
					continue
				}
				players := s.players()
				asked := visitor.post(action, "name", " b O ", "text", "Hello").expect(303).Header().Get("Location")
				visitor.get(asked).expect(200, "Yes, I’m", "No, I’m another", fmt.Sprintf(`action="%s"`, action), `value="Hello"`)
				s.equal("the players after the question", s.players(), players)
				next, _ := url.Parse(visitor.post(action, "name", "bO", "text", "Hello", "another", "true").expect(303).Header().Get("Location"))
				s.equal("the page after the answer", next.Path, action[:strings.LastIndex(action, "/")])
			}
		}
	})
}

func (s *site) players() string {
	usage, err := s.config.Store.Usage(s.t.Context())
	return fmt.Sprint(usage.Players, err)
}

func TestCancelWithdrawsAClaim(t *testing.T) {
	inSite(t, func(s *site, ann, bo, cy *visitor) {
		game := ann.table(`{"seats":3}`, bo, cy)
		stay(time.Minute, pageOf(game), bo, cy)
		asker, number := s.stranger().claim(pageOf(game), "1")
		bo.api(post, game+"/approvals", yes(number)).expect(200)
		s.stranger().post("/claim/cancel")
		cy.api(get, game+"/claims", "").expect(200, number)

		asker.get("/claim").expect(200, `action="/claim/cancel"`)
		for range 2 {
			s.equal("the next page", asker.post("/claim/cancel", "back", pageOf(game)).expect(303).Header().Get("Location"), pageOf(game))
		}
		cy.api(get, game+"/claims", "").expect(200).lacks(number)
		cy.api(post, game+"/approvals", yes(number)).expect(404, "no-claim")
		asker.program().api(get, game, "").expect(401)
	})
}

func TestSpareNamesOnOneDeviceAtHomeVouchAsOne(t *testing.T) {
	for name, test := range map[string]struct {
		lost, first, second string
		status              int
	}{
		"a private window":              {"192.168.1.2", "192.168.1.3", "192.168.1.3", 403},
		"two phones":                    {"192.168.1.2", "192.168.1.3", "192.168.1.4", 200},
		"all behind one forwarder":      {"172.17.0.1", "172.17.0.1", "172.17.0.1", 200},
		"two friends in another's home": {"192.168.1.2", "203.0.113.9", "203.0.113.9", 200},
	} {
		t.Run(name, func(t *testing.T) {
			inSite(t, func(s *site, ann, bo, cy *visitor) {
				ann, bo, cy = ann.at(test.lost), bo.at(test.first), cy.at(test.second)
				game := ann.table(`{"seats":3}`, bo, cy)
				stay(10*time.Second, pageOf(game), ann)
				time.Sleep(time.Minute)
				asker, number := s.stranger().at("192.168.1.3").claim(pageOf(game), "1")
				bo.api(post, game+"/approvals", yes(number)).expect(200)
				cy.api(post, game+"/approvals", yes(number)).expect(test.status)
				asker.post("/claim").expect(map[int]int{200: 303, 403: 404}[test.status])
			})
		})
	}
}
