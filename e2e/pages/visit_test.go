package pages_test

import (
	"slices"
	"testing"

	"parlor/e2e/internal/driver"
	"parlor/e2e/internal/harness"
)

// firstTaps has, for each game, the options of a table and a first thing to touch at it.
var firstTaps = []struct {
	game    string
	options harness.Fields
	seats   int
	tap     string
}{
	{"tiles", harness.Fields{}, 2, "#tiles-rack [aria-label]"},
	{"poker", harness.Fields{}, 2, "#hand .poker-call"},
	{"duel", harness.Fields{}, 2, "#hand [data-type]"},
	{"branchline", harness.Fields{}, 2, "#hand button:enabled"},
	{"sketch", harness.Fields{}, 3, "[data-open=menu]"},
	{"bluff", harness.Fields{}, 3, "[data-open=menu]"},
	{"signals", harness.Fields{}, 4, "[data-open=menu]"},
	{"quips", harness.Fields{}, 3, "[data-open=menu]"},
	{"puzzle", harness.Fields{"kind": "lightsout"}, 2, "#puzzle-board"},
}

func TestAFirstVisitToAnyTableIsLight(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	for _, c := range firstTaps {
		table := harness.Stage(c.game, c.options, p.Guests(c.seats)...)
		d := p.NewDevice(harness.Phone).SignIn(table.OnTurn())
		d.Speak("ru") // Its letters come in fonts of their own.
		d.Visit("/t/" + table.Code)
		d.See(c.tap)
		d.CheckLight()
		d.CloseTab()
	}
}

// timeTap resolves window.tapped to how long the next touch took to change the
// page or its focus, and to have that drawn. A message marks the frame's end, since
// Chromium holds timers back for as long as a finger is down.
const timeTap = `() => {
	let touched;
	addEventListener("pointerdown", (event) => { touched = event.timeStamp }, true);
	addEventListener("pointerup", (event) => { touched = event.timeStamp }, true);
	window.tapped = new Promise((resolve) => {
		const drawn = new MessageChannel();
		drawn.port1.onmessage = ({ data: since }) => resolve(performance.now() - since);
		const changed = () => { const since = touched; if (since) requestAnimationFrame(() => drawn.port2.postMessage(since)) };
		new MutationObserver(changed).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
		addEventListener("focusin", changed);
	});
}`

// BenchmarkVisit has a phone with an empty cache, and a processor slowed four times, open
// each game's table. It then touches it, at full speed.
func BenchmarkVisit(b *testing.B) {
	p := harness.Start(b)
	for _, c := range firstTaps {
		b.Run(c.game, func(b *testing.B) {
			var usable, tapped, moved []float64
			for b.Loop() {
				table := harness.Stage(c.game, c.options, p.Guests(c.seats)...)
				d := p.NewDevice(harness.Phone).SignIn(table.OnTurn())
				slower, can := d.Tab.(driver.Slower)
				if !can {
					b.Skip("this browser cannot be slowed")
				}
				d.Visit("/healthz") // The slowing belongs to the origin's process.
				d.Check(slower.SlowDown(4))
				d.Visit("/t/" + table.Code)
				usable = append(usable, d.Eval(`async () => await document.fonts.ready && await new Promise(requestAnimationFrame) &&
					Math.max(performance.getEntriesByType("navigation")[0].loadEventEnd, ...performance.getEntriesByType("paint").map((e) => e.startTime))`).Value.Num())
				moved = append(moved, d.Eval(`() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`).Value.Num()/1000)
				d.Check(slower.SlowDown(1))
				if c.game == "puzzle" {
					harness.AtPuzzle(d)
				}
				d.Settle()
				at := d.Centre(c.tap)
				d.SetOffline(true) // What shows is the page's own doing.
				d.Eval(timeTap)
				d.Stroke(at)
				tapped = append(tapped, d.Eval(`() => window.tapped`).Value.Num())
				d.CloseTab()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(moved), "kB")
			b.ReportMetric(median(usable), "ms-to-usable")
			b.ReportMetric(median(tapped), "ms-to-show-a-tap")
		})
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
