package bluff_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
)

func TestBluffWithAPastedWordAndATelevision(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	ann, bo, cy := p.NewDevice(harness.Laptop).SignIn(p.NewClient("Ann")), p.NewDevice(harness.Phone).SignIn(p.NewClient("Bo")), p.NewClient("Cy")
	ann.Visit("/new/bluff?rounds=1")
	ann.Fill("[name=words]", "zarf: a holder for a hot cup\nnonsense")
	ann.Follow("main form .primary")
	ann.See("[role=alert]", "Line 2")
	ann.Until("the list to be kept", `() => document.querySelector("[name=words]").value.endsWith("nonsense")`)
	ann.Fill("[name=words]", "zarf: A holder for a hot cup.")
	ann.Follow("main form .primary")
	ann.See(".deck-read", "a holder for a hot cup")
	ann.Inspect("deck-as-read")
	ann.Follow("main form .primary")
	code := ann.Code()
	bo.Visit("/t/" + code)
	bo.Tap("#join button")
	cy.Act(code, "join", nil)
	room := p.NewDevice(harness.TV)
	room.Visit("/t/" + code + "/tv")
	ann.See(".seat", "Cy")
	ann.Inspect("bluff-lobby")
	ann.Tap("#start button")

	bo.Fill("[name=answer]", "<i>A Persian")
	bo.Until("the draft", `async () => (await (await fetch(location.href)).text()).includes("A Persian")`)
	bo.Reload()
	bo.Inspect("bluff-write")
	bo.Tap("#bluff-form button")
	ann.Fill("[name=answer]", "?!")
	ann.Keys("Enter")
	ann.See("#bluff-form [data-refusal]", "in words")
	ann.Fill("[name=answer]", "A sneeze!")
	ann.Keys("Enter")
	room.See(".party-roster .done", "Ann")
	room.Inspect("bluff-write-tv")
	cy.Play(code, "write שלום "+strings.Repeat("w", 110))

	bo.See("#bluff-ballot", "a sneeze")
	bo.Miss("#bluff-ballot", "persian")
	bo.Inspect("bluff-vote")
	bo.CheckFits("bluff-vote")
	room.Inspect("bluff-vote-tv")
	bo.Tap("#bluff-ballot button", "a sneeze")
	ann.Tap("#bluff-ballot button", "a holder for a hot cup")
	ann.Tap(".party-answers li:has(.badge) .party-heart button")
	ann.See(".party-heart [aria-pressed=true]")
	ann.See(".party-rail .rail-reminder", "Pick the one that you believe")
	ann.Inspect("bluff-voted")
	cy.Play(code, fmt.Sprint("heart 1 ", slices.Index(cy.BluffView(code).Answers, "a sneeze")+1))
	cy.Play(code, "pass")

	room.See(".party-reveal.false", "Bo")
	room.See(".party-reveal .party-hearts", "1")
	room.Inspect("bluff-reveal")
	ann.Client().SkipPast(code, "reveal", "score")
	bo.See("#result-card", "Ann")
	ann.See(".party-standings li", "3")
	bo.Visit("/t/" + code + "/replay?step=9")
	bo.See(".party-reveal")
	bo.Inspect("bluff-replay")
	bo.Visit("/rules/bluff")
	bo.Inspect("bluff-rules")
}

