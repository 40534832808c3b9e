package clumsy_test

import "parlor/e2e/internal/harness"

var sketch = game{
	seats: 3, dropIn: true, notation: `\d+ \d+ \d+ \d+ -?\d+`,
	play: func(g *guest, t table) act {
		switch task := t.text("task"); {
		case task == "draw":
			middle := g.Centre(".sketch-pad[data-local-ready]")
			g.Stroke(middle, harness.Point{X: middle.X + 40, Y: middle.Y + 30}, harness.Point{X: middle.X + 60, Y: middle.Y - 20})
			g.See("[name=undo]:enabled")
			return act{what: "draws", control: ".sketch-case .primary", draft: `document.querySelector("[name=undo]:enabled")?.name`}
		case task == "begin" && g.night.chance(2):
			return act{what: "picks a phrase", control: g.oneOf("button.sketch-phrase", "value")}
		case task != "":
			return act{what: "writes", control: ".sketch-form button", draft: g.write("[name=phrase]")}
		}
		return act{what: "turns the page", control: "#sketch-next"}
	},
}
