package branchline

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/engine"
)

const (
	firstRound = `* draw 0 TH, * draw 0 fly
* post CFK, * post HH, * post CCF, * cut 1 tb, * cut 2 tt
0 take 2, 0 shift, 0 pull mine 1, 0 pull in 2, 0 run west
0 pull depot 1, 0 drop out 2, 0 drop fuel 2, 0 end, 0 hold`
	workedExample = firstRound + `
* cut 1 hc, * cut 2 cK, 0 take 2
0 office, * draw 0 BH, * draw 0 fly
0 pull in 2, 0 run west, 0 pull fuel 1, 0 drop out 2, 0 end
0 send CFK`
)

var alone = engine.Options{"seats": "1"}

func texts(lines []engine.Line) string {
	var list []string
	for _, line := range lines {
		list = append(list, line.Text)
	}
	return strings.Join(list, ", ")
}

func TestWorkedExample(t *testing.T) {
	own := viewOf(transcript(t, alone, firstRound), 0).Players[0]
	if own.Town != townOf(Town{}, "out=HC fuel=TT") || own.Score != 2 {
		t.Errorf("after round 1: %+v", own)
	}
	own = viewOf(transcript(t, alone, workedExample), 0).Players[0]
	if own.Town != townOf(Town{}, "fuel=T tray=@c") || own.Score != 16 || fmt.Sprintf("%v", own.Hand) != "[fly BH fly]" {
		t.Errorf("after round 2: %+v", own)
	}
	if train := own.Reports[1].Train; train.Cars != cars("KTHC") || train.Pay != (Pay{Cars: 3, Caboose: 3, Timetable: 5, Waybills: 3}) {
		t.Errorf("the train: %+v", train)
	}
}

func TestGuideTeachesTheWorkedExample(t *testing.T) {
	start, _ := transcript(t, alone.With("guide", "true"), "").Settle(0, seeded(1))
	match, draft := start, ""
	for lesson := 1; lesson <= Lessons; lesson++ {
		preview := game.Preview(match.View(0), draft).(Preview)
		if preview.Lesson != lesson {
			t.Fatalf("lesson %d is numbered %d", lesson, preview.Lesson)
		}
		draft += "\n" + preview.Taught
		if _, err := ParseAction(preview.Taught); err != nil {
			match, draft = play(t, match, 0, draft), ""
		}
	}
	if got, want := texts(match.Lines(0)), texts(transcript(t, alone, workedExample).Lines(0)); !strings.HasPrefix(got, want) {
		t.Errorf("the guide played %s", got)
	}
	if closing, after := viewOf(match, 0).Lesson, viewOf(play(t, match, 0, "pass\nshift\nend"), 0).Lesson; closing != Lessons+1 || after != 0 {
		t.Errorf("the guide closes with %d, and then has %d", closing, after)
	}
	if preview := game.Preview(play(t, start, 0, "take 2\nshift").View(0), "pull in 1").(Preview); !preview.Astray || preview.Taught != "" {
		t.Errorf("a draft of one's own: %+v", preview)
	}
	if lesson := viewOf(play(t, start, 0, "take 1"), 0).Lesson; lesson != 0 {
		t.Errorf("another cut leaves lesson %d", lesson)
	}
}

func TestPay(t *testing.T) {
	for _, c := range []struct {
		train, hand, card string
		want              int
	}{
		{"hb", "HB", "", 0},
		{"HBK", "", "", 2},
		{"KHBc", "", "", 4},
		{"KKH", "", "", 2},
		{"HBH", "HB HB BH TC", "", 12},
		{"BH", "HB fly", "", 2},
		{"HtB", "HB", "", 2},
		{"CTBH", "", "HBTC", 12},
		{"HKTC", "", "CFK", 8},
		{"HBTK", "", "FFFK", 8},
		{"HCC", "", "CCFF", 3},
		{"HBt", "", "FFF", 2},
		{"HBK", "", "FFF", 2},
		{"Hh", "", "HH", 1},
	} {
		var timetable []Service
		if service, ok := findService(services[:], c.card); ok {
			timetable = append(timetable, service)
		}
		if got := bestDeparture(departures(cars(c.train), handOf(cardsOf(c.hand)), timetable)).Pay; got.Total() != c.want {
			t.Errorf("%v pays %+v", c, got)
		}
	}
}

