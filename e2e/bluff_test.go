package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

type bluffView struct {
	Phase, Key string
	Ballot     []int
	Answers    []string
}

func (c *client) bluffView(code string) (view bluffView) {
	c.server.t.Helper()
	if err := json.Unmarshal(c.table(code).View, &view); err != nil {
		c.server.t.Fatal(err)
	}
	return view
}

// skipBluffPast has the host hurry through some phases.
func (c *client) skipBluffPast(code string, phases ...string) {
	for view := c.bluffView(code); slices.Contains(phases, view.Phase); view = c.bluffView(code) {
		_ = c.try("POST", "/tables/"+code+"/moves", fields{"move": "skip " + view.Key, "seq": 0}, nil) // The timer may come first.
	}
}

func TestBluffWithAPastedWordAndATelevision(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	ann, bo, cy := p.newDevice(laptop).signIn(p.newClient("Ann")), p.newDevice(phone).signIn(p.newClient("Bo")), p.newClient("Cy")
	ann.visit("/new/bluff?rounds=1")
	ann.fill("[name=words]", "zarf: a holder for a hot cup\nnonsense")
	ann.follow("main form .primary")
	ann.see("[role=alert]", "Line 2")
	ann.until("the list to be kept", `() => document.querySelector("[name=words]").value.endsWith("nonsense")`)
	ann.fill("[name=words]", "zarf: A holder for a hot cup.")
	ann.follow("main form .primary")
	code := ann.code()
	bo.visit("/t/" + code)
	bo.tap("#join button")
	cy.act(code, "join", nil)
	room := p.newDevice(tv)
	room.visit("/t/" + code + "/tv")
	ann.see(".seat", "Cy")
	ann.inspect("bluff-lobby")
	ann.tap("#start button")

	bo.fill("[name=answer]", "<i>A Persian")
	bo.until("the draft", `async () => (await (await fetch(location.href)).text()).includes("A Persian")`)
	bo.reload()
	bo.inspect("bluff-write")
	bo.tap("#bluff-form button")
	ann.fill("[name=answer]", "?!")
	ann.keys("Enter")
	ann.see("#bluff-form [data-refusal]", "in words")
	ann.fill("[name=answer]", "A sneeze!")
	ann.keys("Enter")
	room.see(".bluff-roster .done", "Ann")
	room.inspect("bluff-write-tv")
	cy.play(code, "write שלום "+strings.Repeat("w", 110))

	bo.see("#bluff-ballot", "a sneeze")
	bo.miss("#bluff-ballot", "persian")
	bo.inspect("bluff-vote")
	bo.checkFits("bluff-vote")
	room.inspect("bluff-vote-tv")
	bo.tap("#bluff-ballot button", "a sneeze")
	ann.tap("#bluff-ballot button", "a holder for a hot cup")
	ann.inspect("bluff-voted")
	cy.play(code, "pass")

	room.see(".bluff-reveal.false", "Bo")
	room.inspect("bluff-reveal")
	ann.client().skipBluffPast(code, "reveal", "score")
	bo.see("#result-card", "Ann")
	ann.see(".bluff-standings li", "3")
	bo.visit("/t/" + code + "/replay?step=9")
	bo.see(".bluff-reveal")
	bo.inspect("bluff-replay")
	bo.visit("/rules/bluff")
	bo.inspect("bluff-rules")
}

// tabTo presses Tab until the focus is on an element that holds a text.
func (d *device) tabTo(selector, text string) {
	d.t.Helper()
	d.see(selector, text)
	for range 60 {
		if d.eval(`(selector, text) => document.activeElement.matches(selector) && document.activeElement.textContent.includes(text)`, selector, text).Value.Bool() {
			return
		}
		d.keys("Tab")
	}
	d.t.Fatalf("Tab never reached %s %s", selector, text)
}

