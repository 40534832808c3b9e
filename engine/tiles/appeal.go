package tiles

import (
	"slices"
	"strings"

	"parlor/engine"
)

// A dispute is reported to the server's owner under the subject "LIST WORD". The
// report's text is the players' wish and its answer the ruling: "allow" or "forbid".

var (
	errOwnersRuling  = engine.NewError(engine.Malformed, "bad-ruling", "A ruling is allow, forbid or dismiss.")
	errOwnersRulings = engine.NewError(engine.NotNow, "too-many-rulings", "A word list can have {max} rulings. Withdraw one first.")
)

// Subject is the subject of the reports about a word of a list.
func Subject(list, word string) string { return list + " " + word }

// AppealOf reads the players' wish from a report.
func AppealOf(report engine.Report) engine.Appeal {
	list, word, _ := strings.Cut(report.Subject, " ")
	return engine.Appeal{List: list, Word: word, Allow: report.Text == "allow"}
}

// Appeal reads a dispute from the log.
func (rules) Appeal(options engine.Options, line engine.Line) (engine.Appeal, bool) {
	argument, disputed := strings.CutPrefix(line.Text, "dispute ")
	word, wish, _ := strings.Cut(argument, " ")
	return engine.Appeal{List: options["language"], Word: word, Allow: wish == "allow"}, disputed
}

// Report passes a dispute about a built-in list on to the owner.
func (r rules) Report(options engine.Options, line engine.Line) (subject, text string, ok bool) {
	appeal, ok := r.Appeal(options, line)
	if text = "forbid"; appeal.Allow {
		text = "allow"
	}
	return Subject(appeal.List, appeal.Word), text, ok && options["list"] == ""
}

// CheckAnswer takes "allow", "forbid" or "dismiss", which leaves the word as its list has it.
func (rules) CheckAnswer(all []engine.Report, report engine.Report, answer string) (string, error) {
	if answer == "dismiss" {
		return "", nil
	}
	if answer != "allow" && answer != "forbid" {
		return "", errOwnersRuling
	}
	rulings := 0
	for _, other := range all {
		if other.Answer != "" && AppealOf(other).List == AppealOf(report).List {
			rulings++
		}
	}
	if report.Answer == "" && rulings >= engine.MostRulings {
		return "", errOwnersRulings.With("max", engine.MostRulings)
	}
	return answer, nil
}

// Follow amends a new game by the owner's answers.
func (r rules) Follow(setup engine.Setup, answered []engine.Report) string {
	rulings := make([]engine.Appeal, len(answered))
	for i, report := range answered {
		rulings[i] = AppealOf(report)
		rulings[i].Allow = report.Answer == "allow"
	}
	return r.Amend(setup, rulings)
}

// Amend puts the owner's rulings above those that a host made in earlier games. An uploaded list needs none.
func (rules) Amend(setup engine.Setup, rulings []engine.Appeal) string {
	var carried []string
	ruled := map[string]bool{}
	for _, ruling := range rulings {
		if ruling.List != setup.Options["language"] || setup.Options["list"] != "" {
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
