package branchline

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/engine"
)

var picture = townOf(Town{}, "in=hb mine=H out=BC depot=c tray=Kt@C")

func TestActions(t *testing.T) {
	for _, c := range []struct {
		move, changes string
		moves         int32
		left          string
	}{
		{"pull in 1", "in=h tray=bKt@C", 0, "HB fly"},
		{"pull out 1", "out=C tray=Kt@CB", 0, "HB fly"},
		{"drop mine 1", "mine=HK tray=t@C", 0, "HB fly"},
		{"drop in 2", "in=hbKt tray=@C", 0, "HB fly"},
		{"drop depot 1", "depot=Cc tray=Kt@", 0, "HB fly"},
		{"run west", "tray=@KtC", 0, "HB fly"},
		{" RUN  East ", "tray=KtC@", 0, "HB fly"},
		{"fly out 2", "out=KtBC tray=@C", 1, "HB"},
		{"fly mine 1", "mine=HC tray=Kt@", 1, "HB"},
		{"burn hb", "", 2, "fly"},
		{"burn fly", "", 2, "HB"},
	} {
		from := position{town: picture, hand: handOf(cardsOf("HB fly")), moves: 1}
		action, err := from.read(c.move)
		want := position{town: townOf(picture, c.changes), hand: handOf(cardsOf(c.left)), moves: c.moves}
		if got := from.after(action); err != nil || got != want {
			t.Errorf("%s: got %v, %v; want %v", c.move, got, err, want)
		}
	}
}

func TestRefusalsSayWhatIsLacking(t *testing.T) {
	for _, c := range []struct {
		move, hand string
		moves      int32
		want       error
		says       string
	}{
		{"pull in 1", "", 0, errNoMoves, "Moves"},
		{"drop mine 1", "", 0, errNoMoves, "Moves"},
		{"run west", "", 0, errNoMoves, "Moves"},
		{"pull mill 1", "", 1, errFewOnTrack, "cars: that track has 0, and this needs 1"},
		{"pull in 999999999999", "", 1, errFewOnTrack, "cars"},
		{"drop fuel 2", "", 1, errFewCoupled, "cars: that side of the engine has 1, and this needs 2"},
		{"fly mill 2", "fly", 0, errFewCoupled, "cars"},
		{"pull in 2", "", 1, errTrayRoom, "room: the engine can take 1 more, and this needs 2"},
		{"drop mine 2", "", 1, errTrackRoom, "room: that track can take 1 more"},
		{"fly depot 2", "fly", 0, errTrackRoom, "room"},
		{"fly out 1", "HB", 1, errNoFlyingSwitch, "Flying Switch"},
		{"burn TC", "HB", 1, errNoCard, "card"},
		{"pull in 0", "", 1, errNotation, "pull in 0"},
		{"pull yard 1", "", 1, errNotation, "yard"},
		{"run north", "", 1, errNotation, "north"},
		{"shunt", "", 1, engine.ErrUnknownMove, "shunt"},
		{"fly out 1", "fly", 0, nil, ""},
		{"burn HB", "HB", 0, nil, ""},
	} {
		from := position{town: picture, hand: handOf(cardsOf(c.hand)), moves: c.moves}
		if _, err := from.read(c.move); !errors.Is(err, c.want) || err != nil && !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v, want %v", c.move, err, c.want)
		}
	}
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	picking := strings.TrimSuffix(twoSeats, ", 1 take 2")
	leaving := twoSeats + ", 0 shift, 0 end, 1 shift, 1 pull depot 1, 1 drop out 1, 1 end"
	for _, c := range []struct {
		log, move string
		want      error
	}{
		{picking, "take 1", errNoSuchCut},
		{picking, "take 4", errNoSuchCut},
		{picking, "shift", errPickDue},
		{twoSeats, "pull in 1", errOptionDue},
		{twoSeats, "shift\noffice", errSwitchDue},
		{twoSeats, "shift\nrun east", errFewCoupled},
		{twoSeats, "shift\n?", engine.ErrUnknownMove},
		{twoSeats, "shift" + strings.Repeat("\npull in 1\ndrop in 1", 4) + "\nend", errNoMoves},
		{leaving, "send CC", errNeedsUnmet},
		{leaving, "send TT", errNotPosted},
		{leaving, "?", errTrainDue},
	} {
		match := transcript(t, nil, c.log)
		after, err := match.Play(engine.Move{Seat: 1, Text: c.move}, seeded(1))
		if !errors.Is(err, c.want) || !reflect.DeepEqual(after.State(), transcript(t, nil, c.log).State()) {
			t.Errorf("%q: got %v, want %v and no change", c.move, err, c.want)
		}
	}
}