func TestComponents(t *testing.T) {
	if got := fmt.Sprintf("%v", slices.Compact(deck(8))); len(deck(8)) != 32 || len(deck(0)) != 24 || got != "[fly HB HT HC BH BT BC TH TB TC CH CB CT]" {
		t.Errorf("the deck holds %s", got)
	}
	if held := deck(8); drawCard(8, held[:31], seeded(1)) != held[31] {
		t.Error("a held card was drawn")
	}
}

func TestPickOrderAndForcedPass(t *testing.T) {
	match, _ := transcript(t, engine.Options{"seats": "3"}, "").Settle(0, seeded(1))
	for _, order := range [][]engine.Seat{{0, 1, 2}, {1, 2, 0}} {
		for i, seat := range order {
			match = play(t, match, seat, pickMove(i+1))
		}
		for seat := range engine.Seat(3) {
			match = play(t, match, seat, "shift\nend")
		}
	}
	if lines := match.Lines(match.Len() - 3); texts(lines) != "pass, pass, pass" || viewOf(match, 0).Phase != LocalOperations {
		t.Errorf("with every in track full: %v", lines)
	}
	match = play(t, transcript(t, nil, twoSeats+", 0 shift, 0 end"), 1, "shift\npull in 2\nrun west\npull depot 1\ndrop out 2\ndrop fuel 1\nend\nhold")
	if _, first := match.Turn(0); !first || viewOf(match, 0).Players[1].Score != 1 {
		t.Error("the lowest score does not pick first")
	}
}

func TestOneCardPaysEveryoneAndComesDown(t *testing.T) {
	log := `* draw 0 fly, * draw 0 fly, * draw 1 fly, * draw 1 fly, * post CC, * post CFK, * post HH
* cut 1 Kh, * cut 2 Kh, * cut 3 cc, 0 take 1, 1 take 2`
	match := transcript(t, nil, log)
	for seat := range engine.Seat(2) {
		match = play(t, match, seat, "shift\npull depot 1\ndrop out 1\npull mine 1\npull in 2\nfly out 3\nend")
	}
	match = play(t, match, 0, "send cfk")
	if got := match.Record(1, nil).Lines; got[len(got)-1].Text != secret {
		t.Errorf("seat 1 reads %v", got[len(got)-1])
	}
	match, _ = match.Apply(engine.Line{Seat: 1, Text: "send CFK"})
	if got := fmt.Sprint(match.Result().Scores(), viewOf(match, 0).Timetable); got != "[9 9] [{CC 4} {HH 4}]" {
		t.Errorf("scores and timetable: %s", got)
	}
}

func TestFullHandsSkipDraws(t *testing.T) {
	match := play(t, transcript(t, alone, workedExample+", * post TT, * cut 1 hh, * cut 2 hh"), 0, "pass\noffice")
	if view := viewOf(match, 0); len(view.Players[0].Hand) != 4 || view.Moves != 4 {
		t.Errorf("three cards and the office give %+v", view)
	}
}

