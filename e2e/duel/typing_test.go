package duel_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"parlor/e2e/internal/harness"
)

// rowsGrid has a word in each row, and none down.
func rowsGrid(words ...string) string {
	const width = 9
	var puzzle, solution, clues [][]any
	for i, word := range words {
		row, letters := slices.Repeat([]any{"#"}, width), slices.Repeat([]any{"#"}, width)
		for place, letter := range word {
			row[place], letters[place] = 0, string(letter)
		}
		row[0] = i + 1
		puzzle, solution, clues = append(puzzle, row), append(solution, letters), append(clues, []any{i + 1, "A word"})
	}
	text, _ := json.Marshal(harness.Fields{"puzzle": puzzle, "solution": solution, "clues": harness.Fields{"Across": clues}})
	return string(text)
}

// typeWords shows letters on the page, leaves old pencil marks, types, and lists what came out wrong.
// Its words have few letters to choose from, so that most of them double one.
const typeWords = `() => {
	let seed = 1;
	const below = (n) => (seed = (seed * 48271) % 2147483647) % n, letter = () => "ELS"[below(3)];
	const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
	const click = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
	const cellAt = (cell) => document.getElementById("duel-c" + cell), clues = [...document.querySelectorAll(".duel-clue")];
	const pencilled = (cell) => document.querySelector('.duel-pencil[x="' + (cell % 9 * 40 + 20) + '"][y="' + (Math.floor(cell / 9) * 40 + 31) + '"]')?.textContent;
	const read = (cells) => cells.map((cell) => cellAt(cell).dataset.key ?? pencilled(cell) ?? "_").join(""), faults = [];
	for (let round = 0; round < 120; round++) {
		const clue = clues[below(clues.length)], cells = clue.dataset.cells.split(" ").map(Number), word = cells.map(letter);
		const gap = below(cells.length), shown = cells.map((_, i) => i !== gap && below(5) < 2), stale = below(2);
		cells.forEach((cell, i) => shown[i] ? cellAt(cell).dataset.key = word[i] : delete cellAt(cell).dataset.key);
		document.dispatchEvent(new Event("visibilitychange"));
		for (const cell of cells.filter((_, i) => !shown[i])) {
			click(cellAt(cell));
			press("Delete");
			if (stale && below(2)) press(letter());
		}
		const before = read(cells), whole = below(2), keys = word.filter((_, i) => whole || !shown[i]);
		click([clue, cellAt(cells[0]), whole ? cellAt(cells[below(cells.length)]) : clue][below(3)]);
		const slip = below(3 * keys.length);
		keys.forEach((key, i) => (i === slip ? ["Q", "Backspace", key] : [key]).forEach(press));
		press("Enter");
		if (read(cells) !== word.join("")) faults.push(keys.join("") + " over " + before + " gave " + read(cells) + ", not " + word.join(""));
	}
	return faults.length ? faults.length + " faults, such as: " + faults.slice(0, 5).join("; ") : "";
}`

func TestTypingAWordOrItsGapsGivesTheWord(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	players := p.Guests(2)
	table := harness.Stage("duel", harness.Fields{"crossword": rowsGrid("DEPART", "EELS", "ELK", "LLAMA", "BALLOON", "SLEEPLESS")}, players...)
	ann := harness.DuelPlayer{Device: p.NewDevice(harness.Phone).SignIn(players[0])}
	ann.Visit("/t/" + table.Code)
	ann.See("#duel[data-mine]")
	table.Play("letter 1A", "letter 2A")
	ann.See("#duel-c9[data-key=E]")
	ann.KeepFleeting()

	// A word that is cut short could be its gaps, so not even a double Enter sends it.
	ann.Choose("1A")
	ann.Write("DEPAR")
	ann.Eval(`() => [1, 2].forEach(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true })))`)
	ann.WasTold("This would send DDEPAR. Answer again, or type on.")
	ann.Photograph("duel-shifted")
	ann.Write("T")
	ann.Tap("#duel-answer[data-local-ready]")
	ann.See("#duel-c5.won[data-key=T]")
	table.Play("letter 3A")
	ann.See("#duel[data-mine]")
	ann.Choose("2A")
	ann.Write("ELS")
	ann.Tap("#duel-answer[data-local-ready]")
	ann.WasTold("This would send EELS. Answer again, or type on.")
	ann.Until("a later Enter to send it", `() => {
		document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
		return !document.querySelector("#duel[data-mine]");
	}`)
	ann.See("#duel-c12.won[data-key=S]")

	// It is the rival's turn, so Enter sends nothing.
	if faults := ann.Eval(typeWords).Value.Str(); faults != "" {
		t.Error(faults)
	}
}

