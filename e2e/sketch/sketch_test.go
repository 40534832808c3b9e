package sketch_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"parlor/e2e/internal/harness"
)

type view struct {
	Phase, Key, Task string
}

func viewOf(c *harness.Client, code string) (v view) {
	c.Server.T.Helper()
	harness.Must(c.Server.T, json.Unmarshal(c.Table(code).View, &v))
	return v
}

// handIn plays a client's page: a flower of so many points, or a long guess.
func handIn(c *harness.Client, code string, points int) {
	c.Server.T.Helper()
	switch viewOf(c, code).Task {
	case "draw":
		c.Play(code, "draw "+flower(points))
	case "describe":
		c.Play(code, "write a daisy that has seen things, on its way home from a rather long party")
	case "begin":
		c.Play(code, "pick 1")
	}
}

func flower(points int) string {
	text, x, y := "7 1 300 260 10 150 -20 150;11 1", 0, 0
	for i := range points {
		turn := 2 * math.Pi * float64(i) / 120
		radius := 110 + 80*math.Sin(6*turn)
		nextX, nextY := 300+int(radius*math.Cos(turn)), 240+int(radius*math.Sin(turn))
		text += fmt.Sprintf(" %d %d", nextX-x, nextY-y)
		x, y = nextX, nextY
	}
	return text + ";5 2 300 240"
}

// scrawl draws a zigzag across the pad, some way below its middle.
func scrawl(d *harness.Device, below float64) {
	d.T.Helper()
	middle := d.Centre(".sketch-pad[data-local-ready]")
	var points []harness.Point
	for i := range 5 {
		points = append(points, harness.Point{X: middle.X - 100 + 50*float64(i), Y: middle.Y + below + 40*float64(i%2)})
	}
	d.Stroke(points...)
}

// untilDraft waits for the server to hold a draft that matches a pattern.
func untilDraft(d *harness.Device, pattern string) {
	d.T.Helper()
	d.Until("a draft like "+pattern, `async (pattern) => new RegExp(pattern).test(await (await fetch(location.pathname + "/ask?q=draft")).text())`, pattern)
}

func TestSketchWithATelevisionALatecomerAReloadAndSomeoneWhoWalksAway(t *testing.T) {
	t.Parallel()
	n := harness.StartParty(harness.Start(t), "Bo", "Cy", "Dee")
	ann, bo, cy, dee := n.NewDevice(harness.Laptop).SignIn(n.Host), n.NewDevice(harness.Phone).SignIn(n.Members[0]), n.Members[1], n.Members[2]
	n.Set.Inspect("sketch-short-code")
	ann.Visit(n.Path)
	ann.Inspect("sketch-picker")
	ann.Visit("/healthz") // The room's page would leave for the table by itself.
	code := n.Deal("sketch", 1, 2, 3, 4)
	ann.Visit("/t/" + code)
	bo.Visit("/t/" + code)
	bo.Fill("[name=phrase]", "<i>A cat in")
	untilDraft(bo, "A cat in")
	bo.Reload()
	bo.Inspect("sketch-begin")
	bo.Tap(".sketch-form button")
	ann.Tap("button.sketch-phrase")
	handIn(cy, code, 0)
	n.Set.See(".party-roster .done", "Ann")
	n.Set.Inspect("sketch-making-tv")
	handIn(dee, code, 0)

	// A latecomer types the code on the television, and begins a book of her own.
	eli := n.NewDevice(harness.Phone)
	eli.Visit("/")
	eli.Fill(".short-code input", strings.ToLower(n.Set.Text(".tv-short-code")))
	eli.Inspect("sketch-front-page")
	eli.Follow(".short-code button")
	eli.Fill("#join [name=name]", "Eli")
	eli.Follow("#join button")
	eli.Follow(".room-table button.primary")
	eli.Tap("button.sketch-phrase")
	eli.See(".party-roster .done", "Eli")
	eli.Inspect("sketch-waiting")
	late := eli.Client()
	eli.CloseTab()

	bo.Tap(".sketch-case .primary")
	bo.See("#table-refusal", "Draw something")
	scrawl(bo, -80)
	bo.Tap("[name=colour][value='3']")
	bo.Tap("[name=width][value='2']")
	scrawl(bo, 0)
	scrawl(bo, 60)
	bo.Tap("[name=undo]")
	untilDraft(bo, "^2 draw 0 1[^;]+;3 2[^;]+$")
	bo.Tap("[name=redo]")
	bo.Reload() // The last stroke has not been saved yet.
	bo.Tap("[name=colour][value='12']")
	bo.Stroke(bo.Centre(".sketch-pad[data-local-ready]"))
	untilDraft(bo, "^2 draw 0 1[^;]+;3 2[^;]+;3 2[^;]+;12 1 \\d+ \\d+$")
	bo.Reload()
	bo.Centre("[name=undo]")
	bo.Pinch(bo.Centre(".sketch-pad"), 20, 120)
	bo.Until("no zoom and no scrolling", `() => visualViewport.scale === 1 && scrollY === 0`)
	bo.Tap("[name=undo]")
	bo.Inspect("sketch-draw")
	bo.CheckFits("sketch-draw")
	bo.Tap(".sketch-case .primary")

	ann.TabTo(".sketch-pad[data-local-ready]", "")
	ann.Keys(" ", "ArrowRight", "Shift+ArrowDown", " ", "ArrowLeft")
	untilDraft(ann, "^2 draw 0 1 300 300 10 0 0 40$")
	ann.See(".party-rail .rail-reminder", "Draw the phrase")
	ann.Inspect("sketch-keyboard")
	ann.TabTo(".sketch-case .primary", "")
	ann.Keys("Enter")
	handIn(cy, code, 121)

	// Dee walks away in mid-drawing. What she had drawn goes on.
	dee.Must("PUT", "/tables/"+code+"/draft", harness.Fields{"draft": "2 draw " + flower(60)}, nil)
	ann.Tap("#sketch-skip")
	n.Set.See("#tv-status", "Last call")
	n.Set.See("#tv-status", "Page 3 of 4")
	dee.Act(code, "leave", nil)
	guesser := bo
	if viewOf(n.Members[0], code).Task != "describe" {
		guesser = ann // Bo has the latecomer's book, which is a page behind.
	}
	guesser.See(".sketch-room .sketch-picture")
	guesser.Inspect("sketch-describe")
	guesser.Fill("[name=phrase]", "a nervous heartbeat")
	guesser.Keys("Enter")
	guesser.Miss(".sketch-form")
	for viewOf(cy, code).Phase == "make" {
		for _, player := range []*harness.Client{n.Host, n.Members[0], cy, late} {
			handIn(player, code, 121)
		}
	}

	n.Set.See(".sketch-turned", "Ann began with")
	bo.Tap("#sketch-heart")
	n.Set.See(".sketch-hearts i")
	n.Set.Animate()
	ann.Tap("#sketch-next")
	n.Set.See(".sketch-turned .sketch-picture")
	n.Set.Until("the drawing to redraw itself", `() => getComputedStyle(document.querySelector(".sketch-turned g")).animationName === "sketch-stroke"`)
	n.Set.Inspect("sketch-show-tv")
	bo.Inspect("sketch-show-drawing")
	ann.Tap("#sketch-next")
	bo.See(".sketch-before .sketch-picture")
	bo.Inspect("sketch-show-phrase")
	n.Set.Inspect("sketch-show-phrase-tv")
	for v := viewOf(cy, code); v.Key != "2.1"; v = viewOf(cy, code) {
		n.Host.Play(code, "next "+v.Key)
	}
	n.Set.See(".sketch-turned", "<i>A cat in")
	bo.Tap("[data-open=menu]")
	bo.Agree("[action$=take-down] button")
	n.Set.See(".sketch-turned", "taken down")
	for v := viewOf(cy, code); v.Phase == "show"; v = viewOf(cy, code) {
		n.Host.Play(code, "next "+v.Key)
	}
	bo.See("#result-card", "Ann")
	bo.Tap("#result-card .result-actions > [data-close]")
	bo.Inspect("sketch-over")

	ann.Visit(n.Path)
	ann.Follow("[href$='/album']")
	ann.Inspect("sketch-room-album")
	ann.Follow(".games a")
	ann.Inspect("sketch-album")
	ann.Eval(`() => { HTMLAnchorElement.prototype.click = function () { document.body.append(Object.assign(new Image(), { id: "saved", src: this.href, alt: "", style: "position: fixed; inset: 0; height: 100%" })) } }`)
	ann.Tap("#sketch-save")
	ann.Until("a picture of the book", `() => document.getElementById("saved")?.naturalWidth > 1000`)
	ann.Photograph("sketch-saved")
	ann.Reload()
	ann.Tap(".sketch-album li:nth-child(2) button")
	ann.Follow("#confirm-yes")
	ann.See(".sketch-album li:nth-child(2)", "taken down")
	bo.Visit("/t/" + code + "/replay?step=30")
	bo.Inspect("sketch-replay")
	bo.Visit("/rules/sketch")
	bo.Inspect("sketch-rules")
}