func TestTimeOuts(t *testing.T) {
	const clock = 120 * time.Second
	holding := strings.TrimSuffix(firstRound, ", 0 hold")
	for _, c := range []struct {
		log, draft, want string
		limit            time.Duration
	}{
		{firstRound + ", * cut 1 hc, * cut 2 cK", "", "pass", quickLimit},
		{firstRound + ", * cut 1 hc, * cut 2 cK, 0 pass", "pull out 1", "shift, pull out 1, end", clock},
		{firstRound + ", * cut 1 hc, * cut 2 cK, 0 pass, 0 shift", "pull out 1\npull mine 1\nhint end", "pull out 1, end", clock},
		{holding, "", "hold", quickLimit},
		{strings.TrimSuffix(workedExample, "0 send CFK"), "", "send CFK", quickLimit},
	} {
		match := transcript(t, alone.With("clock", "120"), c.log)
		turn := match.Turns()[0]
		if got := texts(rules{}.TimeOut(stateOf(match), turn.Await, c.draft)); got != c.want || turn.Deadline != c.limit {
			t.Errorf("got %q after %v, want %q", got, turn.Deadline, c.want)
		}
		if transcript(t, alone, c.log).Turns()[0].Timed() {
			t.Errorf("%q is timed without a clock", c.want)
		}
	}
	timetable := []Service{{"FFF", 3}, {"BB", 4}, {"HH", 4}}
	if tie, last := defaultChoice(departures(cars("HHBB"), hand{}, timetable), false), defaultChoice(departures(cars("H"), hand{}, timetable), true); tie != "send BB" || last != extra {
		t.Errorf("a tie gives %q, and the last round %q", tie, last)
	}
}

func TestParAndVictory(t *testing.T) {
	for _, c := range []struct {
		options engine.Options
		scores  []int
		par     int
		places  string
		outcome Outcome
	}{
		{nil, []int{20, 20}, 45, "11", BelowPar},
		{nil, []int{60, 61}, 45, "21", GoldWhistle},
		{alone, []int{44}, 45, "2", BelowPar},
		{alone.With("rounds", "6").With("moves", "5"), []int{25}, 25, "1", ParReached},
		{engine.Options{"victory": "solitaire", "rounds": "10", "moves": "7"}, []int{73, 62}, 63, "12", GoldWhistle},
		{engine.Options{"victory": "coop"}, []int{30, 60}, 45, "11", ParReached},
		{engine.Options{"victory": "coop"}, []int{59, 30}, 45, "22", BelowPar},
	} {
		s := stateOf(transcript(t, c.options, ""))
		for seat, score := range c.scores {
			s.players[seat].past = []Report{{Switching: &Switching{Loaded: score}}}
		}
		var places string
		for _, standing := range (rules{}).Result(s) {
			places += fmt.Sprint(standing.Place)
		}
		if view := (rules{}).View(s, 0); view.Terms.Par != c.par || places != c.places || view.Outcome(0) != c.outcome {
			t.Errorf("%v: par %d, places %s, %s", c, view.Terms.Par, places, view.Outcome(0))
		}
	}
	if _, err := game.Start(engine.Setup{Options: engine.Options{"guide": "true"}}); !errors.Is(err, errGuideTerms) {
		t.Errorf("a guided game of two: %v", err)
	}
}

func TestSecrets(t *testing.T) {
	log := twoSeats + ", 0 office, * draw 0 BT, * draw 0 TC, 0 burn BT, 0 pull in 2, 0 end, 1 shift"
	for _, c := range []struct {
		options   engine.Options
		log, want string
		hand      string
	}{
		{nil, log, "office, draw 0 ?, draw 0 ?, ?, ?, end, shift", "[? ? ? ?]"},
		{nil, log + ", 1 end", "office, draw 0 BT, draw 0 ?, burn BT, pull in 2, end, shift, end", "[? ? ?]"},
		{engine.Options{"victory": "coop"}, log, "office, draw 0 BT, draw 0 TC, ?, ?, end, shift", "[HC fly BT TC]"},
	} {
		match := transcript(t, c.options, c.log)
		for _, viewer := range []engine.Seat{1, engine.Spectator} {
			got, hand := texts(match.Record(viewer, nil).Lines), fmt.Sprintf("%v", viewOf(match, viewer).Players[0].Hand)
			if !strings.HasSuffix(got, c.want) || hand != c.hand {
				t.Errorf("viewer %d reads %s, and sees %s", viewer, got, hand)
			}
		}
	}
}
