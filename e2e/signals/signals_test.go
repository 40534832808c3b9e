package signals_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/e2e/internal/harness"
	"parlor/engine/signals"
)

// unturnedKey matches a card that gives its sign away.
const unturnedKey = ".signals-card:not(.turned) .signals-emblem"

func viewOf(c *harness.Client, code string) (view signals.View) {
	c.Server.T.Helper()
	if err := json.Unmarshal(c.Table(code).View, &view); err != nil {
		c.Server.T.Fatal(err)
	}
	return view
}

// find gives the number of a card that has a sign and is not turned.
func find(key signals.View, sign signals.Sign) int {
	return 1 + slices.IndexFunc(key.Cards, func(card signals.Card) bool { return card.Sign == sign && !card.Turned })
}

func cardAt(number int) string { return fmt.Sprint("#signals-card-", number) }

func look(name string, devices ...*harness.Device) {
	for i, device := range devices {
		device.Inspect(fmt.Sprint(name, "-", i))
		device.CheckFits(name)
		device.Until("words and teams to fit their boxes", `() => [...document.querySelectorAll(".signals-face, .signals-tv .signals-team, .signals-aside")].every(
			(box) => box.scrollHeight <= box.clientHeight + 2)`)
		device.Until("every emblem to be clear of its word", `() => [...document.querySelectorAll(".signals-card:not(.turned) .signals-emblem")].every(
			(emblem) => emblem.getBoundingClientRect().bottom <= emblem.nextElementSibling.getBoundingClientRect().top)`)
		device.Until("no word to be broken", `() => [...document.querySelectorAll(".signals-face bdi:not([data-long])")].every(
			(word) => /[ -]/.test(word.textContent) || word.offsetHeight < 2 * parseFloat(getComputedStyle(word).fontSize))`)
	}
}

func TestAGameWithATelevisionALatecomerAReloadAndSomeoneWhoWalksAway(t *testing.T) {
	t.Parallel()
	p := harness.Start(t, "--no-rate-limit")
	people := p.Guests(6)
	host, late := people[0], p.NewClient("Gus")
	code := host.Create("signals", harness.Fields{"teams": "chosen", "cards": "Aunt May’s apple pie\nThe kitchen sink\n<i>Rex"})
	for _, person := range people[1:] {
		person.Act(code, "join", nil)
	}
	ann, bo, room := p.NewDevice(harness.Laptop).SignIn(host), p.NewDevice(harness.Phone).SignIn(people[1]), p.NewDevice(harness.TV)
	bo.Speak("ru")
	ann.Visit("/t/" + code)
	bo.Visit("/t/" + code)
	room.Visit("/t/" + code + "/tv")
	host.Act(code, "start", nil)
	for i, team := range []string{"sun", "moon", "moon", "moon"} {
		people[2+i].Play(code, "team "+team)
	}
	bo.Tap("#signals-join-sun")
	room.See(".signals-team.sun", "Bo")
	look("signals-choose", room, bo)
	ann.Tap("#signals-join-sun")
	room.See(".signals-countdown")
	people[3].Play(code, "signal")
	host.Play(code, "signal")
	look("signals-line-up", ann)
	_ = host.Try("POST", "/tables/"+code+"/moves", harness.Fields{"move": "next " + viewOf(host, code).Step, "seq": 0}, nil) // The timer may come first.
	room.See(".signals-card", "<i>Rex")
	if viewOf(host, code).Team == signals.Moon {
		people[3].Play(code, "pass")
	}

	// Ann's first clue is on the table. She reloads in the middle of her second.
	key := viewOf(host, code)
	ours := key.Cards[slices.IndexFunc(key.Cards, func(card signals.Card) bool { return card.ID != "" })]
	bo.See(".signals-face:has(small)", ours.In("ru"))
	ann.Fill("[name=word]", ours.Text)
	ann.Keys("Enter")
	ann.See(".signals-form .refusal", "is on the table")
	look("signals-clue", ann)
	ann.Fill("[name=word]", "hunch")
	ann.Until("the draft", `async () => (await (await fetch(location.href)).text()).includes("hunch")`)
	ann.Reload()
	ann.Tap(".signals-form button")
	room.See(".signals-clue", "hunch · 2")

	late.Act(code, "join", nil)
	room.See(".signals-team.sun", "Gus")
	first := find(key, signals.Sun)
	late.Play(code, fmt.Sprint("point ", first))
	room.See(cardAt(first) + " .signals-pointers")
	bo.Tap("#signals-turn:enabled")
	room.See(cardAt(first) + ".turned.sun")
	fog := find(key, signals.Fog)
	bo.Tap(cardAt(fog) + " button")
	room.See(cardAt(fog) + " .signals-pointers")
	look("signals-guess", room, bo)
	room.Miss(unturnedKey)
	bo.Miss(unturnedKey)
	bo.Tap("#signals-turn:enabled")
	room.See(cardAt(fog) + ".turned.fog")

	// Dee, who signals for Moon, has walked away.
	room.See(".signals-team.moon .gone", "Dee")
	moon := viewOf(host, code).Awaited[0]
	people[moon].Play(code, "clue guesswork 1")
	people[viewOf(host, code).Awaited[0]].Play(code, fmt.Sprint("turn ", find(key, signals.Storm)))
	ann.See("#result-card[open]", "Sun wins!")
	ann.See(".podium .first", "1/")
	room.See(".tv-result", "Sun wins!")
	bo.See("#result-card[open]")
	ann.Inspect("signals-result")
	bo.Inspect("signals-result-phone")

	ann.Visit("/t/" + code + "/replay?step=1000")
	ann.See(".signals-card.turned.storm")
	ann.Inspect("signals-replay")
	bo.Visit("/rules/signals")
	bo.Inspect("signals-rules")
}

