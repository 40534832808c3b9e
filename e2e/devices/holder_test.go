package devices_test

import (
	"io"
	"net/http"
	"slices"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
)

// sharedPhone is Ann's, with Bo on it at one table.
type sharedPhone struct {
	*harness.Device
	ann  *harness.Client
	code string
}

// bosID follows from his being the second guest.
const bosID = "2"

func sharePhone(p *harness.Server, game string, options harness.Fields) sharedPhone {
	ann := p.NewClient("Ann")
	options["pace"] = "instant"
	s := sharedPhone{p.NewDevice(harness.Phone).SignIn(ann), ann, ann.Create(game, options)}
	ann.Act(s.code, "companions", harness.Fields{"companion": "Bo"})
	return s
}

func (s sharedPhone) take(name string) {
	s.T.Helper()
	s.Follow(".cover button", name)
	s.Miss(".cover")
}

// covered waits for the cover, behind which the page must hold nothing of the game.
func (s sharedPhone) covered(title string) {
	s.T.Helper()
	s.See(".cover", title)
	if left := s.Count(":is(#board, #hand, #history, #dialogs, #tools) > *"); left > 0 {
		s.T.Fatalf("%d parts of the game are under the cover", left)
	}
}

// downloads fails unless the phone's download is the API's for a token and an "as".
func (s sharedPhone) downloads(token, as string) {
	s.T.Helper()
	request, err := http.NewRequest(http.MethodGet, s.Server.Direct("/api/v1/tables/"+s.code+"/record?as="+as), nil)
	s.Check(err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := harness.HTTP.Do(request)
	s.Check(err)
	defer response.Body.Close()
	want, err := io.ReadAll(response.Body)
	s.Check(err)
	if got := s.Eval(`async (code) => (await fetch("/t/" + code + "/record")).text()`, s.code).Value.Str(); got != string(want) {
		s.T.Fatalf("the download is\n%s\nwant\n%s", got, want)
	}
}

// givesNothingAway holds the download and the replay against a stranger's.
func (s sharedPhone) givesNothingAway() {
	s.T.Helper()
	s.downloads("", "")
	s.Until("a spectator's replay", `async (code) => {
		const game = async (credentials) => {
			const page = new DOMParser().parseFromString(await (await fetch("/t/" + code + "/replay?step=999", { credentials })).text(), "text/html");
			return ["board", "hand", "history"].map((id) => page.getElementById(id).innerHTML).join();
		};
		return await game("include") === await game("omit");
	}`, s.code)
}

// finishTurn plays plain moves for a seat until the game no longer awaits it.
func (s sharedPhone) finishTurn(as string, liked ...string) {
	s.T.Helper()
	for {
		var table harness.TableState
		s.ann.Must("GET", "/tables/"+s.code+"?as="+as, nil, &table)
		if !slices.Contains(table.Turn, *table.Seat) {
			return
		}
		move := table.Legal[max(0, slices.IndexFunc(table.Legal, func(move string) bool { return slices.Contains(liked, move) }))]
		s.ann.Act(s.code, "moves?as="+as, harness.Fields{"move": move, "seq": table.Seq})
	}
}

func TestEveryGameKeepsItsSecretsOnASharedPhone(t *testing.T) {
	t.Parallel()
	games := []struct {
		name    string
		options harness.Fields
		// prepare leaves something of the holder's own on the page, and secret finds what they alone may see.
		prepare func(*harness.Device)
		secret  string
	}{
		{name: "tiles", options: harness.Fields{}, secret: `document.getElementById("tiles-hand")?.dataset.rack`},
		{name: "poker", options: harness.Fields{"seats": 2}, secret: `[...document.querySelectorAll(".poker-slot:not(.down)")].map((card) => card.id).join()`},
		{name: "branchline", options: harness.Fields{"seats": 2}, secret: `document.querySelector(".branchline-cards")?.innerHTML`},
		{
			name: "bluff", options: harness.Fields{"seats": 3}, secret: `document.querySelector("[name=answer]")?.value`,
			prepare: func(d *harness.Device) { d.Fill("[name=answer]", "a small boat") },
		},
		{
			name: "duel", options: harness.Fields{"crossword": harness.DuelGrid}, secret: `[...document.querySelectorAll(".duel-pencil")].map((mark) => mark.textContent).join("")`,
			prepare: func(d *harness.Device) {
				harness.DuelPlayer{Device: d}.Choose("1A")
				harness.DuelPlayer{Device: d}.Write("PAS")
			},
		},
	}
	for _, game := range games {
		t.Run(game.name, func(t *testing.T) {
			t.Parallel()
			s := sharePhone(harness.Start(t), game.name, game.options)
			if s.ann.Table(s.code).Status == "waiting" {
				s.ann.Act(s.code, "bots", nil)
			}
			s.Visit("/t/" + s.code)
			s.covered("Pass the phone to Ann")
			s.givesNothingAway()
			s.take("Ann")
			if game.prepare != nil {
				game.prepare(s.Device)
				s.Until("a saved draft", `async (code) => /a small boat|=S/.test(await (await fetch("/t/" + code)).text())`, s.code)
			}
			s.Until("Ann's secret", `() => `+game.secret)
			anns := s.Eval(`() => ` + game.secret).Value.Str()
			s.downloads(s.ann.Token, "")

			if len(s.ann.Table(s.code).Turn) > 1 {
				s.Tap("[data-open=menu]")
				s.Tap("#controls .menu-item", "Pass the phone")
			} else {
				s.finishTurn("", "pass", "call", "letter 2D")
			}
			s.covered("Pass the phone to Bo")
			s.givesNothingAway()
			s.take("Bo")
			bosOwn := func() {
				t.Helper()
				s.Until("Bo's own page", `(anns) => document.body.dataset.holder === "`+bosID+`" && document.querySelector("#board > *") && (`+game.secret+`) !== anns`, anns)
			}
			bosOwn()
			s.downloads(s.ann.Token, bosID)
			s.Visit("/")
			s.See(".held-note", "Bo")
			s.Follow(".games .paper")
			bosOwn()
			s.LeavePage(func() { s.Travel(-2) })
			bosOwn()
		})
	}
}

func TestASharedPhoneChangesHandsOnlyByATap(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	s := sharePhone(p, "tiles", harness.Fields{"clock": 300})
	cy := p.NewClient("Cy")
	elsewhere := s.ann.Create("tiles", nil)
	cy.Act(elsewhere, "join", nil)
	s.Visit("/t/" + s.code)
	s.take("Ann")
	other, replay := s.NewTab(), s.NewTab()
	other.Visit("/t/" + elsewhere)
	other.See("#tiles-rack .tile")
	replay.Visit("/t/" + s.code + "/replay?step=1")
	replay.See("#hand .tile")
	s.Visit("/t/" + s.code)
	harness.TilesPlayer{Device: s.Device}.Confirm("pass")
	s.covered("Pass the phone to Bo")
	s.See(".cover .clock", ":")
	s.Inspect("night-cover")
	other.See(".cover", "Pass the phone to Ann")
	replay.Miss("#hand .tile")
	other.CloseTab()
	replay.CloseTab()

	p.Restart()
	s.Reload()
	s.covered("Pass the phone to Bo")
	s.take("Bo")
	p.Restart()
	s.Reload()
	s.See(".turn.mine")
	harness.TilesPlayer{Device: s.Device}.Command("hint")
	s.See("#tiles-hand[data-hint]")

	s.Visit("/")
	s.Inspect("night-held-shelf")
	s.Follow(".me")
	s.See(".cover", "Pass the phone to")
	s.Inspect("night-owners-cover")
	s.Follow(".cover .primary")
	s.See("main [name=name]")
	s.Visit("/t/" + s.code)
	s.covered("Pass the phone to Bo")
}

func TestANewHandIsDealtUnderTheCover(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	s, cy := sharePhone(p, "poker", harness.Fields{"seats": 3}), p.NewClient("Cy")
	cy.Act(s.code, "join", nil)
	s.Visit("/t/" + s.code)
	// Whoever is to act folds, until a hand that begins with Cy follows one in which the phone was taken.
	taken := -1
	for table := cy.Table(s.code); taken < 0 || taken == table.Round || !slices.Contains(table.Turn, 2); table = cy.Table(s.code) {
		switch {
		case len(table.Turn) == 0:
			time.Sleep(20 * time.Millisecond)
		case table.Turn[0] == 2:
			cy.Play(s.code, "fold")
		default:
			s.take([]string{"Ann", "Bo"}[table.Turn[0]])
			s.ann.Act(s.code, "moves?as="+[]string{"", bosID}[table.Turn[0]], harness.Fields{"move": "fold", "seq": table.Seq})
			taken = table.Round
		}
	}
	s.covered("Who has the phone?")
	s.givesNothingAway()
	s.Inspect("night-cover-open")
	s.take("Bo")
	s.See(".poker-slot:not(.down)")
}

func TestAPhoneThatIsHandedOverLockedShowsNoHand(t *testing.T) {
	t.Parallel()
	s := sharePhone(harness.Start(t), "tiles", harness.Fields{})
	s.Visit("/t/" + s.code)
	s.take("Ann")
	lock := func(locked bool) {
		s.Eval(`(locked) => {
			Object.defineProperty(document, "hidden", { value: locked, configurable: true });
			document.dispatchEvent(new Event("visibilitychange"));
		}`, locked)
	}
	lock(true)
	lock(false)
	s.See("#tiles-rack .tile")
	lock(true)
	s.SetOffline(true)
	s.ann.Play(s.code, "pass")
	lock(false)
	s.See(".offline")
	s.Miss("#tiles-rack .tile")
	s.SetOffline(false)
	s.covered("Pass the phone to Bo")
}

func TestPassingThePhoneKeepsWhatWasJustTyped(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	for game, field := range map[string]string{"sketch": "[name=phrase]", "quips": "[name=answer]"} {
		s := sharePhone(p, game, harness.Fields{"seats": 3})
		p.NewClient("Cy").Act(s.code, "join", nil)
		s.Visit("/t/" + s.code)
		s.take("Ann")
		s.See(field)
		// A hand would leave the page time to save by itself.
		s.Eval(`(selector) => {
			const field = document.querySelector(selector);
			field.value = "half a thought";
			field.dispatchEvent(new Event("input", { bubbles: true }));
			document.querySelector('#controls [action$="/cover"]').requestSubmit();
		}`, field)
		s.take("Ann")
		s.Until("the words", `(selector) => document.querySelector(selector)?.value === "half a thought"`, field)
	}
}

func TestAMoveThatPassesThePhoneKeepsThePencilMarks(t *testing.T) {
	t.Parallel()
	s := sharePhone(harness.Start(t), "duel", harness.Fields{"crossword": harness.DuelGrid})
	s.finishTurn(bosID, "letter 2D")
	s.Visit("/t/" + s.code)
	s.take("Ann")
	s.See("#duel[data-mine]")
	harness.DuelPlayer{Device: s.Device}.Choose("5A")
	// The first key is saved at once, and the others come in the pause after that.
	s.Eval(`async () => {
		const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
		press("b");
		await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 20)));
		[..."cdfg", "Enter"].forEach(press);
	}`)
	s.take("Bo")
	s.finishTurn(bosID, "letter 2D")
	s.take("Ann")
	s.See(".duel-pencil", "G")
}
