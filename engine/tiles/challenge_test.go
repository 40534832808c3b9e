package tiles

import (
	"fmt"
	"testing"

	"parlor/engine"
)

func TestAPlayThatIsChallengedOffIsUndone(t *testing.T) {
	g := deal(t, "challenge=single", "ACEHRTT", "AEINOST")
	before := g.view(0)
	g.plays(0, "8H CHTR").refuses(0, "challenge 1", errOwnPlay).refuses(1, "challenge", errWhichPlay, "challenge 1")
	same(t, "challengeable", g.view(1).Challengeable, 1)
	g.plays(1, "challenge 1").scores(0, 0).awaits(1).sheetEnds("0 play 18", "0 withdrawn -18")
	after := g.view(0)
	same(t, "rack", after.Rack, before.Rack)
	same(t, "unseen", after.Unseen, before.Unseen)
	same(t, "board", after.Board[7], before.Board[7])
	same(t, "scoreless", after.Scoreless, 1)
	same(t, "the word is marked", after.History[1].Play.Words[0].Invalid, true)
	same(t, "the play's own row is not", after.History[0].Play.Words[0].Invalid, false)
	same(t, "the draw, as the rival knows it", g.match.Record(1, nil).Lines[3].Text, "draw 0 ____")
	g.refuses(1, "challenge 1", errChallengeLate).refuses(1, "1A AT", errOffCentre)
}

func TestAPlayStandsAfterTheNextMove(t *testing.T) {
	for _, move := range []string{"pass", "exchange A", "L8=S"} {
		deal(t, "challenge=single", "ACEHRTT", "AEINOST", "DDGGLLU").
			plays(0, "8H CHTR").plays(1, move).refuses(2, "challenge 1", errChallengeLate)
	}
}

func TestAWrongChallenge(t *testing.T) {
	deal(t, "challenge=single", "ACEHRTT", "AEINOST").plays(0, "8H CAT").plays(1, "challenge 1").
		awaits(1).scores(10, 0).sheetEnds("0 upheld 0").refuses(1, "challenge 1", errChallengeLate)
	deal(t, "challenge=double", "ACEHRTT", "AEINOST").plays(0, "8H CAT").plays(1, "challenge 1").
		awaits(0).sheetEnds("0 upheld 0", "1 lost-turn 0")
	deal(t, "challenge=double", "ACEHRTT", "AEINOST", "DDGGLLU").plays(0, "8H CAT").plays(2, "challenge 1").
		awaits(1).plays(1, "K8=S").awaits(0).sheetEnds("1 play 6", "2 lost-turn 0")
}

func TestOnlyAChangedBoardMakesTheNextPlayersMoveStale(t *testing.T) {
	for word, stale := range map[string]bool{"CAT": false, "CHTR": true} {
		g := deal(t, "challenge=single", "ACEHRTT", "AEINOST", "DDGGLLU").plays(0, "8H "+word)
		turn, _ := g.match.Turn(1)
		now, _ := g.plays(2, "challenge 1").match.Turn(1)
		same(t, word, now.Since != turn.Since, stale)
	}
}

func TestPlayingOutWaitsForEveryOpponent(t *testing.T) {
	out := func(word string) *table {
		return deal(t, "challenge=double", "ACEHRTT", "AEINOST", "DDGGLLU").endgame("ACT", "Q", "DG").plays(0, "8H "+word)
	}
	g := out("CAT").refuses(1, "pass", errPlayedOut)
	same(t, "legal", fmt.Sprint(New().Legal(g.view(1))), "[accept challenge 1]")
	g.plays(1, "accept").awaits(2).plays(2, "accept").ends(1, 3, 2).scores(24, -10, -4)
	out("CAT").plays(2, "challenge 1").ends(1, 3, 2).scores(24, -10, -4)
	g = out("TCA").plays(1, "accept").plays(2, "challenge 1").awaits(1).scores(0, 0, 0)
	same(t, "rack", g.view(0).Rack, "ACT")
	out("CAT").plays(1, "resign").plays(2, "accept").ends(1, 3, 2).scores(14, 0, -4)
	out("CAT").plays(1, "accept").plays(0, "resign").awaits(1).plays(1, "pass")
}

func TestTheHostRulesOnDisputes(t *testing.T) {
	g := deal(t, "", "ACEHRTT", "AEINOST").
		plays(1, "dispute chtr").plays(1, "dispute CAT").plays(1, "dispute TT").
		refuses(0, "dispute CHTR", errAlreadyDisputed).refuses(1, "allow CHTR", engine.ErrHostOnly).
		refuses(1, "dispute A", errWordLength).refuses(0, "dismiss DOG", errNoDispute)
	same(t, "disputes", fmt.Sprint(g.view(0).Disputes), "[{1 CHTR true} {1 CAT false} {1 TT true}]")
	g.plays(0, "allow chtr").plays(0, "forbid CAT").plays(0, "dismiss TT")
	same(t, "open disputes", len(g.view(0).Disputes), 0)
	verdict, _ := New().Ask(g.view(1), " cat ")
	same(t, "verdict", verdict.(Verdict), Verdict{Word: "CAT", House: true})
	g.refuses(0, "8H CAT", errNotAWord).refuses(0, "8H TT", errNotAWord).plays(0, "8H CHTR").plays(1, "resign")
	same(t, "proofreading", g.match.Proofread(), nil)

	setup, goesOn := g.match.Next()
	same(t, "goes on", goesOn, false)
	rematch, err := New().Start(setup)
	same(t, "rematch", err, nil)
	same(t, "rulings", fmt.Sprint(rematch.View(0).(View).HouseWords), "map[CAT:false CHTR:true]")
}

func TestOneSeatCannotFloodTheHost(t *testing.T) {
	g := deal(t, "", "ACEHRTT", "AEINOST")
	for _, word := range []string{"AA", "BB", "CC", "DD", "EE"} {
		g.plays(1, "dispute "+word)
	}
	g.refuses(1, "dispute FF", errTooManyDisputes).plays(0, "dispute FF")
}

func TestWithoutLookUpsNothingGivesAVerdictAway(t *testing.T) {
	g := deal(t, "challenge=single lookup=false", "ACEHRTT", "AEINOST").refuses(0, "dispute CHTR", errNoLookup)
	_, err := New().Ask(g.view(0), "CHTR")
	same[error](t, "asking", err, errNoLookup)
	preview := New().Preview(g.view(0), "H8=C I8=H J8=T K8=R").(Preview)
	same(t, "the preview objects", preview.Problem != nil || preview.Play.Words[0].Invalid, false)
	g.plays(0, "8H CHTR").plays(1, "challenge 1").plays(0, "dispute CHTR").plays(0, "resign")
	verdict, _ := New().Ask(g.view(0), "cat")
	same(t, "after the game", verdict.(Verdict), Verdict{Word: "CAT", Valid: true})
}

func TestARefusedMoveTellsNothingOfAChallenge(t *testing.T) {
	refusalAfter := func(word string) string {
		_, err := deal(t, "challenge=double", "ACEHRTT", "AEINOST").plays(0, "8H "+word).try(1, "challenge 1\nnonsense")
		return fmt.Sprint(err)
	}
	same(t, "the refusal", refusalAfter("CAT"), refusalAfter("CTA"))
}

func TestNobodyDrawsAgainUntilTheTilesSuitThem(t *testing.T) {
	g := deal(t, "challenge=double", "ACEHRTT", "AEINOST").plays(0, "8H CAT").plays(1, "challenge 1")
	if _, err := g.try(0, "exchange EHRT\nresign"); err == nil {
		t.Error("a line followed a draw")
	}
}
