package tiles

import (
	"slices"
	"strings"

	"parlor/engine"
)

var _ engine.Appealable = rules{}

// Appeal passes a dispute on.
func (rules) Appeal(options engine.Options, line engine.Line) (engine.Appeal, bool) {
	argument, disputed := strings.CutPrefix(line.Text, "dispute ")
	word, wish, _ := strings.Cut(argument, " ")
	return engine.Appeal{List: options["language"], Word: word, Allow: wish == "allow"}, disputed
}

// Amend puts the owner's rulings above those that a host made in earlier games.
func (rules) Amend(setup engine.Setup, rulings []engine.Appeal) string {
	var carried []string
	ruled := map[string]bool{}
	for _, ruling := range rulings {
		if ruling.List != setup.Options["language"] {
			continue
		}
		sign := "-"
		if ruled[ruling.Word] = true; ruling.Allow {
			sign = "+"
		}
		carried = append(carried, sign+ruling.Word)
	}
	carried = append(carried, slices.DeleteFunc(strings.Fields(setup.Carry), func(earlier string) bool { return ruled[earlier[1:]] })...)
	return strings.Join(carried[:min(len(carried), mostHouseWords)], " ")
}