func TestThePadWarnsBeforeItsInkRunsOutAndKeepsAllOfIt(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	table := harness.Stage("sketch", harness.Fields{}, p.Guests(3)...).Play("pick 1", "pick 1", "pick 1")
	ann := table.Players[0]
	ann.Must("PUT", "/tables/"+table.Code+"/draft", harness.Fields{"draft": "2 draw " + flower(19_989)}, nil)
	d := p.NewDevice(harness.PhoneSide).SignIn(ann)
	d.Speak("ru")
	d.Visit("/t/" + table.Code)
	d.See(".sketch-ink", "на исходе")
	d.CheckLight()
	scrawl(d, 0)
	scrawl(d, 50)
	d.See(".sketch-ink", "кончились")
	d.Inspect("sketch-out-of-ink")
	d.CheckFits("sketch-out-of-ink")
	d.Tap(".sketch-case .primary")
	d.See(".party-roster .done", "Ann")
}

func TestSketchFitsThirty(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	code, crowd := seatCrowd(p, 30, harness.Fields{"pages": 4})
	set, guest := p.NewDevice(harness.TV), p.NewDevice(harness.Phone).SignIn(crowd[29])
	set.Visit("/t/" + code + "/tv")
	set.Inspect("sketch-crowd-tv")
	set.CheckFits("sketch-crowd")
	for range 4 {
		for _, player := range crowd {
			handIn(player, code, 1000)
		}
	}
	for _, key := range []string{"1.1", "1.2", "1.3"} {
		crowd[0].Play(code, "next "+key)
	}
	guest.Speak("ru")
	guest.Visit("/t/" + code)
	guest.CheckLight()
	guest.Eval(`() => { window.drawn = document.querySelector(".sketch-turned path"); window.shown = document.getElementById("board").dataset.hash }`)
	for _, player := range crowd {
		_ = player.Try("POST", "/tables/"+code+"/moves", harness.Fields{"move": "heart 1.4", "seq": 0}, nil) // Its author cannot.
	}
	guest.Until("the hearts, and the same board", `() => document.querySelectorAll(".sketch-hearts i").length === 29 &&
		drawn.isConnected && shown === document.getElementById("board").dataset.hash`)
	guest.Inspect("sketch-crowd-show")
	set.Inspect("sketch-crowd-show-tv")
}
