package tiles

import (
	"strings"
	"testing"

	"parlor/engine"
)

func TestEverySpellingOfAPlayLogsTheSameLine(t *testing.T) {
	for _, move := range []string{
		"play F6 TR.AtS", "F6 TREAtS", "PLAY  f6\tTR(E)AtS", "F6 TReAtS",
		"play F11=S F6=T F10=t F7=R F9=A", "f6=T f7=R f9=A f10=t f11=S",
	} {
		g := deal(t, "", "ACEHRTT", "?AIRSTU").plays(0, "8D CHEAT").plays(1, move)
		same(t, move, g.match.Lines(4)[0].Text, "play F6 TR.AtS")
	}
}

func TestScoring(t *testing.T) {
	for _, c := range []struct {
		name, first, second string
		want                [2]int64
	}{
		{"a letter premium counts before the word's", "8D CHEAT", "", [2]int64{26}},
		{"a blank is worth nothing, even on a premium", "8D cHEAT", "", [2]int64{14}},
		{"seven tiles add fifty", "8D CHEATeR", "", [2]int64{78}},
		{"old tiles lose their premiums", "8D CHEAT", "I8=S", [2]int64{26, 11}},
		{"every new word scores", "8D CHEAT", "I8 SO", [2]int64{26, 14}},
		{"a premium counts in both words", "8D CHEAT", "9G TO", [2]int64{26, 8}},
		{"word premiums multiply", "8D CHEAT", "E5 NOT.ISES", [2]int64{26, 94}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := deal(t, "challenge=single", "?ACEHRT", "EINOSST").plays(0, c.first)
			if c.second != "" {
				g.plays(1, c.second)
			}
			g.scores(c.want[:]...)
		})
	}
}

func TestARussianGame(t *testing.T) {
	g := deal(t, "language=ru", "?ВЁЛОСК", "АБГДЕЖЗ")
	g.refuses(0, "8H CAT", errNoSuchTile, "C").refuses(0, "8H ЛВС", errNotAWord, "ЛВС")
	g.plays(0, "8D СЛОВо").scores(12, 0)
	same(t, "row 8", g.view(1).Board[7], "...СЛОВо.......")
	same(t, "bag", g.view(1).Bag, 104-14-5)
}

func TestRefusalsSayWhy(t *testing.T) {
	opening := func() *table { return deal(t, "", "?ACEHRT", "AEINOST") }
	opening().
		refuses(0, "8A CHEAT", errOffCentre).
		refuses(0, "H8=A", errFirstTooShort).
		refuses(0, "8H CHTR", errNotAWord, "CHTR").
		refuses(0, "8H ZA", errNotOnRack, "Z").
		refuses(0, "8H TAT", errTooFewOnRack, "T").
		refuses(0, "8h cat", errNoBlank).
		refuses(0, "H8=A I8=?", errUnnamedBlank, "I8").
		refuses(0, "H8=A H8=T", errSquareTaken, "H8").
		refuses(0, "8H CHEATeRS", errTooManyTiles).
		refuses(0, "play", errNoTiles).
		refuses(0, "play 8H", errPlayNotation).
		refuses(0, "H8=AT", errPlayNotation).
		refuses(0, "16A AT", errNoSuchSquare, "16A").
		refuses(0, "P1=A", errNoSuchSquare, "P1").
		refuses(0, "8H A_", errNoSuchTile, "_").
		refuses(0, "exchange", errExchangeNothing).
		refuses(0, "exchange Z", errNotOnRack, "Z").
		refuses(0, "exchange _", errNoSuchTile).
		refuses(0, "exchange ?ACEHRTT", errRackSize).
		refuses(0, "accept", errNothingToAccept).
		refuses(0, "challenge 1", errNoChallenges).
		refuses(1, "pass", engine.ErrNotYourTurn)
	opening().plays(0, "8D CHEAT").
		refuses(1, "1A AT", errDetached).
		refuses(1, "I8=S J9=O", errNotInLine).
		refuses(1, "I8=S I9=O J8=T", errNotInLine).
		refuses(1, "I8=S I10=O", errGap, "I9").
		refuses(1, "I8=S K8=O", errGap, "J8").
		refuses(1, "I8 S.T", errGap, "I9").
		refuses(1, "H8=S", errSquareTaken, "H8").
		refuses(1, "8D CHOATS", errOtherLetter, "F8", "E", "O").
		refuses(1, "8D CHEAT", errNoTiles).
		refuses(1, "8M TONES", errOffBoard, "TONES").
		refuses(1, "9D TN", errNotWords, "TN, CT, HN")
}

