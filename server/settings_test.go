package server

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parlor/internal/settings"
	"parlor/server/internal/admin"
	"parlor/server/internal/web"
)

func (s *site) adminLink() string {
	s.t.Helper()
	_, path, err := settings.NewLink(s.config.Store.Folder())
	if err != nil {
		s.t.Fatal(err)
	}
	return path
}

// keeping returns the visitor with the cookies that an answer set, and no others.
func (v *visitor) keeping(answer reply) *visitor {
	var pairs []string
	for _, header := range answer.Header().Values("Set-Cookie") {
		pair, _, _ := strings.Cut(header, ";")
		pairs = append(pairs, pair)
	}
	return v.with("Cookie", strings.Join(pairs, "; "))
}

func (v *visitor) set(name, value string) reply {
	return v.post("/admin/settings/"+name, "value", value)
}

func TestOnlyTheLinkMakesAnOwner(t *testing.T) {
	s := newSite(t)
	first := s.stranger().at("127.0.0.1")
	first.get("/admin").expect(401, "no owner yet", "parlor admin-link").lacks(`name="password"`)
	first.post(settings.LinkPath+"guess", "password", password).expect(404)

	replaced, link, visitor := s.adminLink(), s.adminLink(), s.outsider()
	visitor.get(replaced).expect(404, "no longer works")
	for range 2 {
		visitor.get(link).expect(200, "Become the owner")
	}
	visitor.post(link, "password", " short   ").expect(400, "at least 8")
	visitor.post(link, "password", password, "again", "correct hrose").expect(400, "differ")
	owner := visitor.keeping(visitor.post(link, "password", password, "again", password).expect(303))
	owner.get("/admin/settings").expect(200)
	owner.get("/").expect(200, `href="/admin"`)
	first.get("/").expect(200).lacks(`href="/admin"`)
	first.post(link, "password", "another password").expect(404)
	first.with("Authorization", "Bearer "+password).get("/metrics").expect(200)

	// A forgotten password.
	first.post(s.adminLink(), "password", "another password").expect(303)
	owner.get("/admin").expect(401)
	owner.get("/").expect(401)
	first.post(admin.SignInPath, "password", password).expect(401)
	first.post(admin.SignInPath, "password", "another password").expect(303)

	for _, name := range []string{settings.FileName, "admin-link.json"} {
		content, err := os.ReadFile(filepath.Join(s.config.Store.Folder(), name))
		if err != nil || strings.Contains(string(content), "another password") || strings.Contains(string(content), filepath.Base(link)) {
			t.Errorf("%s holds %s (%v)", name, content, err)
		}
	}
}

func TestChangingThePasswordSignsTheOthersOut(t *testing.T) {
	s := newSite(t)
	s.stranger().post(s.adminLink(), "password", password).expect(303)
	owner, other, link := s.owner(), s.owner(), s.adminLink()
	owner.post("/admin/password", "present", "a guess", "password", "another password").expect(401, "not the admin password")
	owner.post("/admin/password", "present", password, "password", "short").expect(400, "at least 8")
	other.get("/admin").expect(200)
	owner.keeping(owner.post("/admin/password", "present", password, "password", "another password").expect(303)).get("/admin").expect(200)
	other.get("/admin").expect(401)
	other.get(link).expect(404)
	other.post(admin.SignInPath, "password", password).expect(401)
}

func TestSettingsTakeEffectAtOnce(t *testing.T) {
	s := newSite(t, withPassword)
	owner, ann := s.owner(), s.guest("Ann")
	doors := func(home, internet int) {
		t.Helper()
		s.stranger().get("/").expect(home)
		s.outsider().get("/").expect(internet)
		ann.get("/").expect(200)
	}
	owner.set("door", "open").expect(303)
	doors(200, 200)
	owner.set("join-secret", ` <"sesame"> `).expect(303)
	doors(401, 401)
	owner.get("/admin/settings").expect(200, `value="&lt;&#34;sesame&#34;&gt;"`, `value="invited" checked`)
	s.outsider().post("/enter", "name", "Bo", "secret", `<"sesame">`).expect(303)
	owner.set("door", "home").expect(303)
	doors(200, 401)

	for name, value := range map[string]string{"door": "ajar", "base-url": "games.test", "trusted-proxy": "10.0.0.1, proxy", "backup-folder": "here", "join-secret": strings.Repeat("x", 1001)} {
		owner.set(name, value).expect(400, `role="alert"`)
	}
	for _, name := range []string{"admin-password", "backup-copied", "nothing"} {
		owner.set(name, "anything").expect(404)
	}
	doors(200, 401)

	const pasted = "HTTPS://Games.test:443/parlor/admin/settings?saved=door"
	tried := owner.set("base-url", pasted).expect(307)
	moved := s.stranger().keeping(tried).post(tried.Header().Get("Location"), "value", pasted).expect(303)
	if cookie := moved.cookie(web.AdminCookie); cookie.Path != "/parlor/admin" || !strings.HasPrefix(moved.Header().Get("Location"), "/parlor/admin/settings") {
		t.Errorf("the owner was left with %v", moved.Header())
	}
	page := pageOf(ann.table(`{}`))
	ann.get(page).expect(200, "https://games.test/parlor"+page)
	ann.with("Origin", "https://games.test").post(page + "/start").expect(303)
}

