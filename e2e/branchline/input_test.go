package branchline_test

import (
	"testing"

	"parlor/e2e/internal/harness"
)

func TestBranchLineShowsATapBeforeTheServerAnswers(t *testing.T) {
	t.Parallel()
	harness.Browser(t)
	p := harness.Start(t)
	host := p.NewClient("Ann")
	code := host.Create("branchline", harness.Fields{"seats": 1, "guide": "true"})
	host.Play(code, "take 1")
	ann := harness.BranchLinePlayer{Device: p.NewDevice(harness.Phone).SignIn(host)}
	ann.Visit("/t/" + code)
	ann.Show("option", harness.Phone)
	// unanswered taps a control, and expects some signs while the server has heard nothing.
	unanswered := func(control string, signs ...string) {
		t.Helper()
		release := ann.HoldRequests()
		ann.Tap(control)
		for _, sign := range signs {
			ann.See(sign)
		}
		release()
		ann.Miss("html[data-local-busy]")
		ann.Miss("[data-local-pressed], [data-local-moves]")
	}
	unanswered("#branchline-shift", "#branchline-shift[data-local-pressed]")
	unanswered("#branchline-pull-in-2", "#branchline-pull-in-1[data-local-lit]", "#branchline-pull-in-2[data-local-lit]", `[data-local-moves="5"]`)
	unanswered("#branchline-pull-depot-1", `[data-local-moves="4"]`)
	unanswered("#branchline-engine", "#branchline-run-west.target", "#branchline-run-east.target")
	ann.Show("run-around", harness.Phone)
	unanswered("#branchline-west-2", "#branchline-west-1[data-local-lit]", "#branchline-drop-mill-2.target", "#branchline-fly-out-2.target")
	ann.See(".branchline-note", "lit track")
	ann.Use("#branchline-drop-mine-2")
	ann.See("#branchline-refusal", "No room")
	ann.Show("refused", harness.Phone)
	unanswered("#branchline-drop-mill-2", "#branchline-west-2[data-local-lit]", `[data-local-moves="3"]`)
	ann.Miss(".target")
	unanswered("#branchline-card-0", "#branchline-card-0[data-local-pressed]", `[data-local-moves="4"]`)
	unanswered("#branchline-undo", "#branchline-undo[data-local-pressed]")
	ann.See(".branchline-moves", "3")
}

// TestBranchLineByKeyboardInRussian follows hints for two rounds, and then idles to the end.
func TestBranchLineByKeyboardInRussian(t *testing.T) {
	t.Parallel()
	harness.Browser(t)
	p := harness.Start(t)
	host := p.NewClient("Александра Владимировна")
	code := host.Create("branchline", harness.Fields{"rounds": "6", "victory": "coop", "pace": "instant"})
	host.Act(code, "bots", harness.Fields{"level": "medium"})
	ann := harness.BranchLinePlayer{Device: p.NewDevice(harness.Laptop).SignIn(host)}
	ann.Speak("ru")
	ann.Visit("/t/" + code)
	shown := map[string]bool{}
	for {
		ann.Until("a decision, or the end", `() => !document.querySelector("html[data-local-busy], [data-stage^=wait]")`)
		stage := ann.Stage()
		if stage == "" {
			break
		}
		switch hinted := ann.Count(".branchline-log h3") <= 2; {
		case hinted:
			if ann.Count("[data-advised]") == 0 {
				ann.Keys("h")
			}
			ann.See("html:not([data-local-busy]) [data-advised]:focus")
			if !shown[stage] {
				shown[stage] = true
				ann.Show("russian-"+stage, harness.Phone)
			}
			ann.Keys("Enter")
		case stage == "switch":
			ann.Keys("e", "Tab", "Enter")
		default:
			// From no control, an arrow leads to the first of the phase's buttons.
			ann.Eval(`() => document.activeElement.blur()`)
			ann.Keys("ArrowDown", "Enter")
		}
	}
	ann.See("#result-card")
	ann.Inspect("branchline-russian-result")
	ann.Keys("Escape")
	ann.Show("sunset", harness.Phone)
}
