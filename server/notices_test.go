package server

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/internal/settings"
	"parlor/server/internal/presence"
	"parlor/server/internal/push/pushtest"
)

// postOffice is a site whose notices go to a mock. Ann, Bo and Cy have the ids 1 to 3.
type postOffice struct {
	*site
	mock        *pushtest.Service
	ann, bo, cy *visitor
}

func newPostOffice(t *testing.T, mock *pushtest.Service) postOffice {
	s := newSite(t, func(c *Config) { c.network = mock.Network() })
	return postOffice{s, mock, s.guest("Ann"), s.guest("Bo"), s.guest("Cy")}
}

func inPostOffice(t *testing.T, test func(postOffice)) {
	mock := pushtest.Start(t)
	synctest.Test(t, func(t *testing.T) { test(newPostOffice(t, mock)) })
}

func (p postOffice) subscribe(v *visitor, name string) reply {
	key, auth := p.mock.Keys()
	v.with("Parlor-Live", "1").post("/me/notices/key")
	given, _ := json.Marshal(map[string]any{"endpoint": pushtest.Push + "/" + name, "keys": map[string]string{"p256dh": key, "auth": auth}})
	return v.post("/me/notices/on", "subscription", string(given))
}

func (p postOffice) setNtfy(server string) {
	if err := p.Server.owner.Set(p.t.Context(), settings.NtfyServer, server); err != nil {
		p.t.Fatal(err)
	}
}

var topicName = regexp.MustCompile(`parlor-[a-z2-7]{20}`)

func (p postOffice) topic(v *visitor) string {
	v.post("/me/notices/on").expect(303)
	return topicName.FindString(v.get("/me/notices").expect(200, "tap +").Body.String())
}

// game starts Tiles, with Ann to move and nobody looking.
func (p postOffice) game(options string) string {
	table := p.ann.table(options, p.bo)
	p.ann.api(post, table+"/start", "").expect(200)
	time.Sleep(time.Minute)
	p.mock.Take()
	return table
}

// sent lets time pass, and checks who was told what meanwhile.
func (p postOffice) sent(within time.Duration, want ...string) []pushtest.Received {
	p.t.Helper()
	time.Sleep(within)
	synctest.Wait()
	received := p.mock.Take()
	var got []string
	for _, notice := range received {
		got = append(got, notice.To+": "+notice.Title)
	}
	slices.Sort(got)
	p.equal("the notices", strings.Join(got, " | "), strings.Join(want, " | "))
	return received
}

func (p postOffice) waiting() int {
	due, _, err := p.config.Store.DueNotices(p.t.Context(), p.config.Store.Uptime()+30*day, 100)
	if err != nil {
		p.t.Fatal(err)
	}
	return len(due)
}

// reopen closes the server, and starts another on its data.
func (p postOffice) reopen() {
	p.Close()
	next, err := New(p.config)
	if err != nil {
		p.t.Fatal(err)
	}
	p.Server = next
	p.t.Cleanup(next.Close)
}

func (v *visitor) playHint(table string) {
	v.move(table, "hint").expect(200)
	play := "play"
	for _, laid := range v.api(get, table, "").field("view", "hint", "tiles").([]any) {
		tile := laid.(map[string]any)
		play += fmt.Sprintf(" %c%v=%s", 'A'+int(tile["column"].(float64)), tile["row"].(float64)+1, tile["tile"])
	}
	v.move(table, play).expect(200)
}

const (
	noLimit = `{"tempo":"no-limit"}`
	bosTurn = "bo: Your turn · Tiles"
)

