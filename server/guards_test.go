package server

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/server/internal/api"
	"parlor/server/internal/web"
)

// least is the lowest role that may do each thing at a table. It is written
// apart from the route table, so that a slip there shows here.
var least = map[string]web.Guard{
	"join": web.Player, "chat": web.Player, "seen": web.Seated, "take-down": web.Player, "direct": web.Host, "guests": web.Host,
	"leave": web.Seated, "moves": web.Seated, "draft": web.Seated, "cursor": web.Seated, "nudge": web.Seated, "rematch": web.Seated,
	"tempo": web.Seated, "claim-win": web.Seated,
	"remove": web.Host, "bots": web.Host, "start": web.Host, "discard": web.Host,
	"claims": web.Anyone, "stand-in": web.Player, "reactions": web.Player, "approvals": web.Player, "come-back": web.Seated, "holder": web.Player, "cover": web.Seated, "companions": web.Seated,
	"pause": web.Host, "resume": web.Host, "lock": web.Host, "price": web.Host, "hosts": web.Host, "screens": web.Host, "unpair": web.Host,
}

func TestEveryRouteAsEveryRole(t *testing.T) {
	s := newSite(t)
	roles := map[web.Guard]*visitor{web.Anyone: s.stranger(), web.Player: s.guest("Cy"), web.Seated: s.guest("Bo"), web.Host: s.guest("Ann")}
	for _, route := range s.routes {
		if strings.Contains(route.Path, "{room}") || strings.HasPrefix(route.Path, "/admin") {
			continue // Rooms and the admin pages have tests of their own.
		}
		needs := web.Anyone
		if _, action, atTable := strings.Cut(route.Path, "{code}/"); route.Method != get && atTable {
			if needs = least[action]; needs == web.Public {
				t.Errorf("nothing says who may %s", action)
			}
			if action == "claims" && strings.HasPrefix(route.Path, api.Prefix) {
				needs = web.Player // A program asks with a token of its own.
			}
		} else if route.Guard == web.Player {
			needs = web.Player
		}
		for role, visitor := range roles {
			code := strings.TrimPrefix(roles[web.Host].table(`{"seats":4}`, roles[web.Seated]), "/tables/")
			path := strings.NewReplacer("{code}", code, "{game}", "tiles", "{$}", "").Replace(route.Path)
			status := visitor.send(visitor.request(route.Method, path, nil)).Code
			if refused := status == http.StatusUnauthorized || status == http.StatusForbidden; refused != (role < needs) {
				t.Errorf("%s %s as role %d: status %d", route.Method, route.Path, role, status)
			}
		}
	}
}

func TestOpeningALinkTakesNoSeat(t *testing.T) {
	s := newSite(t)
	ann := s.guest("Ann")
	table := ann.table(`{}`)
	for _, previewer := range []*visitor{s.stranger(), s.guest("Bo")} {
		previewer.get(pageOf(table)).expect(200, "Ann")
		previewer.get(pageOf(table) + "/join?name=Bot").expect(404)
	}
	ann.api(get, table, "").expect(200, `"status":"waiting"`, `,null]`)
}

func TestANameIsAllThatAGuestNeeds(t *testing.T) {
	s := newSite(t)
	visitor := s.stranger()
	visitor.post("/new/tiles", "challenge", "double").expect(401, `name="name"`, `name="challenge"`, `value="double"`)
	visitor.post("/new/tiles", "challenge", "double", "name", " ").expect(400, "Type a name", `value="double"`)
	made := visitor.post("/new/tiles", "challenge", "double", "name", "<i>Ann</i>").expect(303)
	cookie := made.cookie(web.GuestCookie)
	if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure || cookie.MaxAge == 0 {
		t.Errorf("the cookie is %v", cookie)
	}
	visitor.token = cookie.Value
	page := visitor.get(made.Header().Get("Location")).expect(200, "&lt;i&gt;Ann")
	if strings.Contains(page.Body.String(), "<i>Ann") || strings.Contains(page.Body.String(), cookie.Value) {
		t.Error("the page holds the name as markup, or the token")
	}
	if policy := page.Header().Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "script-src") {
		t.Errorf("the content policy is %q", policy)
	}
}

