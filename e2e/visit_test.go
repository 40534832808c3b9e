package e2e

import (
	"slices"
	"testing"

	"parlor/e2e/internal/driver"
)

// firstTaps has, for each game, the options of a table and a first thing to touch at it.
var firstTaps = []struct {
	game    string
	options fields
	seats   int
	tap     string
}{
	{"tiles", fields{}, 2, "#tiles-rack [aria-label]"},
	{"poker", fields{}, 2, "#hand .poker-call"},
	{"duel", fields{}, 2, "#hand [data-type]"},
	{"branchline", fields{}, 2, "#hand button:enabled"},
	{"bluff", fields{}, 3, "[data-open=menu]"},
	{"puzzle", fields{"kind": "lightsout"}, 2, "#puzzle-board"},
}

func TestAFirstVisitToAnyTableIsLight(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	for _, c := range firstTaps {
		table := stage(c.game, c.options, p.guests(c.seats)...)
		d := p.newDevice(phone).signIn(table.onTurn())
		d.speak("ru") // Its letters come in fonts of their own.
		d.visit("/t/" + table.code)
		d.see(c.tap)
		d.checkLight()
		d.closeTab()
	}
}

// timeTap resolves window.tapped to how long the next touch took to change the
// page or its focus, and to have that drawn.
const timeTap = `() => {
	let touched;
	addEventListener("pointerdown", (event) => { touched = event.timeStamp }, true);
	addEventListener("pointerup", (event) => { touched = event.timeStamp }, true);
	window.tapped = new Promise((resolve) => {
		const changed = () => { const since = touched; if (since) requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - since))) };
		new MutationObserver(changed).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
		addEventListener("focusin", changed);
	});
}`

// BenchmarkVisit has a phone with an empty cache, and a processor slowed four times, open
// each game's table. It then touches it, at full speed.
func BenchmarkVisit(b *testing.B) {
	p := startParlor(b)
	for _, c := range firstTaps {
		b.Run(c.game, func(b *testing.B) {
			var usable, tapped, moved []float64
			for b.Loop() {
				table := stage(c.game, c.options, p.guests(c.seats)...)
				d := p.newDevice(phone).signIn(table.onTurn())
				slower, can := d.tab.(driver.Slower)
				if !can {
					b.Skip("this browser cannot be slowed")
				}
				d.visit("/healthz") // The slowing belongs to the origin's process.
				d.check(slower.SlowDown(4))
				d.visit("/t/" + table.code)
				usable = append(usable, d.eval(`async () => await document.fonts.ready && await new Promise(requestAnimationFrame) &&
					Math.max(performance.getEntriesByType("navigation")[0].loadEventEnd, ...performance.getEntriesByType("paint").map((e) => e.startTime))`).Value.Num())
				moved = append(moved, d.eval(`() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`).Value.Num()/1000)
				d.check(slower.SlowDown(1))
				d.settle()
				at := d.centre(c.tap)
				d.setOffline(true) // What shows is the page's own doing.
				d.eval(timeTap)
				d.stroke(at)
				tapped = append(tapped, d.eval(`() => window.tapped`).Value.Num())
				d.closeTab()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(moved), "kB")
			b.ReportMetric(median(usable), "ms-to-usable")
			b.ReportMetric(median(tapped), "ms-to-show-a-tap")
		})
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