func TestATurnsNoticeSaysWhatWasPlayedAndOpensTheGame(t *testing.T) {
	cryptotest.SetGlobalRandom(t, 1) // Not every rack has a play.
	inPostOffice(t, func(p postOffice) {
		p.subscribe(p.bo, "bo").expect(303)
		table := p.game(noLimit)
		p.ann.playHint(table)
		notice := p.sent(0, bosTurn)[0]
		if !regexp.MustCompile(`^Ann\b.* [A-Z]{2,}\b.*\d`).MatchString(notice.Body) || strings.Contains(fmt.Sprint(notice), codeIn(table)) {
			t.Errorf("the notice is %+v", notice.Message)
		}
		p.equal("its link", p.bo.get("/"+notice.Path).expect(303).Header().Get("Location"), pageOf(table))
		for _, other := range []*visitor{p.cy, p.stranger()} {
			other.get("/" + notice.Path).expect(404).lacks(codeIn(table))
		}

		p.bo.move(table, "pass").expect(200)
		p.bo.post("/language", "language", "ru").expect(303)
		p.sent(time.Minute)
		p.ann.move(table, "pass").expect(200)
		p.sent(0, "bo: Ваш ход · "+i18n.Russian.Text("game.tiles.name"))
		p.ann.api(post, table+"/nudge", `{"seat":1}`).expect(200)
		if time.Sleep(time.Second); len(p.mock.Take()) != 1 || p.waiting() != 0 {
			t.Error("the nudge was not sent once")
		}
	})
}

func TestMovesOfThoseWhoAskedForNothingStoreAndWakeNothing(t *testing.T) {
	inPostOffice(t, func(p postOffice) {
		p.subscribe(p.cy, "cy").expect(303)
		p.subscribe(p.bo, "bo").expect(303)
		p.bo.post("/me/notices/off").expect(303)
		table := p.game(`{"tempo":"day"}`)
		p.notices.Close()
		p.ann.move(table, "pass").expect(200)
		if p.waiting() > 0 || len(p.config.Store.NoticesStored()) > 0 {
			t.Error("a move called for a notice")
		}
	})
}

func TestNoNoticeWhileThePlayerLooks(t *testing.T) {
	inPostOffice(t, func(p postOffice) {
		p.subscribe(p.bo, "bo").expect(303)
		table := p.game(noLimit)
		p.bo.get(pageOf(table)).expect(200)
		p.ann.move(table, "pass").expect(200)
		stay(time.Minute, pageOf(table), p.bo)
		p.sent(10 * time.Minute)

		// The answer comes just after he has put the phone away.
		p.bo.move(table, "pass").expect(200)
		p.ann.move(table, "pass").expect(200)
		p.sent(presence.Grace)
		p.sent(time.Minute, bosTurn)

		// A tab in the background is not looked at, and the front page is.
		p.bo.move(table, "pass").expect(200)
		p.sent(time.Minute)
		leave := p.tables.SubscribeGames(2, "", func() {})
		p.ann.move(table, "pass").expect(200)
		p.sent(time.Minute)
		leave()
		time.Sleep(9 * time.Second)
		p.bo.get(pageOf(table) + "/poll?hidden=1").expect(200)
		p.sent(2*time.Second, bosTurn)
	})
}

func TestANudgeAndANearDeadline(t *testing.T) {
	inPostOffice(t, func(p postOffice) {
		table := p.game(`{"tempo":"day"}`)
		p.subscribe(p.ann, "ann").expect(303) // Her turn is under way.
		p.subscribe(p.bo, "bo").expect(303)
		p.bo.api(post, table+"/nudge", `{"seat":0}`).expect(200)
		p.sent(0, "ann: Bo nudged you · Tiles")
		now := p.config.Store.Uptime()
		if _, next, err := p.config.Store.DueNotices(p.t.Context(), now, 1); (next.V - now).Round(time.Second) != 18*time.Hour-time.Minute {
			t.Errorf("a day's warning is due in %v: %v", next.V-now, err)
		}

		// A clock of an hour warns a quarter before its end, once, and only of the turn that is still open.
		hour := p.game(`{"clock":3600}`)
		p.ann.move(hour, "pass").expect(200)
		p.sent(0, bosTurn)
		p.reopen()
		p.sent(44 * time.Minute)
		if body := p.sent(14*time.Minute, bosTurn)[0].Body; !strings.HasPrefix(body, "15 minutes left. ") {
			t.Errorf("the warning is %q", body)
		}
	})
}

