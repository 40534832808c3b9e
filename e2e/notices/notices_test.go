// Package notices tests how a player turns notices on and off, and what the service worker does with one.
package notices

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// standIn takes the place of the browser's push service. The server sends nothing to the address that it gives.
const standIn = `(permission) => {
	const text = (bytes) => btoa(String.fromCharCode(...new Uint8Array(bytes))).replaceAll("+", "-").replaceAll("/", "_");
	Notification.requestPermission = async () => permission;
	PushManager.prototype.getSubscription = async () => window.subscription;
	PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
		const pair = await crypto.subtle.generateKey({ name: "ECDH", namedCurve: "P-256" }, true, ["deriveBits"]);
		window.serverKey = applicationServerKey;
		return window.subscription = {
			endpoint: "https://localhost/stand-in",
			keys: { p256dh: text(await crypto.subtle.exportKey("raw", pair.publicKey)), auth: text(new Uint8Array(16)) },
			unsubscribe: async () => delete window.subscription,
		};
	};
}`

func TestOneTapTurnsThemOnInTheBrowser(t *testing.T) {
	t.Parallel()
	server := harness.Start(t)
	players := server.Guests(2)
	table := harness.Stage("tiles", harness.Fields{"tempo": "day"}, players...)
	// Loopback by its number is a secure context.
	bo := server.NewDevice(harness.Phone)
	bo.Check(bo.Tab.SetCookie(http.Cookie{Name: harness.GuestCookie, Value: players[1].Token, Domain: "127.0.0.1", Path: "/", HttpOnly: true}))
	bo.Visit(server.Direct("/t/" + table.Code))
	bo.Follow("#link-offer button", "Not now")
	bo.See("#notices-offer")
	bo.Inspect("notices-offer")

	bo.Eval(standIn, "denied")
	bo.Tap("#notices-offer .primary")
	bo.See("#notices-offer .refusal", "has not allowed")
	bo.Eval(standIn, "granted")
	bo.Tap("#notices-offer .primary")
	bo.Miss("#notices-offer")
	bo.Until("the worker and the server's key", `async () => window.serverKey.length === 87 && (await navigator.serviceWorker.ready).active.scriptURL.endsWith("/worker.js")`)

	bo.Tap(`[data-open="menu"]`)
	bo.Tap("#notices-off button")
	bo.See("#notices-on")
	bo.Until("the browser to let go", `() => !window.subscription`)
	bo.Tap("#notices-on button")
	bo.See("#notices-off")
	bo.Inspect("notices-menu")

	bo.Follow("#bell a")
	bo.See("#by-browser .way-on")
	bo.Resize(harness.Laptop)
	bo.Follow("#by-browser button", "Send a test")
	bo.See("#by-browser .refusal", "did not get through")
	bo.Inspect("notices-browser")
	if !strings.Contains(server.Log.String(), "no public address") {
		t.Errorf("the guard did not refuse the stand-in:\n%s", server.Log.String())
	}
	bo.Eval(standIn, "granted")
	bo.Follow("#by-browser button", "Turn off")
	bo.Eval(standIn, "granted")
	bo.Follow("#by-browser button", "Turn notices on")
	bo.See("#by-browser .way-on")
	checkWorker(bo)
}

// checkWorker runs the worker's script in the page, against a stand-in for the system's notifications.
func checkWorker(d *harness.Device) {
	script := d.Eval(`async () => (await fetch("/worker.js")).text()`).Value.Str()
	got := d.Eval(`async () => {
		const handlers = {}, shown = [], done = [], tabs = [];
		const scope = {
			addEventListener: (type, handler) => handlers[type] = handler,
			registration: {
				scope: "https://games.test/parlor/",
				showNotification: async (title, options) => { shown.push(options); done.push(title + " " + options.body + " " + options.renotify + " " + options.silent) },
			},
			clients: { matchAll: async () => tabs, openWindow: async (url) => done.push("open " + url) },
		};
		((self) => { ` + script + ` })(scope);
		const fire = (type, event) => new Promise((waitUntil) => handlers[type]({ ...event, waitUntil }));
		for (const id of ["1", "1", "2"]) await fire("push", { data: { json: () => ({ id, tag: "t", title: "Turn", body: id, path: "notice/7" }) } });
		const notification = { ...shown[0], close() {} };
		await fire("notificationclick", { notification });
		tabs.push({ focus: async () => {}, navigate: async (url) => done.push("go " + url) });
		await fire("notificationclick", { notification });
		return done.join(", ");
	}`).Value.Str()
	if want := "Turn 1 true false, Turn 1 false true, Turn 2 true false, open https://games.test/parlor/notice/7, go https://games.test/parlor/notice/7"; got != want {
		d.T.Errorf("the worker did: %s", got)
	}
}

func TestWithoutHTTPSOneTapGivesATopic(t *testing.T) {
	t.Parallel()
	published := make(chan string, 10)
	ntfy := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		published <- string(body)
	}))
	defer ntfy.Close()
	data := t.TempDir()
	harness.Must(t, os.WriteFile(filepath.Join(data, "settings.json"), []byte(`{"ntfy-server":"`+ntfy.URL+`"}`), 0o600))
	server := harness.Launch(&harness.Server{T: t, Data: data})
	players := server.Guests(2)
	table := harness.Stage("tiles", harness.Fields{}, players...)
	bo := server.NewDevice(harness.Phone).SignIn(players[1])
	bo.Visit("/t/" + table.Code)
	bo.Tap(`[data-open="menu"]`)
	bo.Follow("#notices-on button")
	bo.See("#by-browser", "begins with https")
	bo.Inspect("notices-topic")
	topic := bo.Eval(`() => document.querySelector("#by-ntfy [data-link]").value`).Value.Str()

	bo.Follow("#by-ntfy button", "Send a test")
	bo.Until("the outcome to be in sight", `() => { const box = document.querySelector("#by-ntfy [role=status]").getBoundingClientRect(); return box.top > 0 && box.bottom < innerHeight }`)
	bo.Inspect("notices-tried")
	<-published

	players[0].PlayHint(table.Code)
	server.Restart()
	select {
	case notice := <-published:
		if !strings.Contains(notice, topic) || !strings.Contains(notice, server.URL("/notice/1")) {
			t.Errorf("ntfy got %s", notice)
		}
	case <-time.After(harness.Patience):
		t.Fatal("no notice came")
	}
	bo.Resize(harness.Laptop)
	bo.Speak("ru")
	bo.Reload()
	bo.Tap("#by-ntfy summary")
	bo.Inspect("notices-topic-ru")
	if bo.Visit("/notice/1"); bo.Code() != table.Code {
		t.Error("the notice's link did not open the game")
	}
}
