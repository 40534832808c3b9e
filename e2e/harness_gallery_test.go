package e2e

import (
	"os"
	"path/filepath"
)

// gallery is the folder for screenshots, if any are wanted.
var gallery = os.Getenv("PARLOR_SHOTS")

// photograph waits for the screen to come to rest. For the gallery, it then
// saves and examines it on every device, light and dark.
func (d *device) photograph(name string) {
	d.t.Helper()
	d.settle()
	if gallery == "" {
		return
	}
	own := d.screen
	screens := []screen{phone, phoneSide, laptop, tv}
	if d.eval(`() => /\/tv(\/|$)/.test(location.pathname)`).Value.Bool() {
		screens = []screen{own}
	}
	for _, scheme := range []string{"dark", "light"} {
		d.prefer("prefers-color-scheme", scheme)
		for _, on := range screens {
			d.resize(on)
			d.settle()
			d.save(name + "." + on.name + "." + scheme + ".png")
			d.checkWidth(name)
		}
		d.resize(own)
		d.settle()
		d.runAxe(name + ", " + scheme)
	}
}

// settle waits for short animations. A clock never rests.
func (d *device) settle() {
	d.t.Helper()
	d.until("fonts and animations", `async () => await document.fonts.ready && await new Promise(requestAnimationFrame) &&
		document.getAnimations().every((a) => a.playState !== "running" || a.effect.getComputedTiming().endTime > 3000 ||
			a.effect.target.closest("[data-deadline]"))`)
}

func (d *device) save(file string) {
	d.t.Helper()
	picture, err := d.tab.Screenshot()
	d.check(err)
	d.check(os.MkdirAll(gallery, 0o750))
	d.check(os.WriteFile(filepath.Join(gallery, file), picture, 0o600))
}
