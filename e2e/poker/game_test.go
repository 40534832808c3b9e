package poker_test

import (
	"slices"
	"testing"

	"parlor/e2e/internal/harness"
)

// seeSeq waits until a page shows the table as the server has it.
func seeSeq(d *harness.Device, seq int64) {
	d.T.Helper()
	d.Until("the latest move", `(seq) => Number(document.querySelector("[data-seq]")?.dataset.seq) >= seq`, seq)
}

// pokerNight is a table at which each seat has a browser.
type pokerNight struct {
	code    string
	players []*harness.Device
}

func (n pokerNight) state() harness.TableState { return n.players[0].Client().Table(n.code) }

// move lets a seat do something, and waits until the table has taken it.
func (n pokerNight) move(seat int, act func(*harness.Device)) {
	before, player := n.state().Seq, n.players[seat]
	player.T.Helper()
	seeSeq(player, before)
	act(player)
	seeSeq(player, before+1)
}

// press taps a button for whoever is on turn.
func (n pokerNight) press(selector string) {
	n.move(n.state().Turn[0], func(d *harness.Device) { d.Tap(selector) })
}

func (n pokerNight) callDown() {
	for round := n.state().Round; n.state().Round == round; {
		n.press(".poker-call")
	}
}

func TestPokerNight(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	ann, bo, cy := p.NewDevice(harness.Laptop), p.NewDevice(harness.Phone), p.NewDevice(harness.PhoneSide)
	ann.Visit("/new/poker?pace=instant&rebuys=auto")
	ann.Fill(`[name="name"]`, "Ann")
	ann.Follow("form .button.primary")
	night := pokerNight{code: ann.Code(), players: []*harness.Device{ann, bo, cy}}
	sitDown := func(d *harness.Device, name string) {
		d.Visit("/t/" + night.code)
		d.Fill(`#lobby [name="name"]`, name)
		d.Tap("#lobby .button.primary")
		d.See(".poker-name", name)
	}
	sitDown(bo, "Bo")

	// Two are enough. The latecomer sits down during their hand, with a short stack.
	night.press(".poker-call")
	sitDown(cy, "Cy")
	cy.Tap(`#hand [data-open="poker-buy-in"]`)
	cy.Fill(`#poker-buy-in [name="chips"]`, "450")
	cy.See(`#poker-buy-in [value="buyin 450"]`)
	cy.Tap("#poker-buy-in [data-buy]", "400")
	cy.Inspect("poker-buy")
	cy.Tap("#poker-buy-in .primary")
	ann.See("#poker-seat-2", "400")
	night.callDown()

	// An illegal bet says what is allowed. Then the short stack goes all in, and the others bet on.
	ann.Fill(".poker-amount", "15")
	ann.Tap(".poker-raise")
	ann.See("#poker-refusal", "20")
	ann.Fill(".poker-amount", "500")
	night.move(0, func(d *harness.Device) { d.Keys("Enter") })
	night.press(".poker-call")
	night.press(".poker-call")
	bo.See(".poker-side-pots", "Main pot 1,200")
	bo.See(".poker-side-pots", "Side pot 200")

	// The server restarts, and nobody reloads.
	p.Restart()
	night.callDown()

	// An early choice is played when its turn comes. Bo has the button, and Cy the small blind.
	seeSeq(cy, night.state().Seq)
	cy.Tap(".poker-early", "Fold")
	cy.Until("the choice to be stored", `async () => (await import(document.querySelector('script[src$="/live/page.js"]').src)).draftSettled()`)
	cy.Photograph("poker-early")
	night.press(".poker-call")
	ann.See(".status", "Cy folds")
	cy.Tap(`[data-open="menu"]`)
	cy.Photograph("poker-menu")
	cy.Tap(`[value="quit"]`)
	night.move(2, func(d *harness.Device) { d.Tap("#confirm-yes") })
	ann.Tap(`[data-open="menu"]`)
	ann.Tap(`[value="end"]`)
	night.move(0, func(d *harness.Device) { d.Tap("#confirm-yes") })
	night.move(0, func(d *harness.Device) { d.Keys("r") })
	night.press(".poker-fold")

	bo.See("#result-card")
	bo.Photograph("poker-result")
	bo.Tap("#result-card [data-close]")
	bo.Photograph("poker-closed")
	bo.Tap(`#hand [data-open="poker-ledger"]`)
	bo.See(".poker-books th", "Cy left")
	bo.Inspect("poker-ledger")
	nets := bo.Eval(`() => [...document.querySelectorAll(".poker-books .net")].map((net) => Number(net.textContent.replace("−", "-").replace(",", "")))`).Value.Arr()
	if len(nets) != 3 || nets[0].Int()+nets[1].Int()+nets[2].Int() != 0 {
		t.Errorf("the ledger's net wins are %v", nets)
	}

	ann.Visit("/t/" + night.code + "/replay?round=1")
	ann.Tap(`[data-step="last"]`)
	ann.See("#hand .poker-shares", "Side pot")
	ann.Inspect("poker-replay")
}

