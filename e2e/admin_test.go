package e2e

import "testing"

func (d *device) signInAsOwner(page string) {
	d.t.Helper()
	d.visit(page)
	d.fill("[name=password]", "sesame")
	d.follow("main form .primary")
}

func TestTheAdminPages(t *testing.T) {
	t.Parallel()
	p := startParlor(t, "--admin-password", "sesame")
	ann, bo := p.newClient("Ann"), p.newClient("Bartholomew the Unready")
	code := ann.create("tiles", nil)
	bo.act(code, "join", nil)
	bo.play(code, "dispute ZZYZX")
	bo.play(code, "dispute QI")
	bo.must("POST", "/rooms", fields{"title": "Fridays at the Unreadys’"}, nil)
	guest, owner := p.newDevice(phone).signIn(bo), p.newDevice(laptop)
	guest.visit("/t/" + code)
	review := func(name string) {
		t.Helper()
		owner.resize(phone)
		owner.checkWidth("admin-" + name)
		owner.resize(laptop)
		owner.inspect("admin-" + name)
	}
	open := func(section string) { owner.follow(".admin-nav a", section) }

	owner.visit("/admin")
	review("sign-in")
	owner.signInAsOwner("/admin")
	owner.tap("#policy label", "Only organisers")
	review("overview")
	owner.follow("#policy .primary")
	owner.see("[role=status]", "Saved")

	open("Rooms")
	owner.see("li", "Hosted by Bartholomew")
	review("rooms")

	open("Players")
	owner.follow(".admin-toggle")
	owner.see(".admin-toggle[aria-pressed=true]")
	review("players")

	open("Words")
	owner.follow("[name=ruling][value=allow]")
	owner.see("li", "Allowed")
	review("words")

	open("Backups")
	owner.follow("main .primary")
	owner.see("a[download]")
	review("backups")

	open("Connection")
	owner.see("#stream-good")
	owner.inspect("admin-connection")

	open("Tables")
	review("tables")
	owner.tap("[data-open^=remove]")
	owner.follow("dialog[open] .danger")
	owner.see("main", "no tables")
	guest.see("main", "no table at this link")
}