func TestTheEndOfAGameOverDaysAndACallForARematch(t *testing.T) {
	inPostOffice(t, func(p postOffice) {
		p.subscribe(p.bo, "bo").expect(303)
		live, table := p.game(`{}`), p.game(noLimit)
		p.ann.move(live, "resign").expect(200)
		p.sent(time.Minute)
		p.ann.move(table, "resign").expect(200)
		p.equal("the verdict", p.sent(time.Minute, "bo: Game over · Tiles")[0].Body, "You win!")
		for _, want := range [][]string{{"bo: Rematch · Tiles"}, nil} {
			p.ann.api(post, table+"/rematch", "").expect(200)
			p.sent(time.Minute, want...)
		}
	})
}

func TestARoomsNightBeginsOnce(t *testing.T) {
	inPostOffice(t, func(p postOffice) {
		room := p.ann.room(p.bo, p.cy)
		p.subscribe(p.ann, "ann").expect(303)
		p.subscribe(p.cy, "cy").expect(303)
		p.subscribe(p.guest("Dee"), "dee").expect(303)
		time.Sleep(time.Minute)
		p.ann.api(post, room+"/tables", `{"game":"tiles","players":[2],"options":{"tempo":"no-limit"}}`).expect(200)
		p.sent(time.Minute)
		const live, begun = `{"game":"tiles","players":[2],"options":{"tempo":"live"}}`, "cy: Fridays: game night is on"
		lobby := p.ann.playIn(room, live)
		notice := p.sent(time.Minute, begun)[0]
		p.equal("its link", p.cy.get("/"+notice.Path).expect(303).Header().Get("Location"), roomPageOf(room))
		p.ann.api(post, room+"/put-away", tableField(lobby)).expect(200)
		p.ann.playIn(room, live)
		p.sent(domain.NightGap + time.Minute)
		p.ann.playIn(room, live)
		p.sent(time.Minute, begun)
	})
}

func TestAFailingServiceIsTriedAgainAcrossRestarts(t *testing.T) {
	inPostOffice(t, func(p postOffice) {
		p.subscribe(p.bo, "bo").expect(303)
		table := p.game(noLimit)
		p.mock.Answer(http.StatusServiceUnavailable)
		p.ann.move(table, "pass").expect(200)
		first := p.sent(14*time.Second, bosTurn)[0]
		p.bo.get("/me/notices").expect(200, "did not get through")

		p.mock.Answer(http.StatusTooManyRequests, "Retry-After", "600")
		p.sent(2*time.Second, bosTurn)
		p.mock.Answer(http.StatusCreated)
		p.reopen()
		p.sent(9 * time.Minute)
		p.equal("its id", p.sent(2*time.Minute, bosTurn)[0].ID, first.ID)
		p.reopen()
		p.sent(10 * time.Minute)
		p.bo.get("/me/notices").expect(200).lacks("did not get through")

		// What is outdated by the time that the service is back stays unsent.
		p.mock.Answer(http.StatusBadGateway)
		p.ann.api(post, table+"/nudge", `{"seat":1}`).expect(200)
		p.sent(time.Second, "bo: Ann nudged you · Tiles")
		p.bo.move(table, "pass").expect(200)
		p.sent(time.Minute)

		p.mock.Answer(http.StatusForbidden)
		p.ann.move(table, "pass").expect(200)
		p.sent(10*time.Minute, bosTurn)

		p.mock.Answer(http.StatusGone)
		p.bo.move(table, "pass").expect(200)
		p.ann.move(table, "pass").expect(200)
		p.sent(time.Minute, bosTurn)
		p.bo.get("/me/notices").expect(200, "Turn notices on")
	})
}

