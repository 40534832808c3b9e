package narrow_test

import (
	_ "embed"
	"flag"
	"fmt"
	"strings"
	"testing"

	"parlor/e2e/internal/harness"
	"parlor/internal/i18n"
)

var (
	language = flag.String("language", "de", "the language of the pages")
	size     = flag.String("screen", "320x568", "the phone's width and height")

	//go:embed testdata/misfits.js
	misfitsScript string
	misfits       = "(" + strings.TrimSuffix(strings.TrimSpace(misfitsScript), ";") + ")"
)

// nextLayer opens a dialog or question that this tab has not shown in these words, and names it.
const nextLayer = `async () => {
	const isNew = (words) => !sessionStorage[words] && (sessionStorage[words] = "shown");
	for (const dialog of document.querySelectorAll("dialog")) dialog.close();
	for (const dialog of document.querySelectorAll("dialog:not(#confirm)")) {
		if (!isNew(dialog.id.replace(/-.*\d.*/, "") + dialog.textContent.replace(/\d/g, ""))) continue;
		const fetched = dialog.querySelector("[data-source]"), opener = document.querySelector('[data-open="' + dialog.id + '"]');
		if (!fetched || !opener) dialog.showModal();
		else while (!fetched.firstElementChild || !dialog.open) {
			if (!dialog.open) opener.click();
			await new Promise((wake) => setTimeout(wake, 50));
		}
		return dialog.id;
	}
	for (const { dataset } of document.querySelectorAll("[data-confirm]")) {
		if (!isNew(dataset.confirm + dataset.confirmYes)) continue;
		for (const [part, text] of [["title", dataset.confirm], ["text", dataset.confirmText], ["yes", dataset.confirmYes]])
			document.getElementById("confirm-" + part).textContent = text;
		document.getElementById("confirm").showModal();
		return "confirm-" + sessionStorage.length;
	}
	return "";
}`

// reader is a narrow phone that reports each misfit once.
type reader struct {
	*harness.Device
	reported map[string]bool
}

func newReader(p *harness.Server) reader {
	on := harness.Screen{Name: "narrow phone", Touch: true}
	_, err := fmt.Sscanf(*size, "%dx%d", &on.Width, &on.Height)
	harness.Must(p.T, err)
	r := reader{p.NewDevice(on), map[string]bool{}}
	r.KeepStill()
	r.Speak(*language)
	return r
}

// look checks the open dialog, or else the page, with every fold open.
func (r reader) look(name string) {
	r.T.Helper()
	found := r.Eval(`async () => {
		for (const fold of document.querySelectorAll("details")) { fold.name = ""; fold.open = true }
		document.body.offsetWidth;
		await document.fonts.ready;
		for (const motion of document.getAnimations()) if (motion.effect.getComputedTiming().endTime < 3000) motion.finish();
		const page = document.documentElement, faults = ` + misfits + `(document.querySelector("dialog:modal") ?? document.body);
		if (document.getElementById("hand")?.getBoundingClientRect().bottom > innerHeight + 1) faults.push("the hand leaves the screen");
		return page.scrollWidth > page.clientWidth ? [...faults, "the page scrolls sideways"] : faults;
	}`).Value.Arr()
	for _, fault := range found {
		if !r.reported[fault.Str()] {
			r.reported[fault.Str()] = true
			r.T.Errorf("%s, %d px wide: %s", name, r.Screen.Width, fault.Str())
		}
	}
	if harness.Gallery != "" {
		r.Save(strings.NewReplacer("/", "-", "?", "-").Replace(strings.Trim(name, "/")) + fmt.Sprintf(".%s.%d.png", *language, r.Screen.Width))
	}
}

// turned does something with the phone turned by a quarter.
func (r reader) turned(do func()) {
	r.T.Helper()
	was := r.Screen
	r.Resize(harness.Screen{Name: was.Name, Width: was.Height, Height: was.Width, Touch: true})
	do()
	r.Resize(was)
}

