package pages_test

import (
	"strings"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
)

func TestADeviceIsWhatItClaimsToBe(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	small, large := p.NewDevice(harness.Phone), p.NewDevice(harness.Laptop)
	small.Speak("ru")
	small.Prefer("prefers-color-scheme", "dark")
	small.KeepStill()
	large.Animate()
	for d, want := range map[*harness.Device]string{
		small: "360 640 ru visible pointer:coarse prefers-color-scheme:dark prefers-reduced-motion:reduce",
		large: "1366 768 en visible",
	} {
		d.Visit("/")
		got := d.Eval(`() => [innerWidth, innerHeight, document.documentElement.lang, document.visibilityState,
			...["pointer:coarse", "prefers-color-scheme:dark", "prefers-reduced-motion:reduce"]
				.filter((feature) => matchMedia("(" + feature + ")").matches)].join(" ")`).Value.Str()
		if got != want {
			t.Errorf("the %s is %q, want %q", d.Screen.Name, got, want)
		}
	}
	for _, d := range []*harness.Device{small, large} {
		d.Visit("/new/tiles")
		d.Fill("[name=name]", "An")
	}
	for _, d := range []*harness.Device{small, large} {
		d.Keys("я", "Z")
		d.Until("typing in a focused field", `() => document.querySelector(":focus")?.value === "AnяZ"`)
	}
}

func TestAPagesFaultsAreReported(t *testing.T) {
	t.Parallel()
	d := harness.Start(t).NewDevice(harness.Laptop)
	var faults harness.SyncBuffer
	var err error
	d.Tab, err = d.Profile.NewTab(func(fault string) { _, _ = faults.Write([]byte(fault)) })
	d.Check(err)
	d.Visit("/")
	for want, cause := range map[string]string{
		"broken script":           `setTimeout(() => { throw new Error("broken script") })`,
		"broken promise":          `setTimeout(() => Promise.reject(new Error("broken promise")))`,
		"sad console":             `console.error("sad console")`,
		"Content Security Policy": `document.body.append(Object.assign(document.createElement("script"), { text: "0" }))`,
		"/static/0/nothing.css":   `document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/static/0/nothing.css" }))`,
	} {
		d.Eval(`() => {` + cause + `}`)
		for deadline := time.Now().Add(harness.Patience); !strings.Contains(faults.String(), want); time.Sleep(25 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("%q was not reported, only %s", want, faults.String())
			}
		}
	}
}
