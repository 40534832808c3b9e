package server

import (
	"net/netip"
	"strings"
	"testing"

	"parlor/internal/settings"
	"parlor/server/internal/web"
)

func (v *visitor) at(address string) *visitor {
	moved := v.with()
	moved.from = netip.AddrPortFrom(netip.MustParseAddr(address), 1234).String()
	return moved
}

func (s *site) outsider() *visitor { return s.stranger().at("203.0.113.9") }

func TestWhoIsAtHome(t *testing.T) {
	s := newSite(t, func(c *Config) {
		c.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("10.9.0.0/16")}
		c.Networks = func() []netip.Prefix {
			return []netip.Prefix{netip.MustParsePrefix("2001:db8:1::/64"), netip.MustParsePrefix("198.51.100.0/24")}
		}
	})
	const forwarded = "X-Forwarded-For"
	for _, c := range []struct {
		from   string
		header []string
		home   bool
	}{
		{"127.0.0.1", nil, true}, {"::1", nil, true}, {"192.168.1.5", nil, true}, {"172.20.0.1", nil, true}, {"10.9.0.1", nil, true},
		{"169.254.1.1", nil, true}, {"fe80::1%eth0", nil, true}, {"fd00::1", nil, true}, {"::ffff:192.168.1.5", nil, true},
		{"100.64.0.1", nil, true}, {"100.127.255.254", nil, true}, {"2001:db8:1::77", nil, true},
		{"100.128.0.1", nil, false}, {"172.32.0.1", nil, false}, {"2001:db8:2::77", nil, false}, {"203.0.113.9", nil, false},
		// A neighbour at the provider.
		{"198.51.100.7", nil, false},

		{"127.0.0.1", []string{forwarded, "192.168.1.5"}, true},
		{"127.0.0.1", []string{forwarded, "192.168.1.5, 10.9.0.1", "X-Real-IP", "10.9.0.1"}, true},
		{"127.0.0.1", []string{forwarded, "127.0.0.1"}, true},
		{"127.0.0.1", []string{forwarded, "203.0.113.9"}, false},
		{"127.0.0.1", []string{forwarded, "192.168.1.5, 203.0.113.9"}, false},
		{"203.0.113.9", []string{forwarded, "192.168.1.5"}, false},

		// A proxy that is not trusted, however it shows itself, and wherever in the chain.
		{"192.168.1.2", []string{forwarded, "192.168.1.5"}, false},
		{"192.168.1.2", []string{"Forwarded", "for=192.168.1.5"}, false},
		{"192.168.1.2", []string{"X-Forwarded-Proto", "https"}, false},
		{"192.168.1.2", []string{"Via", "1.1 Caddy"}, false},
		{"127.0.0.1", []string{forwarded, "203.0.113.9, 192.168.1.2"}, false},
		// A trusted one that names nobody.
		{"127.0.0.1", []string{"X-Forwarded-Proto", "https"}, false},
		{"127.0.0.1", []string{forwarded, "unknown, 10.9.0.1"}, false},
		// A trusted one that names a tunnel, or passes the visitor's own claim on.
		{"127.0.0.1", []string{forwarded, "172.20.0.3", "CF-Connecting-IP", "203.0.113.9"}, false},
		{"127.0.0.1", []string{forwarded, "172.20.0.3", "Tailscale-Funnel-Request", "?1"}, false},
		{"127.0.0.1", []string{forwarded, "172.20.0.3", "X-Forwarded-Host", "abc.onion"}, false},
		{"127.0.0.1", []string{forwarded, "192.168.1.5", "X-Real-IP", "203.0.113.9"}, false},
	} {
		if got := s.stranger().at(c.from).with(c.header...).get("/").Code; (got == 200) != c.home || got != 200 && got != 401 {
			t.Errorf("%+v: status %d", c, got)
		}
	}
}