func TestBluffInRussianByKeyboardAlone(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	ann, others := p.NewDevice(harness.Laptop).SignIn(p.NewClient("Аня")), []*harness.Client{p.NewClient("Боря"), p.NewClient(harness.LongName)}
	ann.Speak("ru")
	ann.Visit("/new/bluff?rounds=2")
	ann.TabTo(".submit button", "")
	ann.LeavePage(func() { ann.Keys("Enter") })
	code := ann.Code()
	for _, other := range others {
		other.Act(code, "join", nil)
	}
	ann.TabTo("#start button", "3")
	ann.Keys("Enter")

	for _, word := range []string{"Слово 1 из 2", "Слово 2 из 2"} {
		ann.See(".party-card", word)
		ann.Until("the cursor in the field", `() => document.activeElement.name === "answer"`)
		ann.Keys("с", "ы", "р", "Enter")
		ann.See(".party-slip", "сыр")
		others[0].Play(code, "write старинная мера сыпучих тел")
		others[1].Play(code, "write Головной убор")
		ann.See("#bluff-ballot")
		others[0].Play(code, fmt.Sprint("vote ", slices.Index(others[0].BluffView(code).Answers, "сыр")+1))
		ann.Until("the focus at the ballot", `() => document.activeElement.id === "bluff-ballot"`)
		ann.TabTo("#bluff-ballot button", "старинная мера")
		ann.Keys("Enter")
		ann.TabTo("#bluff-skip", "Открыть без них")
		ann.Keys("Enter")
		ann.Miss("#bluff-skip", "Открыть без них")
		if word == "Слово 1 из 2" {
			ann.Photograph("bluff-reveal-phone")
			ann.Client().SkipPast(code, "reveal")
			ann.Photograph("bluff-scores")
		}
		ann.Client().SkipPast(code, "reveal", "score")
	}
	ann.See("#result-card", "Побеждают Аня и Боря")
	ann.See(".podium .first", "2")
	ann.Inspect("bluff-result")
}

// bluffCrowd seats thirty, who all come from one address.
func bluffCrowd(p *harness.Server, options harness.Fields) (code string, crowd []*harness.Client) {
	p.T.Helper()
	for i := range 30 {
		crowd = append(crowd, p.NewClient(fmt.Sprint([]string{"Sam", "Александра", "WWWWWWWWWWWWWWWWWWWW", "Jo 🎉"}[i%4], i)))
		if i == 0 {
			code = crowd[0].Create("bluff", options)
		}
		crowd[i].Act(code, "join", nil)
	}
	return code, crowd
}

func TestBluffFitsThirty(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	code, crowd := bluffCrowd(p, harness.Fields{"language": "ru"})
	room, guest := p.NewDevice(harness.TV), p.NewDevice(harness.Phone).SignIn(crowd[29])
	room.Visit("/t/" + code + "/tv")
	guest.Speak("ru")
	guest.Visit("/t/" + code)
	for i, player := range crowd {
		player.Play(code, fmt.Sprint("write старинная мера длины номер ", i))
	}
	guest.Until("seven answers", `() => document.querySelectorAll("#bluff-ballot button").length === 7`)
	guest.Inspect("bluff-crowd")
	room.Until("every answer", `() => document.querySelectorAll(".party-wall li").length === 31`)
	room.Inspect("bluff-crowd-tv")
	room.CheckFits("bluff-crowd")
	for _, player := range crowd {
		player.Play(code, fmt.Sprint("vote ", player.BluffView(code).Ballot[0]))
	}
	room.See(".party-reveal")
	room.Inspect("bluff-crowd-reveal")
	crowd[0].SkipPast(code, "reveal")
	room.Inspect("bluff-crowd-scores")
	room.CheckFits("bluff-crowd-scores")
	crowd[0].Play(code, "end")
	guest.See("#result-card .placings .mine")
	guest.Inspect("bluff-crowd-result")
	room.See(".tv-result")
	room.Inspect("bluff-crowd-result-tv")
}

// BenchmarkThirtyAnswerAtOnce times from thirty answers being sent until each
// player's page stream has carried the ballot.
func BenchmarkThirtyAnswerAtOnce(b *testing.B) {
	p := harness.Start(b, "--no-rate-limit")
	var waits []time.Duration
	for b.Loop() {
		code, crowd := bluffCrowd(p, nil)
		seq, begin := crowd[0].Table(code).Seq, make(chan struct{})
		var listening, seen sync.WaitGroup
		listening.Add(len(crowd))
		for i, player := range crowd {
			seen.Go(func() { player.ReadPageUntil(code, "bluff-ballot", sync.OnceFunc(listening.Done)) })
			seen.Go(func() {
				<-begin
				if err := player.Try("POST", "/tables/"+code+"/moves", harness.Fields{"move": fmt.Sprint("write answer ", i), "seq": seq}, nil); err != nil {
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