func TestAFlagWinsAndShowsAsLocked(t *testing.T) {
	s := newSite(t, withPassword, withBase("https://games.test"), func(c *Config) {
		c.JoinSecret = "from the flag"
		stored := `{"door":"open","join-secret":"stored","base-url":"https://stored.test","trusted-proxy":"10.0.0.1"}`
		if err := os.WriteFile(filepath.Join(c.Store.Folder(), settings.FileName), []byte(stored), 0o600); err != nil {
			t.Fatal(err)
		}
	})
	owner := s.owner()
	s.stranger().get("/").expect(401)
	s.stranger().post("/enter", "name", "Eve", "secret", "stored").expect(403)
	owner.get("/admin/settings").expect(200, "--join-secret", "--base-url", "--admin-password", `value="https://games.test"`, `value="10.0.0.1"`).
		lacks("--trusted-proxy").lacks("from the flag").lacks("stored")
	for name, value := range map[string]string{"door": "open", "join-secret": "", "base-url": "https://other.test"} {
		owner.set(name, value).expect(409, "can only be changed there")
	}
	owner.post("/admin/password", "present", password, "password", "another password").expect(409)

	link, visitor := s.adminLink(), s.stranger()
	visitor.get(link).expect(200).lacks(`name="password"`)
	visitor.keeping(visitor.post(link, "password", "another password").expect(303)).get("/admin").expect(200)
	visitor.post(link).expect(404)
	visitor.post(admin.SignInPath, "password", "another password").expect(401)
}

func TestTrustingTheProxyThatOneCameThrough(t *testing.T) {
	s := newSite(t, withPassword)
	// It passes no Host on, so every post looks foreign.
	through := func(v *visitor, client string) *visitor {
		return v.at("172.18.0.2").with("X-Forwarded-For", client, "Origin", "http://games.test")
	}
	owner, friend := through(s.owner(), "192.168.1.5"), through(s.stranger(), "192.168.1.6")
	friend.get("/").expect(401, "--trusted-proxy 172.18.0.2", `href="/admin/connection"`)
	action := regexp.MustCompile(`/admin/connection/trust[^"]+`).FindString(owner.get("/admin/connection").expect(200, "Trust this one").Body.String())

	owner.post("/admin/connection/trust").expect(403)
	through(s.owner(), "192.168.1.5").post(action).expect(403)
	friend.post(action).expect(403)
	for range 2 {
		owner.post(action).expect(http.StatusSeeOther)
	}
	owner.get("/admin/settings").expect(200, `value="172.18.0.2"`)
	owner.get("/admin/connection").expect(200, "The proxy is trusted", "You are in the home network")
	friend.get("/").expect(200)
	through(s.stranger(), "203.0.113.9").get("/").expect(401).lacks("--trusted-proxy")
}

func TestAdoptingTheNameThatMadeOneAStranger(t *testing.T) {
	const root = "http://nas.family.org"
	s := newSite(t, withPassword)
	owner, friend := s.owner(), s.stranger()
	friend.get(root+"/").expect(401, "--base-url "+root, `href="/admin/connection"`)
	page := owner.get(root + "/admin/connection").expect(200).Body.String()
	form := regexp.MustCompile(`(?s)id="name-unknown".*?action="([^"]+)"`).FindStringSubmatch(page)
	if form == nil {
		t.Fatal("the connection page offers no remedy")
	}
	owner.post(root+form[1], "value", root).expect(http.StatusSeeOther)
	owner.get(root+"/admin/connection").expect(200, "You are in the home network")
	friend.get(root + "/").expect(200)
}