func TestEachDoor(t *testing.T) {
	for _, c := range []struct {
		values         settings.Values
		home, internet int
	}{
		{settings.Values{}, 200, 401},
		{settings.Values{JoinSecret: "sesame"}, 401, 401},
		{settings.Values{JoinSecret: "sesame", Door: settings.Home}, 200, 401},
		{settings.Values{Door: settings.Invited}, 401, 401},
		{settings.Values{Door: settings.Open}, 200, 200},
	} {
		s := newSite(t, func(config *Config) { config.Values = c.values })
		for visitor, status := range map[*visitor]int{s.stranger(): c.home, s.outsider(): c.internet} {
			visitor.get("/").expect(status)
			visitor.api(post, "/players", `{"name":"Eve"}`).expect(status)
		}
	}
}

func TestTheInternetNeedsAnInvitationByDefault(t *testing.T) {
	s := newSite(t)
	ann, outsider := s.guest("Ann"), s.outsider()
	table := ann.table(`{}`)
	for _, route := range s.routes {
		if route.Guard != web.Public && !strings.Contains(route.Path, "{code}") && !strings.Contains(route.Path, "{room}") {
			outsider.send(outsider.request(route.Method, strings.TrimSuffix(route.Path, "{$}"), strings.NewReader("name=Eve"))).expect(401)
		}
	}
	outsider.get("/").expect(401, "need an invitation").lacks(`name="secret"`).lacks("proxy")
	outsider.post("/enter", "name", "Eve", "secret", " ").expect(401)
	outsider.post("/enter", "name", "Eve", "secret", "guess").expect(403)
	outsider.with("Cookie", web.OwnerCookie+"=1").get("/").expect(401)

	outsider.token = outsider.post(pageOf(table)+"/join", "name", "Bo").expect(303).cookie(web.GuestCookie).Value
	outsider.get("/").expect(200, "Bo")
	ann.at("203.0.113.10").get("/").expect(200, "Ann")
}

func TestTrustingEveryAddressLetsNobodyClaimToBeAtHome(t *testing.T) {
	s := newSite(t, func(c *Config) { c.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("0.0.0.0/0")} })
	s.stranger().with("X-Forwarded-For", "192.168.1.5").get("/").expect(200)
	s.stranger().with("X-Forwarded-For", "192.168.1.5, 203.0.113.9").get("/").expect(401)
	s.outsider().with("X-Forwarded-For", "192.168.1.5").get("/").expect(401)
}

func TestAProxyThatAddsNoHeaderIsKnownByItsProtocol(t *testing.T) {
	visitor := newSite(t).stranger()
	request := visitor.request(get, "/", nil)
	request.Proto, request.ProtoMinor = "HTTP/1.0", 0
	visitor.send(request).expect(401, "--trusted-proxy 192.168.7.1")
}

func TestAPageThatRebindsItsNameIsNotAtHome(t *testing.T) {
	s := newSite(t, withBase("http://games.family.org"), func(c *Config) { c.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")} })
	direct, proxied := s.stranger(), s.stranger().at("127.0.0.1").with("X-Forwarded-For", "192.168.1.5")
	register := func(v *visitor, root string) reply {
		return v.send(v.request(post, root+"/api/v1/players", strings.NewReader(`{"name":"Eve"}`)))
	}
	for _, host := range []string{
		"192.168.1.20:7529", "[fd00::1]:7529", "localhost:7529", "nas", "Parlor.Local.", "nas.lan", "nas.home.arpa", "nas.fritz.box", "nas.tail1234.ts.net", "games.family.org:7529",
	} {
		register(direct, "http://"+host).expect(200)
		register(proxied, "http://"+host).expect(200)
	}
	// No other site has a certificate that Parlor or its proxy would show.
	register(direct, "https://nas.family.org").expect(200)
	register(proxied.with("X-Forwarded-Proto", "https"), "http://nas.family.org").expect(200)

	for _, host := range []string{"rival.org", "rival.org.:7529", "nas.lan.rival.org", "192.168.1.20.rival.org", "its.net", "evil.games.family.org"} {
		root := "http://" + host
		direct.get(root+"/").expect(401, "--base-url")
		// Its script can set any header but Host and Origin.
		for _, page := range []*visitor{
			direct, proxied, proxied.with("X-Forwarded-Host", "localhost", "Sec-Fetch-Site", "same-origin"), proxied.with("X-Forwarded-Proto", "https"),
		} {
			register(page.with("Origin", root), root).expect(401)
		}
	}
}
