package quips_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
	"parlor/engine/party"
	"parlor/engine/quips"
)

func viewOf(c *harness.Client, code string) (view quips.View) {
	c.Server.T.Helper()
	if err := json.Unmarshal(c.Table(code).View, &view); err != nil {
		c.Server.T.Fatal(err)
	}
	return view
}

// still pauses a step that would pass by itself, and looks at it without the pause's notice.
func still(host *harness.Client, code, name, part string, devices ...*harness.Device) {
	host.Act(code, "pause", nil)
	for i, device := range devices {
		device.See(part)
		device.Eval(`() => { const [sheet] = document.styleSheets; sheet.insertRule(".tv-paused, #curtain { display: none !important }", sheet.cssRules.length) }`)
		device.CheckFits(name)
		device.Until("the stage to fit its box", `() => [...document.querySelectorAll(".party-tv")].every((tv) => tv.scrollHeight <= tv.clientHeight + 2)`)
		device.Photograph(fmt.Sprint(name, "-", i))
	}
	host.Act(code, "resume", nil)
}

func vote(c *harness.Client, code string) {
	if legal := c.Table(code).Legal; len(legal) > 1 {
		c.Play(code, legal[1])
	}
}

func TestAGameWithATelevisionALatecomerAReloadAndSomeoneWhoWalksAway(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	host, cy, di := p.NewClient("Ann"), p.NewClient("Cy"), p.NewClient("Di")
	ann, bo, room := p.NewDevice(harness.Laptop).SignIn(host), p.NewDevice(harness.Phone).SignIn(p.NewClient("Боря")), p.NewDevice(harness.TV)
	code := host.Create("quips", harness.Fields{"rounds": 2})
	bo.Speak("ru")
	bo.Visit("/t/" + code)
	bo.Tap("#join button")
	cy.Act(code, "join", nil)
	ann.Visit("/t/" + code)
	room.Visit("/t/" + code + "/tv")
	ann.See(".seat", "Боря")
	host.Act(code, "start", nil)
	still(host, code, "quips-announcement", ".quips-emblem", room, bo)
	host.SkipPast(code, "gather")

	// Cy answers one prompt and wanders off.
	cy.Play(code, "write Have you tried turning it off and on again? Twice? With a much bigger hammer?")
	tasks := viewOf(bo.Client(), code).Tasks
	bo.See(".quips-prompt", tasks[0].Prompt.In("ru"))
	bo.Fill("[name=answer]", "<i>Сорок уток")
	bo.Until("the draft", `async () => (await (await fetch(location.href)).text()).includes("Сорок уток")`)
	bo.Reload()
	bo.Inspect("quips-write")
	bo.CheckFits("quips-write")
	bo.Tap("#quips-form button")
	bo.See(".quips-prompt", tasks[1].Prompt.In("ru"))
	bo.Until("an empty field with the cursor", `() => document.activeElement.name === "answer" && document.activeElement.value === ""`)
	bo.Fill("[name=answer]", "Пакет с пакетами 🎉")
	bo.Keys("Enter")
	bo.See(".party-slip", "<i>Сорок уток")
	for _, count := range []string{"Prompt 1 of 2", "Prompt 2 of 2"} {
		ann.See(".quips-prompt", count)
		ann.Fill("[name=answer]", "A suspiciously calm goose")
		ann.Keys("Enter")
	}
	di.Act(code, "join", nil)
	room.See(".party-roster .done", "Ann")
	room.Inspect("quips-write-tv")
	ann.Inspect("quips-written")

	// The game goes on without Cy by itself.
	for deadline := time.Now().Add(time.Minute); viewOf(host, code).Phase == party.Writing && time.Now().Before(deadline); {
		time.Sleep(200 * time.Millisecond)
	}
	ann.Miss(".party-roster")
	cy.Act(code, "leave", nil)
	for view := viewOf(host, code); view.Phase != party.Scoring; view = viewOf(host, code) {
		room.See(".quips-meeting", view.Answers[0])
		if len(viewOf(bo.Client(), code).Ballot) > 0 {
			bo.See(".quips-prompt", view.Prompt.In("ru"))
			bo.Inspect("quips-vote")
			bo.CheckFits("quips-vote")
			room.Inspect("quips-vote-tv")
			ann.See(".party-call", "straight face")
			bo.Tap("#quips-ballot button")
			bo.See(".chosen")
		}
		vote(host, code)
		vote(di, code)
		still(host, code, "quips-reveal", ".quips-reveal.pair", room, bo)
		host.SkipPast(code, "reveal")
	}
	host.SkipPast(code, "score", "gather")

	room.See(".quips-prompt", viewOf(di, code).Tasks[0].Prompt.Text)
	for _, player := range []*harness.Client{host, bo.Client(), di} {
		player.Play(code, player.Table(code).Legal[1])
	}
	bo.Tap("#quips-ballot button")
	vote(host, code)
	vote(di, code)
	host.SkipPast(code, "reveal")
	still(host, code, "quips-scores", ".party-standings.paper", room, bo)
	host.SkipPast(code, "score")
	bo.See("#result-card")
	ann.See(".party-rail", "Di")
	ann.Miss(".party-rail", "Cy")
	room.See(".tv-result")

	reveal := ann.Eval(`async () => {
		for (let step = 0; step < 40; step++) {
			if ((await (await fetch(location.pathname + "/replay?step=" + step)).text()).includes("quips-reveal")) return step;
		}
	}`).Value.Int()
	ann.Visit(fmt.Sprintf("/t/%s/replay?step=%d", code, reveal))
	ann.See(".quips-reveal")
	ann.Inspect("quips-replay")
	bo.Visit("/rules/quips")
	bo.Inspect("quips-rules")
}

