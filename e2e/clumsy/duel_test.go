package clumsy_test

import (
	"fmt"

	"parlor/e2e/internal/harness"
)

var duelAnswers = map[string]string{"1A": "PASTA", "4A": "APPLE", "5A": "OURST", "1D": "PIANO", "2D": "SUPER", "3D": "ALERT"}

var duel = game{
	seats: 2, options: harness.Fields{"crossword": harness.DuelGrid},
	notation: `\b\d+=[A-Z]`,
	secrets: func(t table, seat int) []string {
		if !t.isAt(seat) || t.Draft == "" {
			return nil
		}
		return []string{fmt.Sprintf("[data-draft=%q]", t.Draft)}
	},
	play: func(g *guest, t table) act {
		var open []string
		for _, word := range t.get("words").Arr() {
			if word.Get("open").Bool() {
				open = append(open, word.Get("name").Str())
			}
		}
		player, word := harness.DuelPlayer{Device: g.Device}, pick(g.night, open...)
		// A second word stays in pencil, as a secret.
		for _, name := range []string{pick(g.night, open...), word} {
			player.Choose(name)
			player.Write(duelAnswers[name])
		}
		return act{
			what: "answers " + word, control: "#duel-answer", reach: func() { player.Choose(word) },
			draft: `[...document.querySelectorAll(".duel-pencil")].map((mark) => mark.textContent).sort()`,
		}
	},
}
