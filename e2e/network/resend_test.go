package network_test

import (
	"fmt"
	"testing"

	"parlor/e2e/internal/harness"
	"parlor/engine/puzzle/paper"
)

func TestAFormThatIsMeantAgainIsNoRepeat(t *testing.T) {
	t.Parallel()
	harness.Browser(t)
	p := harness.Start(t)
	ann := p.NewClient("Ann")
	d := p.NewDevice(harness.Phone).SignIn(ann)
	var me struct{ Name, Language string }

	d.Visit("/me")
	for _, back := range []bool{false, true} {
		for _, want := range []string{"Bea", "Ann", "Bea", "Cat"} {
			d.Fill("[name=name]", want)
			d.Follow("main form .primary")
			if ann.Must("GET", "/me", nil, &me); me.Name != want {
				t.Errorf("she is %s, want %s (after Back: %v)", me.Name, want, back)
			}
			if back {
				goBack(d)
			}
		}
	}

	code := p.NewClient("Bo").Create("tiles", harness.Fields{"seats": 3})
	d.Visit("/t/" + code)
	for range 2 {
		d.Tap("#join button")
		d.Follow("#leave button")
		if ann.Table(code).Seat != nil {
			t.Error("she still has her seat")
		}
		goBack(d)
	}

	d.Visit("/about")
	for _, want := range []string{"ru", "en", "ru"} {
		d.Eval(`() => { document.querySelector(".languages").open = true }`)
		d.Follow("[action$='/language'] [value=" + want + "]")
		if ann.Must("GET", "/me", nil, &me); me.Language != want {
			t.Errorf("she speaks %s, want %s", me.Language, want)
		}
		goBack(d)
	}
}

func TestEntriesThatArriveInAPauseWaitForItsEnd(t *testing.T) {
	c := newCutOff(t, "puzzle", harness.Fields{"kind": "sudoku", "mode": "together"}, 2)
	// The guest hosts too, so that his Resume stands behind his own entries.
	c.Players[0].Act(c.Code, "hosts", harness.Fields{"seat": 1, "share": true})
	z := harness.AtPuzzle(c.bo)
	open := z.Missing()[:3]
	z.Enter(paper.Entry{Slot: open[0].Slot, Mark: open[0].Mark%9 + 1})
	for _, entry := range open {
		z.Enter(entry)
	}
	c.Players[0].Act(c.Code, "pause", nil)
	c.bo.See(".curtain.paused")
	c.line.cut.Store(false)
	c.bo.Keys("1") // What is typed in the pause itself does not wait.
	c.bo.Tap("[data-open=chat]")
	c.bo.Fill("#chat-text", "Back again")
	c.bo.Keys("Enter")
	c.ann.See(".message", "Back again")
	c.bo.Visit(c.line.url + "/about")
	c.bo.Until("an answer", `() => performance.getEntriesByType("resource").some((e) => e.name.includes("/moves"))`)
	c.bo.Visit(c.line.url + "/t/" + c.Code)
	c.logGrewBy(0)
	c.bo.Tap(".curtain.paused button")
	keepsNoLetter(c.bo)
	c.logGrewBy(4)
	for _, entry := range open {
		c.ann.See("#piece-"+z.Slot(entry.Slot).ID, fmt.Sprint(entry.Mark))
	}
}
