package clumsy_test

import (
	"fmt"

	"parlor/e2e/internal/harness"
)

var tiles = game{
	seats: 3, options: harness.Fields{"hints": 20},
	unasked: `draw .*`, notation: `\b[A-O]\d+=\S|\b_{2,}\b`,
	secrets: func(t table, seat int) []string {
		if !t.isAt(seat) {
			return nil
		}
		return []string{fmt.Sprintf("[data-rack=%q]", t.text("rack"))}
	},
	play: func(g *guest, _ table) act {
		if g.has("#tiles-accept") {
			return act{what: "accepts", control: "#tiles-accept button"}
		}
		if g.has("[data-tiles=hint]:enabled") && !g.night.chance(4) {
			g.tap("[data-tiles=hint]")
			g.See("#tiles-draft .tile, #tiles-refusal:not(:empty)")
		}
		if g.has("#tiles-draft .tile") {
			laid := `[...document.querySelectorAll("#tiles-draft .tile")].map((tile) => tile.dataset.place + tile.textContent).sort()`
			return act{what: "plays a word", control: "[data-tiles=play]", draft: laid}
		}
		return act{what: "passes", control: "#tiles-pass .primary", reach: func() { g.tap("[data-open=tiles-pass]") }}
	},
}