func TestANoticeIsStoredWithItsMove(t *testing.T) {
	inPostOffice(t, func(p postOffice) {
		p.subscribe(p.bo, "bo").expect(303)
		table := p.game(noLimit)
		p.notices.Close() // As if the power failed right after the commit.
		p.ann.move(table, "pass").expect(200)
		p.sent(time.Minute)
		p.reopen()
		p.sent(0, bosTurn)
	})
}

// This runs in real time, since a fake clock stands while a socket waits.
func TestASilentServiceHoldsUpNoMoveAndNobodyElse(t *testing.T) {
	t.Parallel()
	p := newPostOffice(t, pushtest.Start(t))
	p.subscribe(p.bo, "bo").expect(303)
	p.subscribe(p.cy, "cy").expect(303)
	p.mock.Answer(pushtest.Hang)
	await := func(who string) {
		for began := time.Now(); !slices.ContainsFunc(p.mock.Take(), func(r pushtest.Received) bool { return r.To == who }); time.Sleep(10 * time.Millisecond) {
			if time.Since(began) > 30*time.Second {
				t.Fatalf("nothing came for %s", who)
			}
		}
	}
	table := p.ann.deal(p.ann.room(p.bo, p.cy), `[2,1,3]`)
	p.ann.api(post, table+"/start", "").expect(200)
	await("bo")
	p.mock.Answer(http.StatusCreated)
	p.bo.move(table, "pass").expect(200)
	p.ann.move(table, "pass").expect(200)
	await("cy")
	if p.Close(); p.waiting() != 1 {
		t.Errorf("%d notices are kept, and one was unanswered", p.waiting())
	}
}

func TestNtfy(t *testing.T) {
	inPostOffice(t, func(p postOffice) {
		p.bo.post("/me/notices/on").expect(409, "no ntfy server")
		p.setNtfy("NTFY.example.com/")
		topic, table := p.topic(p.bo), p.game(noLimit)
		if again, other := p.topic(p.bo), p.topic(p.cy); topic == "" || again != topic || other == topic {
			t.Fatalf("the topics are %q, %q and %q", topic, again, other)
		}
		p.bo.post("/me/notices/test", "way", "ntfy").expect(303)
		p.sent(0, topic+": Parlor")
		p.ann.move(table, "pass").expect(200)
		notice := p.sent(0, topic+": Your turn · Tiles")[0]
		if notice.Path != "http://example.com/notice/1" || notice.ID == "" || bytes.Contains(notice.Wire, []byte(codeIn(table))) {
			t.Errorf("ntfy got %s", notice.Wire)
		}
		p.setNtfy("https://another.example.com")
		p.ann.api(post, table+"/nudge", `{"seat":1}`).expect(200)
		p.sent(time.Minute)
		p.bo.get("/me/notices").expect(200, "Use ntfy").lacks(topic)
	})
}

// anotherDevice signs a player in once more.
func (p postOffice) anotherDevice(player domain.PlayerID) *visitor {
	token, err := p.guards.guests.SignIn(player, domain.Device{}, nil)
	if err != nil {
		p.t.Fatal(err)
	}
	v := p.stranger()
	v.token = token
	return v
}

