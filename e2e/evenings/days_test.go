package evenings_test

import (
	"database/sql"
	"path/filepath"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
	"parlor/internal/store"
)

// passTime restarts the server as if it had run for so much longer.
func passTime(p *harness.Server, length time.Duration) {
	p.Kill()
	db, err := sql.Open("sqlite", filepath.Join(p.Data, store.FileName))
	harness.Must(p.T, err)
	_, err = db.Exec(`UPDATE server SET uptime = uptime + ?`, int64(length))
	harness.Must(p.T, err)
	harness.Must(p.T, db.Close())
	p.Start()
}

// checkCardHidesNothing is for the cards that cannot be dismissed.
func checkCardHidesNothing(d *harness.Device, name string) {
	d.T.Helper()
	for _, screen := range []harness.Screen{harness.PhoneSide, harness.Phone} {
		d.Resize(screen)
		d.Until("the card to leave the board free", `() => document.querySelector(".missed").getBoundingClientRect().bottom <= document.querySelector("#board").getBoundingClientRect().top + 1`)
		d.CheckFits(name)
		d.Photograph(name + "-card")
	}
}

func TestAClaimInPokerHidesNoSeat(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	players := p.Guests(6)
	table := harness.Stage("poker", harness.Fields{"tempo": "day"}, players...)
	waiting := players[0]
	if table.OnTurn() == waiting {
		waiting = players[1]
	}
	passTime(p, 25*time.Hour)
	d := p.NewDevice(harness.Phone).SignIn(waiting)
	d.Visit("/t/" + table.Code)
	d.Follow("#link-offer button", "Not now")
	checkCardHidesNothing(d, "days-poker")
	d.Agree(".missed button", "Skip the turn")
	d.Miss(".missed.asking")
}

func TestAGameOverDaysFromSetUpToClaim(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	ann, bo := p.NewDevice(harness.Phone).SignIn(p.NewClient("Ann")), p.NewDevice(harness.Laptop).SignIn(p.NewClient("Bo"))
	ann.Visit("/new/tiles?minutes=25")
	ann.See(".field", "Minutes for each player")
	ann.Tap(`[name="tempo"][value="three-days"]`)
	ann.Miss(".field", "Minutes for each player")
	ann.Inspect("days-setup")
	ann.Follow(".submit button")
	code := ann.Code()
	ann.Follow("#link-offer button", "Not now")
	bo.Visit("/t/" + code)
	bo.See(".terms", "Over days, three days for a turn")
	bo.Miss(".terms", "Minutes")
	bo.Tap("#join button")
	bo.See("#tiles-rack")
	bo.Reload()
	bo.Follow("#link-offer button", "Not now")
	ann.See(".player .clock", "3 d")
	ann.Miss(".player", "25:00")

	ann.Tap(`[data-open="menu"]`)
	ann.Tap(`[data-open="tempo-dialog"]`)
	ann.Tap(`#tempo [value="day"]`)
	ann.Inspect("days-switch")
	ann.Tap("#tempo button", "Propose")
	ann.See("#proposal-day", "Waiting for")
	bo.See("#proposal-day", "with a day for a turn")
	bo.Inspect("days-proposal")
	ann.Inspect("days-proposed")
	bo.Tap("#proposal-day button", "Agree")
	ann.See(".player .clock", "24 h")

	ann.Visit("/")
	ann.See("#game-"+code, "24 h left")
	ann.Inspect("days-home")
	bo.Tap(`.player-action [name="seat"]`)
	bo.Miss(`.player-action [name="seat"]`)
	bo.Miss(".player.away")
	bo.Miss(".hold-up")
	bo.Visit("/")
	bo.See("#game-"+code, "After that, you can claim the win")

	passTime(p, 25*time.Hour)
	bo.Reload()
	bo.See("#game-"+code, "You can claim the win")
	bo.Inspect("days-home-late")
	ann.Visit("/t/" + code)
	ann.See("#late", "You can still move")
	ann.Inspect("days-late")
	checkCardHidesNothing(ann, "days-late")
	bo.Resize(harness.Phone)
	bo.Follow("#game-" + code + " a")
	bo.See(".missed", "is out of time")
	bo.Inspect("days-claim")
	bo.Agree(".missed button", "Claim the win")
	bo.See("#verdict", "You w")
	ann.See("#verdict", "Bo")
}