// lookEverywhere checks the page, and each of its dialogs and questions.
func (r reader) lookEverywhere(name string) {
	r.T.Helper()
	r.Eval(`() => { for (const dialog of document.querySelectorAll("dialog")) dialog.close() }`)
	r.look(name)
	for layer := r.Eval(nextLayer).Value.Str(); layer != ""; layer = r.Eval(nextLayer).Value.Str() {
		r.look(name + "+" + layer)
	}
}

// lookAtResult checks a game's result, whose buttons must leave the verdict in sight.
func (r reader) lookAtResult(name string) {
	r.T.Helper()
	r.Eval(`() => { for (const dialog of document.querySelectorAll("dialog")) dialog.close(); document.getElementById("result-card").showModal() }`)
	r.look(name)
	if r.Eval(`() => { const a = document.getElementById("verdict").getBoundingClientRect(), b = document.querySelector(".result-actions").getBoundingClientRect();
		return a.bottom > b.top && a.right > b.left }`).Value.Bool() {
		r.T.Errorf("%s, %d px wide: the buttons cover the verdict", name, r.Screen.Width)
	}
}

// read opens a page and checks all of it.
func (r reader) read(name, path string) {
	r.T.Helper()
	r.Visit(path)
	if spoken := r.Eval(`() => document.documentElement.lang`).Value.Str(); spoken != *language {
		r.T.Fatalf("%s is in %q", path, spoken)
	}
	r.lookEverywhere(name)
}

// tryOut checks the page with each message in a box, and then puts back what was there.
func (r reader) tryOut(box string, keys []string) {
	r.T.Helper()
	const put = `(box, text) => { const e = document.querySelector(box); window.was ??= [...e.childNodes];
		e.replaceChildren(...(text ? [text] : window.was)); if (!text) window.was = undefined }`
	for _, key := range keys {
		text := i18n.Choose(*language).Text(key, "name", "Ann", "team", "Sonne", "word", "QUARTZ", "letters", "QUARTZ", "n", 12, "taken", 2)
		if strings.HasPrefix(text, i18n.Missing) {
			r.T.Errorf("there is no message %s", key)
		}
		r.Eval(put, box, text)
		r.look(key)
	}
	r.Eval(put, box, "")
}

// links lists the paths of the open page's matching links, each once.
func (r reader) links(selector string) (paths []string) {
	for _, path := range r.Eval(`(selector) => [...new Set([...document.querySelectorAll(selector)].map((a) => a.pathname))]`, selector).Value.Arr() {
		paths = append(paths, path.Str())
	}
	return paths
}

func TestEachKindOfMisfitIsFound(t *testing.T) {
	t.Parallel()
	r := newReader(harness.Start(t))
	r.Visit("/about")
	for want, html := range map[string]string{
		"":              `<button>Spieleabend starten</button><p style="width:4em"><bdi class="name">Maximiliane</bdi></p>`,
		"sticks out":    `<button style="width:3em;white-space:nowrap">Spieleabend</button>`,
		"cut off by p":  `<p style="width:7em;height:1.5em;overflow:hidden">Spieleabend starten</p>`,
		"too many":      `<p style="width:7em;height:1.5em">Spieleabend starten</p>`,
		"torn in two":   `<p style="width:3em">Spieleabend</p>`,
		"runs into":     `<div style="display:flex;white-space:nowrap"><p style="width:2em">Spieleabend</p><p>starten</p></div>`,
		"leaves the":    `<p style="margin-left:98vw;white-space:nowrap">Spieleabend</p>`,
		"input) is cut": `<input style="width:3em" placeholder="Spieleabend">`,
	} {
		found := r.Eval(`(html) => { document.body.innerHTML = html; return `+misfits+`(document.body).join() }`, html).Value.Str()
		if !strings.Contains(found, want) || want == "" && found != "" {
			t.Errorf("%s: found %q, want %q", html, found, want)
		}
	}
}