func TestNoticesEndWithTheirDeviceAndTheirPlayer(t *testing.T) {
	inPostOffice(t, func(p postOffice) {
		p.setNtfy(pushtest.Ntfy)
		topic, table := p.topic(p.bo), p.game(noLimit)
		p.subscribe(p.bo, "bo").expect(303)
		p.subscribe(p.anotherDevice(2), "lost").expect(303)
		p.ann.move(table, "pass").expect(200)
		p.sent(0, bosTurn, "lost: Your turn · Tiles", topic+": Your turn · Tiles")

		file := p.bo.get("/me/export").expect(200).Body.Bytes()
		archive, _ := zip.NewReader(bytes.NewReader(file), int64(len(file)))
		if listed, err := fs.ReadFile(archive, "notices.json"); !bytes.Contains(listed, []byte(topic)) || !bytes.Contains(listed, []byte("/lost")) {
			t.Errorf("the export has %s: %v", listed, err)
		}

		p.bo.post("/me/devices/sign-out", "device", "4").expect(303)
		p.mock.Answer(http.StatusBadGateway)
		p.ann.api(post, table+"/nudge", `{"seat":1}`).expect(200)
		p.sent(0, "bo: Ann nudged you · Tiles")
		p.bo.post("/me/delete", "confirm", "true").expect(303)
		p.sent(time.Minute)
		if left, err := p.config.Store.Subscriptions(p.t.Context(), 2); len(left) > 0 || err != nil {
			t.Errorf("%v is left: %v", left, err)
		}
	})
}

func TestASharedPhoneIsToldByNameAndALimitedOneNotAtAll(t *testing.T) {
	inPostOffice(t, func(p postOffice) {
		p.subscribe(p.bo, "bo").expect(303)
		table := p.ann.table(`{"tempo":"no-limit","seats":3}`, p.bo)
		p.bo.api(post, table+"/companions", `{"companion":"Kid"}`).expect(200)
		p.ann.api(post, table+"/start", "").expect(200)
		p.ann.move(table, "pass").expect(200)
		p.bo.move(table, "pass").expect(200)
		notice := p.sent(time.Minute, "bo: Kid’s turn · Tiles")[0]
		p.bo.get("/" + notice.Path).expect(303)

		p.bo.post(pageOf(table)+"/holder", "player", "4").expect(303)
		if to := p.bo.post("/me/notices/off").expect(303).Header().Get("Location"); !strings.HasPrefix(to, "/holder") {
			t.Errorf("a companion got to %s", to)
		}
		p.anotherDevice(4)
		p.reopen()
		p.ann.api(post, table+"/nudge", `{"seat":2}`).expect(200)
		p.sent(time.Minute)

		vouched := p.stranger().with("Cookie", "parlor_pass_http=vouched")
		if err := p.guards.guests.AddLimited(p.t.Context(), domain.Device{Player: domain.Player{ID: 1}, Table: codeIn(table)}, "vouched", nil); err != nil {
			t.Fatal(err)
		}
		p.subscribe(vouched, "vouched").expect(403, "Friends vouched")
	})
}

func TestAWarningOutlastsAPauseAndAgreesWithTheFrontPage(t *testing.T) {
	inPostOffice(t, func(p postOffice) {
		p.subscribe(p.bo, "bo").expect(303)
		table := p.game(`{"clock":3600}`)
		p.ann.move(table, "pass").expect(200)
		p.sent(40*time.Minute, bosTurn)
		p.ann.api(post, table+"/pause", "").expect(200)
		p.sent(10 * time.Minute)
		p.ann.api(post, table+"/resume", "").expect(200)
		p.sent(time.Minute, bosTurn)

		// The service is down when the warning is due, so it goes out at an odd moment.
		p.mock.Answer(http.StatusTooManyRequests, "Retry-After", "110")
		p.sent(5*time.Minute, bosTurn)
		p.mock.Answer(http.StatusCreated)
		if body := p.sent(55*time.Second, bosTurn)[0].Body; !strings.HasPrefix(body, "14 minutes left. ") {
			t.Errorf("the warning is %q", body)
		}
		p.bo.get("/").expect(200, "14 min left")
	})
}

func TestAGameOverDaysSaysWhyThereAreNoNotices(t *testing.T) {
	inPostOffice(t, func(p postOffice) {
		p.bo.get(pageOf(p.game(noLimit))+"/poll").expect(200, "/me/notices?back=").lacks("notices-on")
		p.bo.get("/me/notices").expect(200, "ask the owner")
	})
}
