package e2e

import "testing"

func TestAThemeShowsAtOnceAndIsRemembered(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	ann := p.newClient("Ann")
	code := ann.create("tiles", nil)
	ann.act(code, "start", nil)
	d := p.newDevice(phone).signIn(ann)
	const look = `() => ["--felt", "--paper"].map((name) => getComputedStyle(document.documentElement).getPropertyValue(name)).join()`
	d.visit("/t/" + code)
	for name, pick := range map[string]func(){
		"contrast": func() { d.tap("[name=theme][value=contrast]") },
		"midnight": func() { d.tap("[name=theme][value=midnight]") },
		"own": func() {
			// A browser's colour dialog is out of a test's reach.
			d.eval(`() => {
				const input = Object.assign(document.querySelector("[name=colour]"), { value: "#ff80c0" });
				for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
			}`)
		},
	} {
		before := d.eval(look).Value.Str()
		d.tap("[data-open=menu]")
		d.tap(".themes summary")
		pick()
		d.until("new colours, saved", `(before) => (`+look+`)() !== before && document.querySelectorAll("#theme-colours").length === 1 &&
			performance.getEntriesByType("resource").some((entry) => entry.name.endsWith("/theme")) && document.querySelector("#theme-colours").sheet`, before)
		shown := d.eval(look).Value.Str()
		if name == "own" {
			d.inspect("theme-picker")
		}
		d.reload()
		if kept := d.eval(look).Value.Str(); kept != shown {
			t.Errorf("%s was %s, and is %s after a reload", name, shown, kept)
		}
		d.inspect("theme-" + name)
	}
}
