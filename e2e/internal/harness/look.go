package harness

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/ysmood/gson"
)

// Evaluated is what a JavaScript function returned.
type Evaluated struct{ Value gson.JSON }

// Eval calls a JavaScript function in the page.
func (d *Device) Eval(function string, args ...any) Evaluated {
	d.T.Helper()
	result, err := d.Tab.Eval(function, args...)
	d.Check(err)
	return Evaluated{gson.New([]byte(result))}
}

// Until waits for a JavaScript function to return something true, across page loads.
func (d *Device) Until(what, function string, args ...any) {
	d.T.Helper()
	var last error
	// The longer it takes, the less often it asks, which leaves the processor to the page.
	for start := time.Now(); time.Since(start) < Patience; time.Sleep(min(20*time.Millisecond+time.Since(start)/10, time.Second/2)) {
		var result json.RawMessage
		result, last = d.Tab.Eval(`async (...args) => Boolean(await (`+function+`)(...args))`, args...)
		if last == nil && string(result) == "true" {
			return
		}
	}
	d.T.Fatalf("the %s waited in vain for %s (%v). It shows:\n%s", d.Screen.Name, what, last, d.Text("body"))
}

// FindVisible is a JavaScript function: the first visible element for a selector that holds a text.
const FindVisible = `(selector, text = "") => [...document.querySelectorAll(selector)].find(
	(e) => e.checkVisibility({ visibilityProperty: true }) && (e.textContent + " " + (e.ariaLabel ?? "")).includes(text))`

// parsed begins a function that says nothing of a page until all of it is there.
const parsed = `(...args) => document.readyState !== "loading" && `

// See waits for a visible element, optionally one that holds a text.
func (d *Device) See(selector string, text ...string) {
	d.T.Helper()
	d.Until(fmt.Sprint(selector, text), parsed+`(`+FindVisible+`)(...args)`, selector, strings.Join(text, ""))
}

// Miss waits until no such element is visible.
func (d *Device) Miss(selector string, text ...string) {
	d.T.Helper()
	d.Until(fmt.Sprint("the end of ", selector, text), parsed+`!(`+FindVisible+`)(...args)`, selector, strings.Join(text, ""))
}

// Text returns the first matching element's text, without waiting.
func (d *Device) Text(selector string) string {
	d.T.Helper()
	return d.Eval(`(selector) => document.querySelector(selector)?.innerText ?? ""`, selector).Value.Str()
}

// Count counts the matching elements, without waiting.
func (d *Device) Count(selector string) int {
	d.T.Helper()
	return d.Eval(`(selector) => document.querySelectorAll(selector).length`, selector).Value.Int()
}
