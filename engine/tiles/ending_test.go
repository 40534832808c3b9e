package tiles

import (
	"strings"
	"testing"
	"time"

	"parlor/engine"
)

func TestPlayingOut(t *testing.T) {
	deal(t, "", "ACEHRTT", "AEINOST").endgame("ACT", "?IQ").plays(0, "8H CAT").
		ends(1, 2).scores(21, -11).sheetEnds("0 rack-gained 11", "1 rack-lost -11")
	deal(t, "ending=tournament", "ACEHRTT", "AEINOST").endgame("ACT", "?IQ").plays(0, "8H CAT").
		ends(1, 2).scores(32, 0).sheetEnds("0 play 10", "0 rack-gained 22")
	_, err := New().Start(engine.Setup{Options: engine.Options{"seats": "3", "ending": "tournament"}})
	same[error](t, "three at a tournament", err, errTournamentSeats)
}

func TestSixPassesEndAGameButNotItsRematch(t *testing.T) {
	g := deal(t, "", "ACEHRTT", "AEINOST").endgame("DKQ", "AEH")
	g.state().players[0].score, g.state().players[1].score = 10, 18
	g.passes(5).awaits(1).passes(1).ends(2, 1).scores(-7, 12).sheetEnds("0 rack-lost -17", "1 rack-lost -6")
	for i, want := range []string{">p: DKQ (DKQ) -17 -7\n", ">p: AEH (AEH) -6 12\n"} {
		same(t, "exported", gcgLine("p", g.state().history[6+i], engine.Line{}, g.state(), g.state()), want)
	}

	setup, _ := g.match.Next()
	g.match, _ = New().Start(setup)
	g.match, _ = g.match.Settle(0, g.random)
	g.awaits(1).passes(5).awaits(0)
	same(t, "scoreless turns", g.view(0).Scoreless, 5)
}

func TestWhatCountsAsScoreless(t *testing.T) {
	start := func() *table { return deal(t, "challenge=single", "ACEHRTT", "??EINOS") }
	start().passes(4).plays(0, "8H CAT").passes(5).awaits(0)
	start().passes(4).plays(0, "8H CHTR").plays(1, "challenge 5").passes(1).ends(2, 1)
	same(t, "a play of two blanks ends it", start().passes(5).plays(1, "8H at").match.Over(), true)

	g := start().passes(5).plays(1, "exchange ??")
	last := g.view(0).History[7]
	same(t, "the rack that is scored", last.Leftover, g.view(1).Rack)
	same(t, "its size", len(last.Leftover), 7)
}

func TestEqualScoresShareAPlace(t *testing.T) {
	deal(t, "", "AEINOST", "AEINORU", "AEINOSQ").passes(6).ends(1, 1, 3).scores(-7, -7, -16)
}

func TestResigning(t *testing.T) {
	deal(t, "", "ACEHRTT", "AEINOST").plays(0, "8H CAT").plays(0, "resign").ends(2, 1).scores(10, 0)

	g := deal(t, "", "ACEHRTT", "AEINOSQ", "DDGGLLU", "BBMMPPU")
	turn := g.match.Turns()[0]
	g.plays(1, "resign").refuses(1, "resign", errResigned)
	same(t, "the turn", g.match.Turns()[0], turn)
	same(t, "bag", g.view(0).Bag, 100-21)
	same(t, "the resigner's rack", g.view(1).Rack, "")
	g.plays(0, "8H CAT").awaits(2).plays(2, "resign").awaits(3).plays(0, "resign").ends(2, 4, 3, 1)
}

func TestTheTurnClockPasses(t *testing.T) {
	g := deal(t, "clock=60 challenge=single", "ACEHRTT", "AEINOST").endgame("ACT", "Q")
	g.now = 20 * time.Second
	g.plays(0, "hint").plays(1, "dispute TT").timesOut(time.Minute).sheetEnds("0 timeout 0").awaits(1)
	g.now = 70 * time.Second
	g.plays(1, "pass").plays(0, "8H CAT").timesOut(130*time.Second).ends(1, 2)
	same(t, "without a clock", deal(t, "", "ACEHRTT", "AEINOST").match.Turns()[0].Timed(), false)
}

func TestOvertimeCostsTenForEachStartedMinute(t *testing.T) {
	for used, penalty := range map[time.Duration]int64{
		25 * time.Minute: 0, 25*time.Minute + time.Millisecond: 10, 26 * time.Minute: 10, 27*time.Minute + time.Second: 30,
	} {
		g := deal(t, "minutes=25", "AEINOST", "AEINORU")
		g.now = used
		g.passes(1)
		same(t, "the stopped clock", *g.view(1).Players[0].Clock, Clock{LeftMillis: (25*time.Minute - used).Milliseconds()})
		same(t, "the running one", *g.view(1).Players[1].Clock, Clock{LeftMillis: (25 * time.Minute).Milliseconds(), Running: true, ZeroAtMillis: (used + 25*time.Minute).Milliseconds()})
		g.passes(5).scores(-7-penalty, -7)
	}
}

func TestTenMinutesOfOvertimeForfeit(t *testing.T) {
	deal(t, "minutes=25", "ACEHRTT", "AEINOST").plays(0, "8H CAT").passes(1).
		timesOut(35*time.Minute).ends(2, 1).sheetEnds("0 forfeit 0", "0 overtime -100")
	deal(t, "minutes=1 clock=600", "ACEHRTT", "AEINOST", "DDGGLLU").
		timesOut(10 * time.Minute).passes(2).timesOut(11 * time.Minute).sheetEnds("0 forfeit 0").awaits(1)
}

func TestSecretsComeOutOnlyAtTheEnd(t *testing.T) {
	g := deal(t, "", "ACEHRTT", "AEINOST").plays(0, "exchange CH")
	log := func(viewer engine.Seat) string {
		var texts []string
		for _, line := range g.match.Record(viewer, nil).Lines[:3] {
			texts = append(texts, line.Text)
		}
		return strings.Join(texts, "; ")
	}
	same(t, "own", log(0), "draw 0 ACEHRTT; draw 1 _______; exchange CH")
	same(t, "rival's", log(1), "draw 0 _______; draw 1 AEINOST; exchange __")
	same(t, "spectator's", log(engine.Spectator), "draw 0 _______; draw 1 _______; exchange __")
	g.plays(0, "resign")
	same(t, "at the end", log(engine.Spectator), "draw 0 ACEHRTT; draw 1 AEINOST; exchange CH")
}