func seat(p *harness.Server, count int, options harness.Fields) (code string, crowd []*harness.Client) {
	for i := range count {
		crowd = append(crowd, p.NewClient(fmt.Sprint([]string{"Sam", "Александра", "WWWWWWWWWWWWWWWWWWWW"}[i%3], i)))
	}
	options["seats"] = count
	code = crowd[0].Create("signals", options)
	for _, player := range crowd[1:] {
		player.Act(code, "join", nil)
	}
	return code, crowd
}

func TestTwelveWhoSendOnlyLegalMovesFinish(t *testing.T) {
	t.Parallel()
	p := harness.Start(t, "--no-rate-limit")
	for teams, pick := range map[string]func(int) int{"chosen": rand.New(rand.NewPCG(1, 2)).IntN, "shuffled": func(int) int { return 0 }} {
		code, crowd := seat(p, 12, harness.Fields{"pace": "instant", "teams": teams})
		for moved := true; moved; {
			moved = false
			for _, player := range crowd {
				if legal := player.Table(code).Legal; len(legal) > 0 {
					player.Play(code, legal[pick(len(legal))])
					moved = true
				}
			}
		}
		if view := viewOf(crowd[0], code); crowd[0].Table(code).Status != "over" || view.Winner == "" {
			t.Errorf("the game stands at %+v", view)
		}
	}
}

func TestThirtyFitATelevisionAndAPhone(t *testing.T) {
	t.Parallel()
	p := harness.Start(t, "--no-rate-limit")
	room, guest := p.NewDevice(harness.TV), p.NewDevice(harness.Phone)
	code, crowd := seat(p, 30, harness.Fields{"language": "ru"})
	room.Visit("/t/" + code + "/tv")
	room.See(".signals-teams.throng")
	look("signals-crowd-line-up", room)
	_ = crowd[0].Try("POST", "/tables/"+code+"/moves", harness.Fields{"move": "next " + viewOf(crowd[0], code).Step, "seq": 0}, nil) // The timer may come first.
	signaller := crowd[viewOf(crowd[0], code).Awaited[0]]
	guest.SignIn(signaller).Speak("ru")
	guest.Visit("/t/" + code)
	guest.See(unturnedKey)
	guest.CheckLight()
	look("signals-crowd-key", guest)
	signaller.Play(code, "clue достопримечательность 3")
	for i, at := range viewOf(signaller, code).Awaited {
		crowd[at].Play(code, fmt.Sprint("point ", 7+i%3*i%4))
	}
	room.See(".signals-pointers b")
	guest.Resize(harness.PhoneSide)
	look("signals-crowd-guess", room, guest)
}