func TestBluffInRussianByKeyboardAlone(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	ann, others := p.newDevice(laptop).signIn(p.newClient("Аня")), []*client{p.newClient("Боря"), p.newClient(longName)}
	ann.speak("ru")
	ann.visit("/new/bluff?rounds=2")
	ann.tabTo(".submit button", "")
	ann.leavePage(func() { ann.keys("Enter") })
	code := ann.code()
	for _, other := range others {
		other.act(code, "join", nil)
	}
	ann.tabTo("#start button", "3")
	ann.keys("Enter")

	for _, word := range []string{"Слово 1 из 2", "Слово 2 из 2"} {
		ann.see(".bluff-word", word)
		ann.until("the cursor in the field", `() => document.activeElement.name === "answer"`)
		ann.keys("с", "ы", "р", "Enter")
		ann.see(".bluff-slip", "сыр")
		others[0].play(code, "write старинная мера сыпучих тел")
		others[1].play(code, "write Головной убор")
		ann.see("#bluff-ballot")
		others[0].play(code, fmt.Sprint("vote ", slices.Index(others[0].bluffView(code).Answers, "сыр")+1))
		ann.until("the focus at the ballot", `() => document.activeElement.id === "bluff-ballot"`)
		ann.tabTo("#bluff-ballot button", "старинная мера")
		ann.keys("Enter")
		ann.tabTo("#bluff-skip", "Открыть без них")
		ann.keys("Enter")
		ann.miss("#bluff-skip", "Открыть без них")
		if word == "Слово 1 из 2" {
			ann.photograph("bluff-reveal-phone")
			ann.client().skipBluffPast(code, "reveal")
			ann.photograph("bluff-scores")
		}
		ann.client().skipBluffPast(code, "reveal", "score")
	}
	ann.see("#result-card", "Побеждают Аня и Боря")
	ann.see(".podium .first", "2")
	ann.inspect("bluff-result")
}

// bluffCrowd seats thirty, who all come from one address.
func bluffCrowd(p *parlor, options fields) (code string, crowd []*client) {
	p.t.Helper()
	for i := range 30 {
		crowd = append(crowd, p.newClient(fmt.Sprint([]string{"Sam", "Александра", "WWWWWWWWWWWWWWWWWWWW", "Jo 🎉"}[i%4], i)))
		if i == 0 {
			code = crowd[0].create("bluff", options)
		}
		crowd[i].act(code, "join", nil)
	}
	return code, crowd
}

func TestBluffFitsThirty(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	code, crowd := bluffCrowd(p, fields{"language": "ru"})
	room, guest := p.newDevice(tv), p.newDevice(phone).signIn(crowd[29])
	room.visit("/t/" + code + "/tv")
	guest.speak("ru")
	guest.visit("/t/" + code)
	for i, player := range crowd {
		player.play(code, fmt.Sprint("write старинная мера длины номер ", i))
	}
	guest.until("seven answers", `() => document.querySelectorAll("#bluff-ballot button").length === 7`)
	guest.inspect("bluff-crowd")
	room.inspect("bluff-crowd-tv")
	room.checkFits("bluff-crowd")
	for _, player := range crowd {
		player.play(code, fmt.Sprint("vote ", player.bluffView(code).Ballot[0]))
	}
	room.see(".bluff-reveal")
	room.inspect("bluff-crowd-reveal")
	crowd[0].skipBluffPast(code, "reveal")
	room.inspect("bluff-crowd-scores")
	room.checkFits("bluff-crowd-scores")
	crowd[0].play(code, "end")
	guest.see("#result-card .placings .mine")
	guest.inspect("bluff-crowd-result")
	room.see(".tv-result")
	room.inspect("bluff-crowd-result-tv")
}

// BenchmarkThirtyAnswerAtOnce times from thirty answers being sent until each
// player's page stream has carried the ballot.
func BenchmarkThirtyAnswerAtOnce(b *testing.B) {
	p := startParlor(b, "--no-rate-limit")
	var waits []time.Duration
	for b.Loop() {
		code, crowd := bluffCrowd(p, nil)
		seq, begin := crowd[0].table(code).Seq, make(chan struct{})
		var listening, seen sync.WaitGroup
		listening.Add(len(crowd))
		for i, player := range crowd {
			seen.Go(func() { player.readPageUntil(code, "bluff-ballot", sync.OnceFunc(listening.Done)) })
			seen.Go(func() {
				<-begin
				if err := player.try("POST", "/tables/"+code+"/moves", fields{"move": fmt.Sprint("write answer ", i), "seq": seq}, nil); err != nil {
					b.Error(err)
				}
			})
		}
		listening.Wait()
		time.Sleep(100 * time.Millisecond) // The arrivals are still being shown to the others.
		began := time.Now()
		close(begin)
		seen.Wait()
		waits = append(waits, time.Since(began))
	}
	slices.Sort(waits)
	b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(waits[len(waits)-1].Seconds()*1000, "worst-ms")
}

// readPageUntil reads a page's stream until an update holds a text.
func (c *client) readPageUntil(code, text string, heard func()) {
	defer heard()
	request, _ := http.NewRequest(http.MethodGet, c.server.direct("/t/"+code+"/events"), nil)
	request.AddCookie(&http.Cookie{Name: "parlor", Value: c.token})
	response, err := direct.Do(request)
	if err != nil {
		c.server.t.Error(err)
		return
	}
	defer response.Body.Close()
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<20)
	for lines.Scan() {
		if heard(); strings.Contains(lines.Text(), text) {
			return
		}
	}
	c.server.t.Errorf("the stream ended without %s", text)
}
