package e2e

import (
	"slices"
	"testing"
	"time"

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
	{"bluff", fields{}, 3, "#bluff-form textarea, #bluff-form input"},
	{"puzzle", fields{"kind": "lightsout"}, 1, "#puzzle-picture"},
}

// awaitedAt seats a full table, and returns a player whose turn it is.
func awaitedAt(p *parlor, game string, options fields, seats int) (player *client, code string) {
	options["seats"], options["pace"] = seats, "instant"
	players := []*client{p.newClient("Ann")}
	code = players[0].create(game, options)
	for _, name := range []string{"Bo", "Cy"}[:seats-1] {
		players = append(players, p.newClient(name))
		players[len(players)-1].act(code, "join", nil)
	}
	players[0].act(code, "start", nil)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if turn := players[0].table(code).Turn; len(turn) > 0 {
			return players[turn[0]], code
		}
	}
	p.t.Fatalf("%s awaits nobody", game)
	return nil, ""
}

func TestAFirstVisitToAnyTableIsLight(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	for _, c := range firstTaps {
		player, code := awaitedAt(p, c.game, c.options, c.seats)
		d := p.newDevice(phone).signIn(player)
		d.speak("ru") // Its letters come in fonts of their own.
		d.visit("/t/" + code)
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

// BenchmarkVisit has a phone with an empty cache, and a processor slowed four times, open each game's table and touch it.
func BenchmarkVisit(b *testing.B) {
	p := startParlor(b)
	for _, c := range firstTaps {
		b.Run(c.game, func(b *testing.B) {
			var usable, tapped, moved []float64
			for b.Loop() {
				player, code := awaitedAt(p, c.game, c.options, c.seats)
				d := p.newDevice(phone).signIn(player)
				slower, can := d.tab.(driver.Slower)
				if !can {
					b.Skip("this browser cannot be slowed")
				}
				d.visit("/healthz") // The slowing belongs to the origin's process.
				d.check(slower.SlowDown(4))
				d.visit("/t/" + code)
				usable = append(usable, d.eval(`async () => await document.fonts.ready && await new Promise(requestAnimationFrame) &&
					Math.max(performance.getEntriesByType("navigation")[0].loadEventEnd, ...performance.getEntriesByType("paint").map((e) => e.startTime))`).Value.Num())
				moved = append(moved, d.eval(`() => performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`).Value.Num()/1000)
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
