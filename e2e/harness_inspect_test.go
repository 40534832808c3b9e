package e2e

import (
	"os"
	"strings"

	"parlor/internal/i18n"
)

const axePath = "../.ci/node_modules/axe-core/axe.min.js"

// inspect holds the screen as it is now to what every screen owes: no finding
// of axe, no missing message, nothing wider than the device.
func (d *device) inspect(name string) {
	d.t.Helper()
	d.photograph(name)
	html := d.eval(`() => document.documentElement.outerHTML`).Value.Str()
	if _, rest, found := strings.Cut(html, i18n.Missing); found {
		d.t.Errorf("%s lacks a message: %.60s", name, rest)
	}
	d.checkWidth(name)
	d.runAxe(name)
}

func (d *device) checkWidth(name string) {
	d.t.Helper()
	if width := d.eval(`() => document.documentElement.scrollWidth`).Value.Int(); width > d.screen.width {
		d.t.Errorf("%s is %d px wide on the %s", name, width, d.screen.name)
	}
}

// checkFits fails if the page needs scrolling.
func (d *device) checkFits(name string) {
	d.t.Helper()
	if height := d.eval(`() => document.documentElement.scrollHeight`).Value.Int(); height > d.screen.height {
		d.t.Errorf("%s is %d px high on the %s", name, height, d.screen.name)
	}
}

func (d *device) runAxe(name string) {
	d.t.Helper()
	if browserName() != "chromium" {
		return // It would find the same, slowly.
	}
	axe, err := os.ReadFile(axePath)
	if err != nil {
		if os.Getenv("CI") != "" {
			d.t.Fatal("axe-core is missing: run npm ci in .ci")
		}
		d.t.Logf("%s was not checked for accessibility: run npm ci in .ci", name)
		return
	}
	if !d.eval(`() => Boolean(window.axe)`).Value.Bool() {
		d.eval("() => {" + string(axe) + "\n}")
	}
	findings := d.eval(`async () => (await axe.run({ resultTypes: ["violations"], preload: false })).violations.flatMap(
		(v) => v.nodes.slice(0, 3).map((n) => v.id + " at " + n.target + ": " + n.failureSummary))`)
	for _, finding := range findings.Value.Arr() {
		d.t.Errorf("%s on the %s: %s", name, d.screen.name, finding.Str())
	}
}

// checkLight fails if a fresh device moved 150 kB or more to show its page.
func (d *device) checkLight() {
	d.t.Helper()
	moved := d.eval(`async () => await document.fonts.ready &&
		performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`).Value.Int()
	d.t.Logf("a first visit moved %d bytes", moved)
	// Browsers count differently, and the limit is stated for one.
	if moved == 0 || moved >= 150_000 && browserName() == "chromium" {
		d.t.Errorf("a first visit moved %d bytes", moved)
	}
}