func TestAMiniForOneIsTypedInWholeWords(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	host := p.NewClient("Ann")
	code := host.Create("duel", harness.Fields{"mode": "together", "seats": 1, "crossword": harness.DuelGrid})
	ann := harness.DuelPlayer{Device: p.NewDevice(harness.Phone).SignIn(host)}
	ann.Visit("/t/" + code)
	for _, entry := range []string{"1A PASTA", "4A APPLE", "1D PIANO", "2D UER", "3D ALERT", "5A US"} {
		word, letters, _ := strings.Cut(entry, " ")
		ann.Choose(word)
		ann.Write(letters)
	}
	ann.See("#result-card", "Solved in ")
	if heading := ann.Text("#result-card .eyebrow"); !strings.EqualFold(heading, "Mini crossword") {
		t.Errorf("the result is headed %q", heading)
	}
	ann.Inspect("duel-solved-alone")
	tv := p.NewDevice(harness.TV)
	tv.Visit("/t/" + code + "/tv")
	tv.See(".tv-brand", "Mini crossword")
	tv.Photograph("duel-solved-alone")
}

// holdPauses has the typing pause only when the test says so.
const holdPauses = `() => {
	const later = setTimeout;
	window.setTimeout = (job, ms) => (ms === 2000 ? ((window.pauseTyping = job), 0) : later(job, ms));
}`

func TestAPauseSpoilsNoWord(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	players := p.Guests(2)
	table := harness.Stage("duel", harness.Fields{"crossword": rowsGrid("DEPART", "EELS", "ELK")}, players...).Play("letter 1A", "letter 2A")
	ann := harness.DuelPlayer{Device: p.NewDevice(harness.Laptop).SignIn(players[0])}
	ann.Visit("/t/" + table.Code)
	ann.Choose("1A")
	ann.Eval(holdPauses)
	for _, step := range []struct{ bursts, marks string }{
		{"D E P O R T", "EOPRT"},
		{"DEPEND", "DEENP"},
		{"T", "EENPT"},
		{"EPOCH", "CEHOP"},
		{"DE P A R T", "AEPRT"},
	} {
		for burst := range strings.FieldsSeq(step.bursts) {
			ann.Write(burst)
			ann.Eval(`() => pauseTyping()`)
		}
		ann.HasPencilled(step.marks)
		if step.bursts == "T" {
			ann.Choose("1A")
		}
	}
	ann.Tap("#duel-answer[data-local-ready]")
	ann.See("#duel-c5.won[data-key=T]")
}

func TestTypingOnLeavesAFriendsCorrection(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	players := p.Guests(2)
	table := harness.Stage("duel", harness.Fields{"mode": "together", "crossword": harness.DuelGrid}, players...)
	ann := harness.DuelPlayer{Device: p.NewDevice(harness.Phone).SignIn(players[0])}
	ann.Visit("/t/" + table.Code)
	ann.Choose("1A")
	ann.Write("PO")
	ann.See("#duel-c1[data-key=O]")
	players[1].Play(table.Code, "put 1 A")
	ann.See("#duel-c1[data-key=A]")
	ann.Write("ST")
	ann.See("#duel-c3[data-key=T]")
	ann.See("#duel-c1[data-key=A]")
}
