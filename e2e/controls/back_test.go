package controls_test

import (
	"testing"

	"parlor/e2e/internal/harness"
)

// backCloses presses Back, which must close one dialog and leave the page where it is.
func backCloses(d *harness.Device, dialog string) {
	d.T.Helper()
	const where = `() => [performance.timeOrigin, location.href, scrollY].join()`
	d.See(dialog + ":modal")
	before := d.Eval(where).Value.Str()
	d.Travel(-1)
	d.Miss(dialog + ":modal")
	if after := d.Eval(where).Value.Str(); after != before {
		d.T.Fatalf("Back at %s went from %s to %s", dialog, before, after)
	}
}

func arrives(d *harness.Device, steps int, path string) {
	d.T.Helper()
	d.Travel(steps)
	d.Until(path, `(path) => location.pathname === path && document.readyState === "complete"`, path)
}

func TestBackClosesADialogAndOtherwiseLeavesAtOnce(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	table := harness.Stage("tiles", harness.Fields{}, p.Guests(2)...)
	d, path := p.NewDevice(harness.Phone).SignIn(table.Players[0]), "/t/"+table.Code

	d.Visit("/")
	d.Tap("[data-open=ways-tiles]")
	d.Tap("#ways-tiles [data-close]")
	d.Tap("[data-open=ways-branchline]")
	backCloses(d, "#ways-branchline")

	d.Visit(path)
	d.Tap("[data-open=menu]")
	d.Tap("#menu [value=resign]")
	backCloses(d, "#confirm")
	backCloses(d, "#menu")

	// A sheet that was closed by its button costs no press of Back or Forward.
	d.Tap("[data-open=chat]")
	d.Tap("#chat [data-close]")
	arrives(d, -1, "/")
	arrives(d, 1, path)
	d.Tap("[data-open=menu]")
	d.Follow("#menu a[href*=replay]")
	arrives(d, -1, path)
	d.Reload()
	arrives(d, -1, "/")
	arrives(d, 1, path)
	arrives(d, 1, path+"/replay")

	d.Visit(path)
	table.Players[1].Play(table.Code, "resign")
	backCloses(d, "#result-card")
}
