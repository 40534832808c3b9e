package clumsy_test

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"parlor/internal/i18n"
)

// check holds every screen to what must always be so.
func (n *night) check() {
	for _, g := range append(n.guests, n.tv) {
		g.settle()
		g.checkScreen()
	}
}

// plainText is a JavaScript function: an element's text, without the parts that a selector finds.
const plainText = `(element, skipped) => {
	const copy = element.cloneNode(true);
	for (const part of copy.querySelectorAll("time, textarea, [role=alert], [data-refusal], " + skipped)) part.remove();
	return copy.textContent.replace(/\s+/g, " ").trim();
}`

// settle waits until the page has sent everything, and each of its fragments is what a fresh load would have.
func (g *guest) settle() {
	g.T.Helper()
	g.await("agreement", `async (scripted) => {
		if (location.href === "about:blank") return "";
		if (document.readyState !== "complete") return "does not finish loading";
		const stored = Object.keys(localStorage).filter((key) => key.startsWith("parlor.letter.")).map((key) => JSON.parse(localStorage[key]));
		const unsent = stored.find(({ fields }) => fields.holder === document.body.dataset.holder);
		if (unsent) return "never sends " + JSON.stringify(unsent);
		const busy = document.querySelector("form[aria-busy], [data-local-waiting], html[data-local-busy], [data-veiled], [data-connection=offline]");
		if (busy) return "stays busy: " + busy.cloneNode().outerHTML;
		const fresh = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
		if (fresh.body.dataset.holder !== document.body.dataset.holder) return "is for another player than a fresh one";
		for (const wanted of fresh.querySelectorAll("[data-hash]:not([data-hash=''])")) {
			const shown = document.getElementById(wanted.id);
			if (!shown) return "lacks #" + wanted.id;
			const [got, want] = [shown, wanted].map((slot) => (`+plainText+`)(slot, "[data-own], " + scripted));
			if (got !== want || shown.dataset.hash !== wanted.dataset.hash) return "has in #" + wanted.id + "\n" + got + "\nwhere a fresh one has\n" + want;
		}
		return "";
	}`, cmp.Or(g.night.game.scripted, "template"))
}

// checkAfterReload holds what the scripts have drawn on the board against what they draw afresh.
func (n *night) checkAfterReload() {
	const board = `() => (` + plainText + `)(document.getElementById("board"), "[aria-live]")`
	g := pick(n, n.guests...)
	var before string
	g.ask(&before, board)
	g.reload()
	g.await("agreement", `(before) => { const after = (`+board+`)(); return after === before ? "" : "had\n" + before + "\nand after a reload\n" + after }`, before)
}

// checkDoneOnce waits for the page to fall quiet, and counts what the server did.
func (s *step) checkDoneOnce() {
	if s.checked {
		return
	}
	s.checked = true
	if !s.loads {
		s.returnToPlace()
	}
	s.settle()
	switch times := s.times(); {
	case times == 0 && !s.mayBeLost:
		s.night.fail("losses", "the server never got it. The page says %q", s.refusals())
	case times > 1:
		s.night.fail("once", "the server did it %d times", times)
	}
	if s.then != nil {
		s.then()
	}
}

func (g *guest) refusals() (text string) {
	g.ask(&text, `() => [...document.querySelectorAll("[role=alert]")].map((alert) => alert.textContent).join("")`)
	return text
}

func (s *step) shownDraft() (draft string) {
	s.ask(&draft, `() => String(`+cmp.Or(s.draft, "0")+`)`)
	return draft
}

// checkDraft fails unless work that the page showed is there again.
func (s *step) checkDraft(want string) {
	s.night.await("losses", func() string {
		if got := s.shownDraft(); got != want {
			return "the page showed " + want + ", and now shows " + got
		}
		return ""
	})
}

// screen is what a device shows.
type screen struct {
	Address string
	Status  int
	Covered bool
	// UnderCover counts the parts of the game that are in a covered page.
	UnderCover int
	// Texts are those that a person can read or hear, and Source is all that the page holds.
	Texts  []string
	Source string
}

const readScreen = `() => {
	const texts = [document.title];
	for (const walk = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT); walk.nextNode(); ) {
		if (!walk.currentNode.parentElement.closest("script, style, code, pre")) texts.push(walk.currentNode.data.trim());
	}
	for (const name of ["aria-label", "title", "placeholder", "alt", "data-confirm", "data-confirm-text"]) {
		for (const element of document.querySelectorAll("[" + name + "]")) texts.push(element.getAttribute(name));
	}
	const covered = document.querySelector("[data-cover]") !== null;
	return {
		address: location.href, covered,
		status: performance.getEntriesByType("navigation")[0]?.responseStatus,
		underCover: covered ? document.querySelectorAll(":is(#board, #hand, #history, #dialogs, #tools) > *").length : 0,
		texts: [...new Set(texts)],
		source: document.documentElement.outerHTML + [...document.querySelectorAll("input, textarea")].map((field) => field.value),
	};
}`

func (g *guest) look() (shown screen) {
	g.ask(&shown, readScreen)
	return shown
}

// checkScreen makes the checks that hold on any page, at any time.
func (g *guest) checkScreen() {
	shown := g.look()
	if shown.Address == "about:blank" {
		return
	}
	if shown.Covered {
		g.holder = nil
	}
	g.checkErrors(shown)
	g.checkWords(shown)
	g.checkSecrets(shown)
}

func (g *guest) checkErrors(shown screen) {
	if !strings.HasPrefix(shown.Address, g.proxy.URL) || shown.Status >= 400 {
		g.night.fail("error pages", "%s is at %s, with status %d", g.name, shown.Address, shown.Status)
	}
	if broken := g.broken.Load(); broken != nil {
		g.night.fail("error pages", "%s's request for %s", g.name, broken)
	}
	if faults := g.Faults(); len(faults) > 0 {
		g.night.fail("the console", "%s's has %s", g.name, faults[0])
	}
}

var (
	messageKey = regexp.MustCompile(`[a-z][a-z-]*(\.[\w-]+)+`)
	// debris is what a message or a script leaves where a value is missing.
	debris = regexp.MustCompile(i18n.Missing + `|\{[a-z]+\}|\bundefined\b|\bNaN\b|\[object |%!|<nil>`)
)

func (g *guest) checkWords(shown screen) {
	notation := regexp.MustCompile(cmp.Or(g.night.game.notation, `^\b$`))
	var lines []line
	if g.night.code != "" {
		lines = g.night.log(g.holder, 0)
	}
	for _, text := range shown.Texts {
		isLine := strings.Contains(text, " ") && slices.ContainsFunc(lines, func(l line) bool { return l.Move == text })
		if isLine || debris.MatchString(text) || notation.MatchString(text) || slices.ContainsFunc(messageKey.FindAllString(text, -1), i18n.English.Has) {
			g.night.fail("words", "%s reads %q at %s", g.name, text, shown.Address)
		}
	}
}
