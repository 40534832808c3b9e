package harness

import (
	"os"
	"strings"

	"parlor/internal/i18n"
)

const axePath = "../../.ci/node_modules/axe-core/axe.min.js"

// Inspect checks the screen as it is now: no finding
// of axe, no missing message, nothing wider than the device.
func (d *Device) Inspect(name string) {
	d.T.Helper()
	d.Photograph(name)
	html := d.Eval(`() => document.documentElement.outerHTML`).Value.Str()
	if _, rest, found := strings.Cut(html, i18n.Missing); found {
		d.T.Errorf("%s lacks a message: %.60s", name, rest)
	}
	d.CheckWidth(name)
	d.checkFields(name)
	d.runAxe(name)
}

// checkFields fails on a field whose text is so small that an iPhone would zoom in on it, and stay there.
func (d *Device) checkFields(name string) {
	d.T.Helper()
	if !d.Screen.Touch || browserName() != "webkit" {
		return
	}
	small := d.Eval(`() => [...document.querySelectorAll("textarea, select, input")].filter((field) =>
		/^(text|textarea|select-one|number|search|password|url|email)$/.test(field.type) && parseFloat(getComputedStyle(field).fontSize) < 16
	).map((field) => field.cloneNode().outerHTML)`)
	for _, field := range small.Value.Arr() {
		d.T.Errorf("%s on the %s has a field with text under 16 px: %s", name, d.Screen.Name, field.Str())
	}
}

// CheckWidth fails if the page is wider than the device.
func (d *Device) CheckWidth(name string) {
	d.T.Helper()
	if width := d.Eval(`() => document.documentElement.scrollWidth`).Value.Int(); width > d.Screen.Width {
		d.T.Errorf("%s is %d px wide on the %s", name, width, d.Screen.Name)
	}
}

// CheckFits fails if the page needs scrolling.
func (d *Device) CheckFits(name string) {
	d.T.Helper()
	if height := d.Eval(`() => document.documentElement.scrollHeight`).Value.Int(); height > d.Screen.Height {
		d.T.Errorf("%s is %d px high on the %s", name, height, d.Screen.Name)
	}
}

func (d *Device) runAxe(name string) {
	d.T.Helper()
	if browserName() != "chromium" {
		return // It would find the same, slowly.
	}
	axe, err := os.ReadFile(axePath)
	if err != nil {
		if os.Getenv("CI") != "" {
			d.T.Fatal("axe-core is missing: run npm ci in .ci")
		}
		d.T.Logf("%s was not checked for accessibility: run npm ci in .ci", name)
		return
	}
	if !d.Eval(`() => Boolean(window.axe)`).Value.Bool() {
		d.Eval("() => {" + string(axe) + "\n}")
	}
	findings := d.Eval(`async () => (await axe.run({ resultTypes: ["violations"], preload: false })).violations.flatMap(
		(v) => v.nodes.slice(0, 3).map((n) => v.id + " at " + n.target + ": " + n.failureSummary))`)
	for _, finding := range findings.Value.Arr() {
		d.T.Errorf("%s on the %s: %s", name, d.Screen.Name, finding.Str())
	}
}

// CheckLight fails if a fresh device moved 150 kB or more to show its page.
func (d *Device) CheckLight() {
	d.T.Helper()
	moved := d.Eval(`async () => await document.fonts.ready &&
		performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`).Value.Int()
	d.T.Logf("a first visit moved %d bytes", moved)
	// Browsers count differently, and the limit is stated for one.
	if moved == 0 || moved >= 150_000 && browserName() == "chromium" {
		d.T.Errorf("a first visit moved %d bytes", moved)
	}
}
