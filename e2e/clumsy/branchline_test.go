package clumsy_test

import "parlor/e2e/internal/harness"

var branchLine = game{
	seats: 3,
	// A draft's actions are logged with its end, and a seat with nothing to pick passes.
	unasked:  `(pull|drop|run|fly|burn|draw) .*|pass`,
	notation: `\b(pull|drop|fly) (in|out|east|west) \d`,
	secrets: func(t table, seat int) []string {
		if !t.isAt(seat) {
			return nil
		}
		return []string{".branchline-cards"}
	},
	play: func(g *guest, _ table) act {
		if (harness.BranchLinePlayer{Device: g.Device}).Stage() != "switch" {
			choice := g.oneOf(".branchline-actions [data-move]:not([data-move=pass])", "data-move")
			return act{what: "chooses", control: choice}
		}
		if card := ".branchline-cards button[data-draft]"; g.has(card) && g.night.chance(2) {
			g.tap(card)
			g.settle()
		}
		return act{what: "ends the shift", control: "#branchline-end", draft: `document.querySelector(".branchline-cards")?.textContent`}
	},
}