func TestPreview(t *testing.T) {
	view := viewOf(transcript(t, nil, twoSeats+", 0 shift"), 0)
	preview := game.Preview(view, "pull in 2\r\n\r\ndrop mill 1").(Preview)
	if preview.Town != townOf(firstTown(), "mill=h tray=b@") || preview.Moves != 4 || preview.Loads != 0 {
		t.Errorf("the draft leads to %+v", preview)
	}
	var lit []string
	for _, target := range preview.Targets {
		if target.Refusal == nil && (target.Action.Verb == Drop || target.Action.Verb == Fly) {
			lit = append(lit, fmt.Sprint(target.Action, ": ", target.Moves))
		}
	}
	if want := []string{"drop in 1: 3", "drop mine 1: 3", "drop mill 1: 3", "fly out 1: 4", "fly fuel 1: 4", "fly depot 1: 4"}; !slices.Equal(lit, want) {
		t.Errorf("lit targets: %v", lit)
	}
	for draft, want := range map[string]string{
		"pull in 1\npull mill 1\npull in 1": "pull in 1",
		"pull in 1\nponder":                 "pull in 1",
		"hint pull in 2":                    "hint pull in 2",
		"hint take 1":                       "",
	} {
		if got := game.Revise(view, draft); got != want {
			t.Errorf("%q was revised to %q", draft, got)
		}
	}
}

func TestHintsLeadToTheEndOfAGoodGame(t *testing.T) {
	match, _ := transcript(t, engine.Options{"seats": "1", "rounds": "6"}, "").Settle(0, seeded(2))
	random, draft := seeded(3), Draft{}
	for !match.Over() {
		answer, err := game.Ask(match.View(0), "hint\n"+draft.String())
		if err != nil {
			t.Fatal(err)
		}
		draft = answer.(Draft)
		if action, err := ParseAction(draft.Hint); err == nil {
			draft = Draft{Actions: append(draft.Actions, action)}
			continue
		}
		move := strings.TrimSuffix(draft.Move(), end) + draft.Hint
		if match, err = match.Play(engine.Move{Text: move}, random); err != nil {
			t.Fatal(err)
		}
		draft = Draft{}
	}
	if score := match.Result()[0].Score; score < 25 {
		t.Errorf("following every hint scored %d", score)
	}
	if _, err := game.Ask(transcript(t, engine.Options{"hints": "off"}, twoSeats).View(0), "hint"); !errors.Is(err, errNoHints) {
		t.Errorf("with hints off: %v", err)
	}
}

func TestNobodyVisitsTheOfficeUntilItsCardsSuitThem(t *testing.T) {
	match := transcript(t, nil, twoSeats)
	for seed := range uint64(40) {
		_, err := match.Play(engine.Move{Seat: 1, Text: "office\nburn fly"}, seeded(seed))
		// A refusal that told what was drawn would, over many tries, tell the cards that others hold.
		if refusal, _ := errors.AsType[*engine.Error](err); refusal == nil || refusal.Code != "last-line" {
			t.Fatalf("try %d gets “%v”", seed, err)
		}
	}
}
