package e2e

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestDuelFromAnUploadToAClaim(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	ann, bo := duelPlayer{p.newDevice(laptop)}, duelPlayer{p.newDevice(phone)}
	ann.visit("/new/duel?clock=1")
	ann.fill("[name=name]", "Ann")
	ann.upload(duelGrid[:200])
	ann.see(".refusal", "cut short")
	ann.inspect("duel-setup-refused")
	ann.upload(duelGrid)
	bo.visit("/t/" + ann.code())
	bo.fill("#join [name=name]", "Bo")
	bo.follow("#join .primary")

	bo.choose("1D")
	bo.write("BIANO")
	bo.choose("2D")
	bo.write("S")
	ann.see(`.duel-look[data-word="2D"]`)
	bo.reload()
	bo.hasPencilled("ABINOS")
	ann.hasPencilled("")
	ann.see(`.duel-clue[data-word="4A"]`, "Fruit <b>")
	if page := bo.eval(`() => document.documentElement.outerHTML`).Value.Str(); strings.Contains(page, "PASTA") || bo.count("[data-key]") > 0 {
		t.Error("the page holds an answer")
	}

	bo.countKnocks()
	bo.choose("1A")
	ann.answer("1A", "PASTA")
	bo.see("#duel-note", "Your opponent got to 1 Across first. Knocked out of your pencil marks: B.")
	bo.hasPencilled("AINO")
	bo.answer("1D", "")
	ann.see("#duel-c0.duel-seat-1")
	if knocks := bo.eval(`() => knocks`).Value.Str(); knocks != "B" {
		t.Errorf("the marks %q were knocked out, want B once", knocks)
	}

	ann.answer("2D", "UGAR")
	ann.see(".duel-history s", "SUGAR")
	bo.see("#duel-c7[data-key=U]")
	bo.miss(".duel-history s")
	ann.tap("#duel-claim")
	ann.tap("#duel-claiming .primary")
	ann.see("#result-card", "You win")
	bo.see("#result-card", "Ann wins")

	ann.tap("#result-card form .primary")
	bo.tap("#result-card form .primary")
	bo.see(`#duel[data-round="1"][data-width="9"]`)
	bo.hasPencilled("")
}

func TestDuelOnEveryScreen(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	ann := p.newClient("Ann")
	code := ann.create("duel", fields{"size": 11, "pace": "instant"})
	ann.act(code, "bots", fields{"level": "hard"})
	player := duelPlayer{p.newDevice(phone).signIn(ann)}
	player.visit("/t/" + code)
	player.see("#duel[data-mine]")
	player.checkLight()
	for _, turn := range []string{"3", "5", "7", "9"} {
		player.tap("[data-do=next]")
		player.tap(".duel-key[data-do=help]")
		player.tap("[data-do=letter]")
		player.see(`#duel[data-mine][data-number="` + turn + `"]`)
	}
	player.write("QZ")
	for _, on := range []screen{phoneSide, laptop, phone} {
		player.resize(on)
		player.checkFits("duel-play")
		player.inspect("duel-play")
	}
	player.tap("#duel-current")
	player.inspect("duel-clues")

	player.resize(tv)
	player.visit("/t/" + code + "/tv")
	player.see(".duel-tv-clue")
	player.inspect("duel-tv")

	for state := ann.table(code); state.Status == "playing"; state = ann.table(code) {
		if len(state.Legal) > 0 {
			ann.play(code, state.Legal[0])
		}
	}
	player.resize(laptop)
	player.visit("/t/" + code + "/replay?step=6")
	player.see(".duel-current small")
	player.inspect("duel-replay")
	player.resize(phone)
	player.visit("/rules/duel")
	player.inspect("duel-rules")
}

