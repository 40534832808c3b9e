package branchline

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/branchline"
	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/views/internal/golden"
)

var game = branchline.New()

const (
	dealt = "- draw 0 HC; - draw 0 fly; - draw 1 CH; - draw 1 TB; - post CC; - post HH; - post CFK; - cut 1 hb; - cut 2 tK; - cut 3 cc"
	begun = dealt + "; 0 take 1; 1 take 2"
	ready = begun + "; 0 shift"
	built = ready + "; 0 pull depot 1; 0 drop out 1; 0 pull mine 1; 0 fly out 1; 0 end; 1 shift"
	guide = "- draw 0 TH; - draw 0 fly; - post CFK; - post HH; - post CCF; - cut 1 tb; - cut 2 tt"
)

// scene is a log whose lines each start with a seat, or "-" for chance, as one viewer sees it.
type scene struct {
	log, draft string
	seat       engine.Seat
	options    engine.Options
}

func (s scene) snapshot(t *testing.T) domain.Snapshot {
	t.Helper()
	match := golden.Replay(t, game, s.options, s.log)
	occupants := []domain.Occupant{{Player: 1, Name: "Ann"}, {Player: 2, Name: "<Bo>"}}[:match.Setup().Options.Seats()]
	view := match.View(s.seat)
	return domain.Snapshot{Code: "code", Game: game, Seat: s.seat, Seats: domain.SeatSnapshots(occupants), View: view, Preview: game.Preview(view, s.draft)}
}

func render(t *testing.T, language *i18n.Language, components ...templ.Component) string {
	t.Helper()
	page := golden.Render(t, language, components...)
	if strings.Contains(page, "<Bo>") {
		t.Error("a name is not escaped")
	}
	return page
}

// telling picks what a state of the screen says and offers, without its drawings.
var telling = regexp.MustCompile(`<button[^>]*>|<(svg|div)[^>]*aria-label="[^"]*"|<p[^>]*>[^<]+|<(b|small)>[^<]+`)

func TestStates(t *testing.T) {
	guided := engine.Options{"seats": "1", "guide": "true"}
	for name, scene := range map[string]scene{
		"pick":      {log: dealt},
		"waiting":   {log: dealt + "; 0 take 1"},
		"option":    {log: begun, draft: "hint office"},
		"switching": {log: ready, draft: "pull in 2\npull depot 1"},
		"advised":   {log: ready, draft: "pull in 2\nhint drop mill 2"},
		"engine":    {log: ready, draft: "pull in 1\npull depot 1\nhint run east"},
		"spent":     {log: ready, draft: strings.Repeat("pull in 1\ndrop in 1\n", 3)},
		"ended":     {log: built},
		"train":     {log: built + "; 1 end"},
		"spectator": {log: built + "; 1 end; 0 extra; - cut 1 hh; - cut 2 bb; - cut 3 Kc", seat: engine.Spectator},
		"coop":      {log: built, seat: 1, options: engine.Options{"victory": "coop", "hints": "false"}},
		"guide":     {log: guide + "; 0 take 2; 0 shift", draft: "pull mine 1", options: guided},
		"astray":    {log: guide + "; 0 take 2; 0 shift", draft: "pull depot 1", options: guided},
	} {
		t.Run(name, func(t *testing.T) {
			parts := Screen{}.Parts(scene.snapshot(t))
			render(t, i18n.Russian, parts.Board, parts.Hand, parts.History, parts.Status, parts.Score(0), Screen{}.HowTo(), Screen{}.Cover())
			page := render(t, i18n.English, parts.Board, parts.Hand)
			lines := append(telling.FindAllString(page, -1), "<p >"+render(t, i18n.English, parts.Status))
			golden.Check(t, name, strings.ReplaceAll(strings.Join(lines, ""), "\n", "; ")+"\n")
		})
	}
}

func TestAForfeitInAnyPhaseIsDrawn(t *testing.T) {
	for _, log := range []string{dealt + "; 0", dealt + "; 0 take 1; 1", begun + "; 1", ready + "; 0 pull in 1; 0", built + "; 1", built + "; 1 end; 0"} {
		for _, seat := range []engine.Seat{0, 1, engine.Spectator} {
			snapshot := scene{log: log + " forfeit", seat: seat}.snapshot(t)
			parts := Screen{}.Parts(snapshot)
			if page := render(t, i18n.English, parts.Board, parts.History, parts.Status, Screen{}.TV(snapshot).Board); !strings.Contains(page, "lost on time") {
				t.Errorf("seat %d is not told of the forfeit after %q", seat, log)
			}
		}
	}
}

// TestSecretsLeaveNoMark renders two games that differ only in what seat 0 hides.
func TestSecretsLeaveNoMark(t *testing.T) {
	otherHand := strings.NewReplacer("draw 0 HC", "draw 0 BT")
	for _, pair := range [][2]string{
		{built, otherHand.Replace(built)},
		{built, ready + "; 0 burn HC; 0 pull in 2; 0 end; 1 shift"},
		{built + "; 1 pull depot 1; 1 drop out 1; 1 end; 0 hold", built + "; 1 pull depot 1; 1 drop out 1; 1 end; 0 extra"},
	} {
		for _, seat := range []engine.Seat{1, engine.Spectator} {
			var pages [2]string
			for i, log := range pair {
				snapshot := scene{log: log, seat: seat}.snapshot(t)
				parts := Screen{}.Parts(snapshot)
				pages[i] = render(t, i18n.English, parts.Board, parts.Hand, parts.History, parts.Status, parts.Score(0), Screen{}.TV(snapshot).Board)
			}
			if pages[0] != pages[1] {
				t.Errorf("seat %d can tell %q from %q", seat, pair[0], pair[1])
			}
		}
	}
}

func TestEveryLessonHasItsSentence(t *testing.T) {
	for lesson := range branchline.Lessons + 1 {
		if has := i18n.English.Has("branchline.guide." + strconv.Itoa(lesson+1)); has != (lesson < branchline.Lessons) {
			t.Errorf("lesson %d has a sentence: %v", lesson+1, has)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		victory string
		seat    engine.Seat
		want    string
	}{
		{"versus", 0, ""},
		{"solitaire", 0, "A gold whistle!"},
		{"solitaire", 1, "Short of par (45)"},
		{"solitaire", engine.Spectator, "1 of 2 reached par"},
		{"coop", engine.Spectator, "Team 90: par reached!"},
	} {
		snapshot := scene{log: dealt, seat: c.seat, options: engine.Options{"victory": c.victory}}.snapshot(t)
		players := snapshot.View.(branchline.View).Players
		players[0].Score, players[1].Score = 55, 35
		if got := (Screen{}).Verdict(t.Context(), snapshot); got != c.want {
			t.Errorf("%v: got %q", c, got)
		}
	}
}