func TestPokerControls(t *testing.T) {
	t.Parallel()
	p, players, codes := stagePoker(t, nineSeats, drawing)
	ann := p.NewDevice(harness.Phone).SignIn(players[0])
	lastMove := func(code string) string {
		var log struct {
			Moves []struct {
				Seat *int
				Move string
			}
		}
		players[0].Must("GET", "/tables/"+code+"/moves", nil, &log)
		for _, line := range slices.Backward(log.Moves) {
			if line.Seat != nil {
				return line.Move
			}
		}
		return ""
	}

	ann.Visit("/t/" + codes[0])
	ann.Tap("[data-size]", "Pot")
	ann.See(".poker-raise", "850")
	ann.Drag(".poker-slider", ".poker-amount")
	ann.Miss(".poker-raise", "850")
	ann.Tap("[data-size]", "Max")
	ann.See(".poker-raise", "All in")
	ann.Keys("1", "ArrowUp")
	// Another player's line redraws the page, and the amount stays.
	players[8].Play(codes[0], "out")
	seeSeq(ann, players[0].Table(codes[0]).Seq)
	ann.Tap(".poker-raise", "490")
	ann.Miss(".poker-raise")
	if move := lastMove(codes[0]); move != "p9 cbr 490" {
		t.Errorf("half the pot and one step is %q", move)
	}

	ann.Visit("/t/" + codes[1])
	ann.Tap(".poker-discards label:nth-child(2) input")
	ann.Keys("5")
	want := "p6 sd " + ann.Eval(`() => [...document.querySelectorAll(".poker-discards input")].filter((_, i) => i % 3 === 1).map((box) => box.value).join("")`).Value.Str()
	ann.Tap(".poker-draw", "Draw 2")
	ann.Miss(".poker-draw")
	if move := lastMove(codes[1]); move != want {
		t.Errorf("the draw is %q, want %q", move, want)
	}
}

const pokerFile = `variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [0.25, 0.5, 0]
min_bet = 0.5
starting_stacks = [50, 20.75, 50]
actions = ["d dh p1 ????", "d dh p2 9h9d", "d dh p3 AcKc", "p3 cbr 1.5", "p1 f", "p2 cbr 20.75", "p3 cc",
  "p2 sm 9h9d", "p3 sm AcKc", "d db 2c7c9s", "d db Jc", "d db 3d"]
players = ["Ирина", "Bo", "Cy"]
currency = "USD"
`

func TestPokerFileOnTheTable(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	ann := p.NewDevice(harness.Phone).SignIn(p.NewClient("Ann"))
	ann.Speak("ru")
	ann.Visit("/import")
	ann.ChooseFile("hand.phh", pokerFile)
	ann.Follow("main form .primary")
	ann.Tap(`[data-step="next"]`)
	ann.See(".status", "Cy повышает до 1,50\u00A0$")
	ann.Photograph("poker-file")
	ann.Tap(`[data-step="last"]`)
	ann.See(".poker-verdict", "Флеш до туза")
	ann.See(".poker-won", "41,75\u00A0$")
	ann.Inspect("poker-file-end")
	checkPokerTable(ann, "a file")
}

func TestPokerAgainstBots(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	ann := p.NewDevice(harness.Phone).SignIn(p.NewClient("Ann"))
	ann.Speak("ru")
	ann.Visit("/")
	ann.Photograph("poker-shelf")
	ann.Visit("/new/poker?variant=PO&seats=3&bot=easy")
	ann.Inspect("poker-setup")
	ann.Follow("form .button.primary")
	ann.See(".poker-sizes")
	ann.Photograph("poker-omaha")
	checkPokerTable(ann, "Omaha")
	ann.Resize(harness.PhoneSide)
	ann.Settle()
	checkPokerTable(ann, "Omaha")
	ann.Tap(".poker-call")
	ann.See("#poker-seat-0", "990")
}
