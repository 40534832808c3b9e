package browsers_test

import (
	"testing"

	"parlor/e2e/internal/harness"
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/paper"
)

func TestPoker(t *testing.T) {
	g := sit(t, "poker", 4, harness.Fields{})
	ann := g.phone
	g.Play("f") // The first two to sit down began alone.
	// callUntil has everybody but Ann call, and Ann do so on her phone.
	callUntil := func(done func(harness.TableState) bool) {
		for state := g.Players[0].Table(g.Code); !done(state); state = g.Players[0].Table(g.Code) {
			switch {
			case len(state.Turn) == 0: // The dealer is at work.
			case state.Turn[0] != 0:
				g.Players[state.Turn[0]].Play(g.Code, "cc")
			default:
				g.catchUp()
				ann.Tap(".poker-call")
				ann.Until("the call", `(seq) => Number(document.querySelector("[data-seq]").dataset.seq) > seq`, state.Seq)
			}
		}
	}
	annsTurn := func(state harness.TableState) bool { return len(state.Turn) > 0 && state.Turn[0] == 0 }
	callUntil(annsTurn)
	g.catchUp()
	ann.Tap("[data-size]", "Max")
	ann.See(".poker-raise", "All in")
	ann.Fill(".poker-amount", "70")
	g.look("raise")
	ann.Tap(".poker-raise", "70")
	ann.Miss(".poker-raise")

	// The server restarts, and nobody reloads.
	ann.Server.Restart()
	callUntil(annsTurn)
	g.catchUp()
	g.look("flop")
	ann.Tap("[data-open=menu]")
	ann.Photograph("poker-menu")
	ann.Agree("[value=end]")
	ann.Miss("dialog[open]")
	callUntil(func(state harness.TableState) bool { return state.Status == "over" || state.Round > 1 })
	g.finish()
}

func TestTiles(t *testing.T) {
	g := sit(t, "tiles", 2, harness.Fields{"hints": 20})
	ann := harness.TilesPlayer{Device: g.phone}
	ann.DragTo("#tiles-rack .tile:not(.blank)", "H8")
	ann.Review("draft")
	for range 2 {
		if g.OnTurn() == g.Players[1] {
			g.Players[1].PlayHint(g.Code)
		}
		g.catchUp()
		ann.TakeTurn()
	}
	ann.See("#tiles-grid .tile")
	ann.Review("played")
	g.finish("pass")
}

func TestDuel(t *testing.T) {
	g := sit(t, "duel", 2, harness.Fields{"crossword": harness.DuelGrid})
	ann := harness.DuelPlayer{Device: g.phone}
	ann.Answer("1A", "PASTA")
	g.Players[1].Play(g.Code, "answer 1D PIANO")
	ann.See("#duel-c5[data-key=I]")
	g.look("play")

	// At a laptop, she types.
	ann.Resize(harness.Laptop)
	ann.Answer("2D", "UPER")
	ann.See("#duel-c7[data-key=U]")
	g.look("typed")
	ann.Resize(harness.Phone)
	g.finish()
}

func TestBranchLine(t *testing.T) {
	g := sit(t, "branchline", 1, harness.Fields{"rounds": "6"})
	ann := harness.BranchLinePlayer{Device: g.phone}
	ann.See("[data-stage=pick]")
	g.look("pick")
	for ann.Stage() != "switch" {
		ann.Decide()
	}
	ann.Show("switch", harness.PhoneSide, harness.Phone)
	before := ann.Town()
	ann.Decide()
	if ann.Town() == before {
		t.Errorf("switching left the town as it was: %s", before)
	}
	g.look("train")
	g.finish("pass", "office", "end", "extra")
}

func TestAPuzzleOfEachGesture(t *testing.T) {
	p := start(t)
	ann := p.NewClient("Ann")
	phone := p.NewDevice(harness.Phone).SignIn(ann)
	played := map[paper.Gesture]bool{}
	for _, kind := range puzzle.All() {
		code := ann.Create("puzzle", harness.Fields{"kind": kind.ID, "preset": kind.Presets[0].Name, "seed": "browser"})
		phone.Visit("/t/" + code)
		z := harness.AtPuzzle(phone)
		if gesture := z.Controls.Gesture; !played[gesture] {
			played[gesture] = true
			z.Solve()
			z.See("#puzzle-board.solved")
		}
		z.Photograph("puzzle-" + kind.ID)
		z.CheckWidth(kind.ID)
		z.CheckFits(kind.ID)
	}
}