func seat(p *harness.Server, count int, options harness.Fields) (code string, crowd []*harness.Client) {
	p.T.Helper()
	for i := range count {
		crowd = append(crowd, p.NewClient(fmt.Sprint([]string{"Sam", "Александра", "WWWWWWWWWWWWWWWWWWWW", "Jo 🎉"}[i%4], i)))
		if i == 0 {
			options["seats"] = count
			code = crowd[0].Create("quips", options)
		}
		crowd[i].Act(code, "join", nil)
	}
	return code, crowd
}

func TestTwelveWhoSendOnlyLegalMovesFinish(t *testing.T) {
	t.Parallel()
	p := harness.Start(t, "--no-rate-limit")
	random := rand.New(rand.NewPCG(1, 2))
	for _, pick := range []func(int) int{random.IntN, func(int) int { return 0 }} {
		code, crowd := seat(p, 12, harness.Fields{"pace": "instant"})
		for moved := true; moved; {
			moved = false
			for _, player := range crowd {
				if state := player.Table(code); len(state.Legal) > 0 {
					player.Must("POST", "/tables/"+code+"/moves", harness.Fields{"move": state.Legal[pick(len(state.Legal))], "seq": state.Seq}, nil)
					moved = true
				}
			}
		}
		if view := viewOf(crowd[0], code); crowd[0].Table(code).Status != "over" || !view.Finished || view.Round != 3 {
			t.Errorf("the game stands at %+v", view)
		}
	}
}

func TestThirtyFitATelevisionAndAPhone(t *testing.T) {
	t.Parallel()
	p := harness.Start(t, "--no-rate-limit")
	code, crowd := seat(p, 30, harness.Fields{"language": "ru", "hurry": false})
	host, room, guest := crowd[0], p.NewDevice(harness.TV), p.NewDevice(harness.Phone).SignIn(crowd[29])
	room.Visit("/t/" + code + "/tv")
	guest.Visit("/t/" + code)
	guest.CheckLight()
	answerAll := func(times int) {
		host.SkipPast(code, "score", "gather")
		for i, player := range crowd {
			answer := string([]rune(fmt.Sprint(i, strings.Repeat(" очень длинная шутка", 4)))[:20+2*i])
			for range times {
				player.Play(code, "write "+answer)
			}
		}
	}
	answerAll(2)
	for i, player := range crowd {
		if legal := player.Table(code).Legal; len(legal) > 0 {
			player.Play(code, legal[1+i%4/3])
		}
	}
	still(host, code, "quips-crowd-pair", ".quips-reveal", room, guest)
	host.SkipPast(code, "reveal", "vote")
	answerAll(1)
	guest.Until("seven answers", `() => document.querySelectorAll("#quips-ballot button").length === 7`)
	still(host, code, "quips-crowd-last", ".party-wall, .party-ballot", room, guest)
	guest.Resize(harness.Laptop)
	for _, player := range crowd {
		vote(player, code)
	}
	still(host, code, "quips-crowd-reveal", ".party-reveal", room, guest)
	guest.Until("the rail to stay under the turn", `() => document.querySelector(".party-rail").getBoundingClientRect().top >= document.querySelector(".turn").getBoundingClientRect().bottom`)
	host.SkipPast(code, "reveal")
	still(host, code, "quips-crowd-scores", ".party-standings.paper", room)
}
