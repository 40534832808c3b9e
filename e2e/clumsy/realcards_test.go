package clumsy_test

import (
	"fmt"
	"slices"
	"strings"

	"parlor/e2e/internal/harness"
)

var realCards = game{
	seats: 2, ownPhones: true, options: harness.Fields{"format": "cash"},
	play: func(g *guest, t table) act {
		// The amount tells this entry from every other.
		chips, row := fmt.Sprint(1000+g.night.taken), g.oneOf("button.real-row", "data-open")
		return act{
			what: "records a buy-in", control: "dialog[open] .real-buy button", unkept: true,
			reach: func() {
				g.tap(row)
				g.Fill("dialog[open] .real-buy [type=number]", chips)
			},
			times: func() int {
				return len(slices.DeleteFunc(g.night.log(g.holder, t.Seq), func(l line) bool { return !strings.HasSuffix(l.Move, " "+chips) }))
			},
		}
	},
}
