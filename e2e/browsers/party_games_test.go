package browsers_test

import (
	"testing"

	"parlor/e2e/internal/harness"
)

func TestBluff(t *testing.T) {
	g := sit(t, "bluff", 3, harness.Fields{"rounds": 1})
	ann := g.phone
	ann.Fill("[name=answer]", "A Persian sneeze")
	ann.Until("the draft", `async () => (await (await fetch(location.href)).text()).includes("A Persian")`)
	ann.Reload()
	g.look("write")
	ann.Tap("#bluff-form button")
	ann.See(".party-slip", "sneeze")
	g.Players[1].Play(g.Code, "write a holder for a hot cup")
	g.Players[2].Play(g.Code, "write an old measure of grain")
	ann.See("#bluff-ballot")
	g.look("vote")
	ann.Tap("#bluff-ballot button", "hot cup")
	ann.See(".chosen")
	g.finish()
}

func TestQuips(t *testing.T) {
	g := sit(t, "quips", 3, harness.Fields{"rounds": 2})
	ann := g.phone
	g.untilAnnMay("write")
	g.look("write")
	for _, prompt := range []string{"Prompt 1 of 2", "Prompt 2 of 2"} {
		ann.See(".quips-prompt", prompt)
		ann.Fill("[name=answer]", "A suspiciously calm goose 🎉")
		ann.Keys("Enter")
	}
	ann.See(".party-slip", "goose 🎉")
	g.untilAnnMay("vote")
	g.look("vote")
	ann.Tap("#quips-ballot button")
	ann.Miss("#quips-ballot button:enabled:not(.chosen)")
	g.finish("write", "vote")
}

func TestSignals(t *testing.T) {
	g := sit(t, "signals", 4, harness.Fields{"teams": "chosen"})
	ann := g.phone
	ann.Tap("#signals-join-sun")
	ann.See(".signals-team.sun", "Ann")
	g.look("teams")
	g.Players[1].Play(g.Code, "team sun")
	g.Players[1].Play(g.Code, "signal")
	g.Players[2].Play(g.Code, "team moon")
	g.Players[3].Play(g.Code, "team moon")
	// Nobody turns a card before Ann, since it might be the storm.
	g.playUntil(func(ann harness.TableState) bool { return find(ann.Legal, "turn") >= 0 }, "clue", "pass")
	g.catchUp()
	ann.Tap(".signals-card:not(.turned) button")
	ann.Tap("#signals-turn:enabled")
	ann.See(".signals-card.turned")
	g.look("cards")
	g.finish()
}

func TestSketchFromAScannedCode(t *testing.T) {
	n := harness.StartParty(start(t), "Bo")
	cy := n.NewDevice(harness.Phone)
	cy.Visit("/")
	cy.Inspect("shelf")
	cy.Visit(n.Path)
	cy.Fill("#join [name=name]", "Cy")
	cy.Follow("#join button")
	cy.Inspect("room")
	g := table{harness.Staged{Players: []*harness.Client{cy.Client(), n.Host, n.Members[0]}}, "sketch", cy}
	cy.LeavePage(func() { g.Code = n.Deal("sketch", 1, 2, 3) })
	g.look("begin")
	cy.Tap("button.sketch-phrase")
	n.Set.See(".party-roster .done", "Cy")
	g.untilAnnMay("draw")

	middle := cy.Centre(".sketch-pad[data-local-ready]")
	at := func(x, y float64) harness.Point { return harness.Point{X: middle.X + x, Y: middle.Y + y} }
	cy.Stroke(at(-100, -40), at(-50, 0), at(0, -40), at(50, 0))
	cy.Tap("[name=colour][value='3']")
	cy.Tap("[name=width][value='2']")
	cy.Stroke(at(-80, 60), at(0, 90), at(80, 60))
	cy.Stroke(at(0, 0), at(0, 40))
	cy.Tap("[name=undo]")
	cy.Until("two strokes in the draft", `async () => /^2 draw 0 1[^;]+;3 2[^;]+$/.test(await (await fetch(location.pathname + "/ask?q=draft")).text())`)
	cy.Reload()
	cy.Centre(".sketch-pad[data-local-ready]")
	g.look("draw")
	cy.Tap(".sketch-case .primary")
	n.Set.See(".party-roster .done", "Cy")
	g.untilAnnMay("write")
	cy.See(".sketch-room .sketch-picture")
	g.look("describe")
	g.playUntil(func(harness.TableState) bool { return n.Host.BluffView(g.Code).Phase == "show" })
	n.Host.Play(g.Code, "next "+n.Host.BluffView(g.Code).Key)
	n.Set.See(".sketch-turned .sketch-picture")
	n.Set.Inspect("sketch-show")
	g.look("show")
	for view := n.Host.BluffView(g.Code); view.Phase == "show"; view = n.Host.BluffView(g.Code) {
		n.Host.Play(g.Code, "next "+view.Key)
	}
	g.finish()
	n.Set.See(".tv-result")
}
