package clumsy_test

var signals = game{
	seats: 4, unasked: `point.*`,
	secrets: func(t table, _ int) []string {
		for i, card := range t.get("cards").Arr() {
			if t.text("cards.%d.sign", i) != "" && !card.Get("turned").Bool() {
				return []string{".signals-card:not(.turned) .signals-emblem"}
			}
		}
		return nil
	},
	play: func(g *guest, t table) act {
		if t.text("phase") == "clue" {
			return act{what: "gives a clue", control: ".signals-form button", draft: g.write("[name=word]")}
		}
		if !g.has("#signals-turn:enabled") {
			g.tap(g.oneOf("button.signals-face", "value"))
			g.See("#signals-turn:enabled")
		}
		return act{what: "turns a card", control: "#signals-turn", draft: `document.getElementById("signals-turn")?.value`}
	},
}
