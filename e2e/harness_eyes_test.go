package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/ysmood/gson"
)

// evaluated is what a JavaScript function returned.
type evaluated struct{ Value gson.JSON }

// eval calls a JavaScript function in the page.
func (d *device) eval(function string, args ...any) evaluated {
	d.t.Helper()
	result, err := d.tab.Eval(function, args...)
	d.check(err)
	return evaluated{gson.New([]byte(result))}
}

// until waits for a JavaScript function to return something true, across page loads.
func (d *device) until(what, function string, args ...any) {
	d.t.Helper()
	var last error
	// The longer it takes, the less often it asks, which leaves the processor to the page.
	for start := time.Now(); time.Since(start) < patience; time.Sleep(min(20*time.Millisecond+time.Since(start)/10, time.Second/2)) {
		var result json.RawMessage
		result, last = d.tab.Eval(`async (...args) => Boolean(await (`+function+`)(...args))`, args...)
		if last == nil && string(result) == "true" {
			return
		}
	}
	d.t.Fatalf("the %s waited in vain for %s (%v). It shows:\n%s", d.screen.name, what, last, d.text("body"))
}

// findVisible is a JavaScript function: the first visible element for a selector that holds a text.
const findVisible = `(selector, text = "") => [...document.querySelectorAll(selector)].find(
	(e) => e.checkVisibility({ visibilityProperty: true }) && (e.textContent + " " + (e.ariaLabel ?? "")).includes(text))`

// see waits for a visible element, optionally one that holds a text.
func (d *device) see(selector string, text ...string) {
	d.t.Helper()
	d.until(fmt.Sprint(selector, text), findVisible, selector, strings.Join(text, ""))
}

// miss waits until no such element is visible.
func (d *device) miss(selector string, text ...string) {
	d.t.Helper()
	d.until(fmt.Sprint("the end of ", selector, text), `(...args) => !(`+findVisible+`)(...args)`, selector, strings.Join(text, ""))
}

func (d *device) text(selector string) string {
	d.t.Helper()
	return d.eval(`(selector) => document.querySelector(selector)?.innerText ?? ""`, selector).Value.Str()
}

func (d *device) count(selector string) int {
	d.t.Helper()
	return d.eval(`(selector) => document.querySelectorAll(selector).length`, selector).Value.Int()
}
