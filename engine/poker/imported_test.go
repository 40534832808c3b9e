package poker

import (
	"fmt"
	"slices"
	"testing"

	"parlor/engine"
	"parlor/engine/poker/hand"
	"parlor/engine/poker/history"
)

func TestAHandFromAFileReplaysOnATable(t *testing.T) {
	for _, players := range []int{3, 9, 11} {
		setup := hand.Setup{Variant: hand.Variant{Game: hand.Holdem, Limit: hand.PotLimit}, SmallBet: 50, Players: slices.Repeat([]hand.Entry{{Stack: 5000}}, players)}
		setup.Players[0].Blind, setup.Players[1].Blind = 25, 50
		h, err := hand.New(setup)
		for player := 1; err == nil && player <= players; player++ {
			h, err = h.Play(fmt.Sprintf("d dh p%d ????", player))
		}
		for err == nil && !h.Over() {
			h, err = h.Apply(h.Default())
		}
		if err != nil {
			t.Fatal(err)
		}
		record := recordOf(history.Hand{Hand: h, ID: "77", Names: make([]string, players), Decimals: 2})
		tb := &table{T: t}
		tb.take(New().Replay(record.Setup, record.Lines))
		v := tb.view(engine.Spectator)
		equal(tb, "the table", fmt.Sprint(tb.match.Over(), len(v.Players), v.Players[1].Stack, v.Stakes.BigBlind), fmt.Sprint(true, players, 5025, 50))
		back, dealt, err := handOf(record)
		if err != nil || !dealt || back.ID != "77" || fmt.Sprint(back.Actions()) != fmt.Sprint(h.Actions()) {
			t.Errorf("%d players: the hand came back as %+v, %v", players, back, err)
		}
	}
}