func TestPostsFromAnotherSiteAreRefused(t *testing.T) {
	s := newSite(t)
	ann := s.guest("Ann")
	table := ann.table(`{}`)
	for _, header := range [][]string{{"Origin", "http://elsewhere.test"}, {"Origin", "null"}, {"Sec-Fetch-Site", "cross-site"}} {
		ann.with(header...).post(pageOf(table)+"/start").expect(403, "another site")
	}
	ann.api(get, table, "").expect(200, `"status":"waiting"`)
	ann.with("Origin", "http://example.com").post(pageOf(table) + "/start").expect(303)
}

func TestTokens(t *testing.T) {
	s := newSite(t)
	ann := s.guest("Ann")
	ann.with("Authorization", "Basic b3duZXI6cHc=").get("/me").expect(200, "Ann")
	ann.with("Authorization", "Basic b3duZXI6cHc=").api(get, "/games", "").expect(200)
	ann.with("Authorization", "").api(get, "/tables", "").expect(401, "no-token")
	ann.with("Authorization", "Bearer made-up").api(get, "/games", "").expect(401, "unknown-token")
}

func TestTheJoinSecret(t *testing.T) {
	s := newSite(t, func(c *Config) { c.JoinSecret = "open sesame" })
	table, stranger := s.guest("Ann").table(`{"seats":4}`), s.stranger()
	stranger.get("/healthz").expect(200)
	for _, path := range []string{"/", "/new/tiles", "/poll", "/import", api.Prefix + "/games"} {
		stranger.get(path).expect(401)
	}
	stranger.post("/new/tiles", "name", "Eve").expect(401)
	stranger.api(post, "/players", `{"name":"Eve"}`).expect(401, "secret-needed")
	stranger.api(post, "/players", `{"name":"Eve","invitation":"guess"}`).expect(404)

	stranger.get(pageOf(table)).expect(200)
	stranger.post(pageOf(table)+"/join", "name", "Bo").expect(303).cookie(web.GuestCookie)
	stranger.api(post, "/players", `{"name":"Cy","invitation":"`+strings.TrimPrefix(table, "/tables/")+`"}`).expect(200)
	entered := stranger.post("/enter", "secret", "open sesame ", "name", "Di", "back", "/new/tiles?seats=3").expect(303)
	if got := entered.Header().Get("Location"); got != "/new/tiles?seats=3" {
		t.Errorf("sent on to %q", got)
	}

	var statuses []int
	for i := range 20 {
		statuses = append(statuses, stranger.post("/enter", "secret", strconv.Itoa(i), "name", "Eve").Code)
	}
	if statuses[0] != http.StatusForbidden || !slices.Contains(statuses, http.StatusTooManyRequests) {
		t.Errorf("guesses got %v", statuses)
	}
}

func TestOneGreedyPlayerLeavesFriendsAtTheirAddressAlone(t *testing.T) {
	s := newSite(t, func(c *Config) { c.RateLimit = true })
	greedy, limited := s.guest("Greedy"), false
	for i := 0; i < 20_000 && !limited; i++ {
		limited = greedy.api(get, "/games", "").Code == http.StatusTooManyRequests
	}
	if !limited {
		t.Error("the greedy player was never limited")
	}
	for i := range 50 {
		friend := s.guest("Friend " + strconv.Itoa(i))
		friend.get(pageOf(friend.table(`{}`))).expect(200)
	}
}

func TestBackStaysOnThisSite(t *testing.T) {
	visitor := newSite(t).stranger()
	for back, want := range map[string]string{
		"/about?x=1": "/about?x=1", "": "/", "//elsewhere.test": "/", "https://elsewhere.test/": "/",
		`/\elsewhere.test`: "/", "///elsewhere.test": "/elsewhere.test", "/%2F/elsewhere.test": "/elsewhere.test",
	} {
		if got := visitor.post("/language", "language", "ru", "back", back).expect(303).Header().Get("Location"); got != want {
			t.Errorf("back=%q leads to %q", back, got)
		}
	}
}
