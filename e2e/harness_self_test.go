package e2e

import (
	"strings"
	"testing"
	"time"
)

func TestADeviceIsWhatItClaimsToBe(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	small, large := p.newDevice(phone), p.newDevice(laptop)
	small.speak("ru")
	small.prefer("prefers-color-scheme", "dark")
	small.prefer("prefers-reduced-motion", "reduce")
	for d, want := range map[*device]string{
		small: "360 640 ru visible pointer:coarse prefers-color-scheme:dark prefers-reduced-motion:reduce",
		large: "1366 768 en visible",
	} {
		d.visit("/")
		got := d.eval(`() => [innerWidth, innerHeight, document.documentElement.lang, document.visibilityState,
			...["pointer:coarse", "prefers-color-scheme:dark", "prefers-reduced-motion:reduce"]
				.filter((feature) => matchMedia("(" + feature + ")").matches)].join(" ")`).Value.Str()
		if got != want {
			t.Errorf("the %s is %q, want %q", d.screen.name, got, want)
		}
	}
	for _, d := range []*device{small, large} {
		d.visit("/new/tiles")
		d.fill("[name=name]", "An")
	}
	for _, d := range []*device{small, large} {
		d.keys("я", "Z")
		d.until("typing in a focused field", `() => document.querySelector(":focus")?.value === "AnяZ"`)
	}
}

func TestAPagesFaultsAreReported(t *testing.T) {
	t.Parallel()
	d := startParlor(t).newDevice(laptop)
	var faults syncBuffer
	var err error
	d.tab, err = d.profile.NewTab(func(fault string) { _, _ = faults.Write([]byte(fault)) })
	d.check(err)
	d.visit("/")
	for want, cause := range map[string]string{
		"broken script":           `setTimeout(() => { throw new Error("broken script") })`,
		"broken promise":          `setTimeout(() => Promise.reject(new Error("broken promise")))`,
		"Content Security Policy": `document.body.append(Object.assign(document.createElement("script"), { text: "0" }))`,
		"/static/0/nothing.css":   `document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/static/0/nothing.css" }))`,
	} {
		d.eval(`() => {` + cause + `}`)
		for deadline := time.Now().Add(patience); !strings.Contains(faults.String(), want); time.Sleep(25 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("%q was not reported, only %s", want, faults.String())
			}
		}
	}
}