func TestDuelTogether(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	host, guest := p.newClient("Ann"), p.newClient("Bo")
	code := host.create("duel", fields{"mode": "together", "crossword": duelGrid})
	guest.act(code, "join", nil)
	ann, bo := duelPlayer{p.newDevice(laptop).signIn(host)}, duelPlayer{p.newDevice(phone).signIn(guest)}
	ann.visit("/t/" + code)
	bo.visit("/t/" + code)
	ann.see("#duel-timer", ":")
	ann.write("PASTAAPPLEOURST")
	bo.see("#duel-c24[data-key=T]")
	bo.tap("#duel-c5")
	bo.write("X")
	ann.see(".duel-look.duel-seat-1 .spot")
	bo.tap(".duel-key[data-do=help]")
	bo.tap("[data-do=check][data-scope=word]")
	ann.see("#duel-c5 .duel-strike")
	ann.inspect("duel-together")
	ann.tap("#duel-c5")
	ann.keys("Backspace")
	bo.miss("#duel-c5[data-key]")
	bo.tap(".duel-key[data-do=help]")
	bo.tap("[data-do=reveal][data-scope=word]")
	ann.see("#duel-c5.sure[data-key=I]")
	ann.choose("2D")
	ann.write("UPER")
	ann.choose("3D")
	ann.write("LERT")
	bo.see("#result-card", "Solved together")
	bo.inspect("duel-solved")
}

func TestDuelZoomsALargeGridAndFollowsTheCursor(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	ann := p.newClient("Ann")
	code := ann.create("duel", fields{"crossword": openGrid(21)})
	ann.act(code, "start", nil)
	player := duelPlayer{p.newDevice(phone).signIn(ann)}
	player.visit("/t/" + code)
	player.see("#duel-c0[data-local-cursor]")
	player.tap("[data-do=previous]")
	player.write("A")
	const inSight = `(least, most) => {
		const cell = document.querySelector("[data-local-cursor] rect").getBoundingClientRect(), view = document.getElementById("duel-view").getBoundingClientRect();
		return cell.width > least && cell.width < most && cell.right <= view.right && cell.bottom <= view.bottom;
	}`
	player.until("a large cell in sight", inSight, 26, 40)
	player.inspect("duel-large")
	player.tap("[data-do=zoom]")
	player.until("the whole grid", inSight, 8, 18)
	player.resize(laptop)
	player.checkFits("duel-large")
	player.inspect("duel-large")
}

func TestDuelKeepsItsAnswersFromTheAPI(t *testing.T) {
	t.Parallel()
	p := startParlor(t)
	ann, bo, watcher := p.newClient("Ann"), p.newClient("Bo"), p.newClient("Cy")
	code := ann.create("duel", fields{"crossword": duelGrid})
	bo.act(code, "join", nil)
	for len(ann.table(code).Legal) == 0 {
		runtime.Gosched() // The grid is laid beside the table.
	}
	ann.play(code, "answer 1A PASTA")
	for _, viewer := range []*client{ann, bo, watcher} {
		var all string
		for _, path := range []string{"/api/v1/tables/%s", "/api/v1/tables/%s/moves", "/api/v1/tables/%s/record", "/t/%s", "/t/%s/tv", "/t/%s/replay"} {
			request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, p.direct(fmt.Sprintf(path, code)), nil)
			request.Header.Set("Authorization", "Bearer "+viewer.token)
			response, err := http.DefaultClient.Do(request)
			if err != nil {
				t.Fatal(err)
			}
			body, err := io.ReadAll(response.Body)
			if err := errors.Join(err, response.Body.Close()); err != nil || response.StatusCode != http.StatusOK {
				t.Fatalf("%s: %s, %v", path, response.Status, err)
			}
			all += string(body)
		}
		// U is in the solution, but not in PASTA.
		leak := regexp.MustCompile(`PIANO|APPLE|SUPER|"solution|\\?"U\\?"|\d=U`).FindString(all)
		if leak != "" || !strings.Contains(all, "PASTA") {
			t.Errorf("a viewer was sent %q, or not the word on the board", leak)
		}
	}
}