func TestPlayersCannotSendLinesThatOnlyTheRulesWrite(t *testing.T) {
	g := deal(t, "challenge=single", "ACEHRTT", "AEINOST").plays(0, "8D CHEAT")
	for _, move := range []string{"timeout", "forfeit", "draw 1 Q", "transcript", "rack QZ", "bonus 50", "end", "hint I8 S", "resign now"} {
		g.refuses(1, move, engine.ErrUnknownMove)
	}
	g.refuses(1, "challenge 1 withdrawn CHEAT", errChallengeLate)
}

func TestARefusedBingoLeavesNoBonusBehind(t *testing.T) {
	deal(t, "", "ACEHRTT", "AEINOST").refuses(0, "8H TTRHECA", errNotAWord).plays(0, "8H CAT").scores(10, 0)
}

func TestAnExchangeDrawsBeforeItReturns(t *testing.T) {
	g := deal(t, "", "JKQXZAA", "EEINOST").plays(0, "exchange z x q k j")
	if rack := g.view(0).Rack; strings.ContainsAny(rack, "JKQXZ") || len(rack) != 7 {
		t.Errorf("the new rack is %s", rack)
	}
	same(t, "bag", g.view(0).Bag, 86)
	same(t, "Q is back", strings.Contains(g.view(0).Unseen, "Q"), true)
	_, err := New().Replay(g.match.Setup(), append(g.match.Lines(0)[:3], engine.Line{Seat: engine.House, Text: "draw 0 JKQXZ"}))
	same(t, "drawing them again fails", err != nil, true)
}

func TestAnExchangeNeedsSevenInTheBag(t *testing.T) {
	g := deal(t, "", "ACEHRTT", "AEINOST").endgame("ACEHRTT", "AEINOST")
	g.state().offBoard[1] += 6
	g.refuses(0, "exchange A", errBagLow, "6")
	same(t, "legal", strings.Join(New().Legal(g.view(0)), ","), "pass")
	g.state().offBoard[1]++
	g.plays(0, "exchange A")
}

func TestHints(t *testing.T) {
	g := deal(t, "hints=1", "ACEHRTT", "AEINOST")
	turn := g.match.Turns()[0]
	g.plays(0, "hint").refuses(0, "hint", errHintShown)
	same(t, "the turn", g.match.Turns()[0], turn)
	same(t, "the rival's hint", g.view(1).Hint, nil)
	same(t, "the rival's log", g.match.Record(1, nil).Lines[2].Text, "hint")
	hint := g.view(0).Hint
	g.plays(0, hint.notation()).scores(int64(hint.Score), 0).passes(1).refuses(0, "hint", errNoHintsLeft)
	same(t, "a bingo is offered", hint.Bingo, true)
	same(t, "the hint in the next turn", g.view(0).Hint, nil)

	stuck := deal(t, "", "ACEHRTT", "AEINOST").endgame("VV", "A").refuses(0, "hint", errNoPlay)
	same(t, "hints left", stuck.view(0).Players[0].HintsLeft, 3)
}

func TestStatisticsLeaveOutWithdrawnPlays(t *testing.T) {
	g := deal(t, "challenge=single", "?ACEHRT", "AEINOST").
		plays(0, "8D TRHECAz").plays(1, "challenge 1").plays(1, "exchange A").plays(0, "8D CHEATeR")
	stats := map[string]engine.Stat{}
	for _, stat := range g.match.Result()[0].Stats {
		stats[stat.Name] = stat
	}
	same(t, "turn-score", stats["turn-score"], engine.Stat{Name: "turn-score", Kind: engine.Mean, Value: 78, Of: 2})
	same(t, "best-play", stats["best-play"].Note, "CHEATER")
	same(t, "longest-word", stats["longest-word"].Value, 7)
	same(t, "bingos", stats["bingos"].Value, 1)
	same(t, "blanks", stats["blanks"].Value, 1)
	rival := g.match.Result()[1].Stats
	same(t, "challenges", rival[len(rival)-1], engine.Stat{Name: "challenges-won", Kind: engine.Share, Value: 1, Of: 1})
}
