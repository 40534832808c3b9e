package devices_test

import (
	"testing"

	"parlor/e2e/internal/harness"
)

func shownLink(d *harness.Device) string {
	d.T.Helper()
	d.Until("the code", `() => document.querySelector("main .qr")?.naturalWidth`)
	return d.Eval(`() => document.querySelector("main [data-link]").value`).Value.Str()
}

// seePortrait holds a card's avatar to the middle.
func seePortrait(d *harness.Device) {
	d.T.Helper()
	d.Until("a portrait in the middle", `() => {
		const [card, face] = [".cover", ".cover > .avatar"].map((part) => document.querySelector(part).getBoundingClientRect());
		return Math.abs(card.left + card.right - face.left - face.right) < 2;
	}`)
}

// comeIn types a name at a door.
func comeIn(p *harness.Server, page, name string) *harness.Device {
	p.T.Helper()
	d := p.NewDevice(harness.Phone)
	d.Visit(page)
	d.Fill("#join [name=name]", name)
	d.Follow("#join button")
	return d
}

func TestFriendsVouchForANewPhone(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	host := p.NewClient("Ann")
	var room, game struct{ Code string }
	host.Must("POST", "/rooms", harness.Fields{"title": "Fridays"}, &room)
	page := "/r/" + room.Code
	ann := p.NewDevice(harness.Phone).SignIn(host)
	ann.Visit(page)
	sam, cy := comeIn(p, page, "Sam"), comeIn(p, page, "Cy")
	host.Must("POST", "/rooms/"+room.Code+"/tables", harness.Fields{"game": "tiles", "players": []int{1, 2}}, &game)
	sam.See("#tiles-rack > *") // The script fills it.
	rack, own := sam.Text("#tiles-rack"), sam.Client()
	private := own.Create("tiles", nil)
	sam.CloseTab()
	cy.See("#member-2.away")
	p.Restart()
	eve := comeIn(p, page, "Eve")

	spare := comeIn(p, page, "sam ")
	spare.See("h1", "Are you")
	seePortrait(spare)
	spare.Inspect("door-question")
	spare.Follow("#same button")
	number := spare.Text(".claim-number")
	ann.See(".call", number)
	cy.Tap(".call .primary")
	spare.See("main", "A host must still")
	spare.Inspect("door-waiting")
	eve.Reload()
	eve.Miss(".call")
	ann.Tap(".call .primary")
	spare.Until("the rack "+rack, `(rack) => rack && document.querySelector("#tiles-rack")?.innerText === rack`, rack)

	spare.Visit("/me")
	spare.See(".pass", "in one room only")
	spare.Inspect("limited-profile")
	spare.Visit("/t/" + private)
	spare.See(".join", "does not count here")
	spare.Visit("/t/" + game.Code)
	spare.See("#tiles-rack")

	// The old phone is back, with its seat, and throws the new one out.
	sam = p.NewDevice(harness.Phone).SignIn(own)
	sam.Visit("/t/" + game.Code)
	sam.See("#tiles-rack")
	sam.See("#vouched", "Cy")
	sam.Inspect("vouched-notice")
	profile := sam.NewTab()
	profile.Visit("/me")
	profile.See("#devices", "vouched for it")
	profile.Inspect("profile-devices")
	profile.CloseTab()
	sam.Tap("#vouched button", "Sign it out")
	sam.Miss("#vouched")
	spare.See(".join")
	spare.Miss("#tiles-rack")
}

func TestARivalCannotVouchAndTheOwnerCanHelp(t *testing.T) {
	t.Parallel()
	p := harness.Start(t, "--admin-password", "sesame")
	host := p.NewClient("Ann")
	page := "/t/" + host.Create("tiles", nil)
	ann := p.NewDevice(harness.Phone).SignIn(host)
	ann.Visit(page)
	comeIn(p, page, "Sam").CloseTab()
	ann.See("#players .away")

	window := p.NewDevice(harness.Phone)
	window.Visit(page)
	window.Tap("#claim-offer summary")
	window.Tap("#claim-offer button", "Sam")
	window.See("#claim-offer .refusal", "personal link")
	window.Inspect("door-no-witness")
	ann.Miss(".call")

	owner := p.NewDevice(harness.Laptop)
	owner.SignInAsOwner("/admin/players")
	owner.Tap(`button[name=player][value="2"]`, "Personal link")
	owner.Follow("#confirm-yes")
	link := shownLink(owner)
	owner.Inspect("admin-link")
	window.Visit(link)
	window.Follow("main .primary")
	window.Follow("a.game")
	window.See("#tiles-rack")
}

func TestAPersonalLinkAndTheListOfDevices(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	ann := p.NewClient("Ann")
	code := ann.Create("tiles", harness.Fields{"clock": 86400})
	lost := p.NewDevice(harness.Phone).SignIn(p.NewClient("Sam"))
	lost.Visit("/t/" + code)
	lost.Tap("#join button")
	lost.See("#link-offer")
	lost.Inspect("link-offer")
	lost.Follow("#link-offer button", "Not now")
	ann.Play(code, "resign")
	lost.See("#result-card .link-offer")
	lost.Miss("#link-offer")
	lost.Inspect("link-after-a-game")
	lost.Follow("#result-card .link-offer button")
	link := shownLink(lost)
	lost.Inspect("link-code")
	lost.Visit("/")
	lost.See(".me", "Sam")

	other := p.NewDevice(harness.Laptop).SignIn(p.NewClient("Di"))
	other.Visit(link)
	other.See("main", "no other device")
	seePortrait(other)
	other.Inspect("link-arrival")
	other.Follow("main .primary")
	other.Follow(".me")
	other.See("main", "You win!")
	other.Tap(".devices li:not(:first-child) button")
	other.Follow("#confirm-yes")
	lost.Miss(".me")
	lost.Visit(link)
	lost.See("main", "no longer works")
	if other.Count(".devices li") != 1 {
		t.Errorf("the devices are now %s", other.Text(".devices"))
	}
}
