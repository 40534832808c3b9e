package branchline

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/engine/branchline"
	"parlor/internal/i18n"
)

func TestACarHasOneLetterInEveryLanguage(t *testing.T) {
	letter := regexp.MustCompile(`>\pL</text>`)
	board := Screen{}.Parts(scene{log: built}.snapshot(t)).Board
	english := letter.FindAllString(render(t, i18n.English, board, Screen{}.HowTo()), -1)
	if !slices.Contains(english, ">K</text>") {
		t.Fatalf("no caboose among %v", english)
	}
	for _, language := range i18n.Languages() {
		if letters := letter.FindAllString(render(t, language, board, Screen{}.HowTo()), -1); !slices.Equal(letters, english) {
			t.Errorf("%s has %v, and English %v", language.Name, letters, english)
		}
	}
}

func TestATeamSeesItsTotal(t *testing.T) {
	for _, seat := range []engine.Seat{0, engine.Spectator} {
		snapshot := scene{log: dealt, seat: seat, options: engine.Options{"victory": "coop"}}.snapshot(t)
		players := snapshot.View.(branchline.View).Players
		players[0].Score, players[1].Score = 41, 36
		for _, page := range []string{render(t, i18n.English, Screen{}.Parts(snapshot).Board), render(t, i18n.Russian, Screen{}.TV(snapshot).Board)} {
			if !strings.Contains(page, ">77<") {
				t.Errorf("seat %d sees no total", seat)
			}
		}
		if got, want := (Screen{}).Verdict(t.Context(), snapshot), "Team 77: short of par (90)"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDepartedTrainsAreNotCalledLeft(t *testing.T) {
	log := built + "; 1 pull depot 1; 1 drop out 1; 1 end; 0 extra; 1 extra"
	if got := render(t, i18n.English, Screen{}.Parts(scene{log: log}.snapshot(t)).Status); !strings.HasPrefix(got, "Trains departed: Ann +") {
		t.Errorf("got %q", got)
	}
}

func TestTheOfficePromisesWhatTheHandHasRoomFor(t *testing.T) {
	for held, want := range []string{"and 2 cards", "and 2 cards", "and 2 cards", "and 1 card<", "and no card"} {
		snapshot := scene{log: begun}.snapshot(t)
		snapshot.View.(branchline.View).Players[0].Hand = slices.Repeat([]branchline.Card{branchline.FlyingSwitch}, held)
		hand := Screen{}.Parts(snapshot).Hand
		render(t, i18n.Russian, hand)
		if page := render(t, i18n.English, hand); !strings.Contains(page, want) || strings.Contains(page, "hand is full") != (held == branchline.HandLimit) {
			t.Errorf("with %d cards, want %q in %s", held, want, page)
		}
	}
}

func TestANoticeSaysWhichCutsWereTaken(t *testing.T) {
	for log, want := range map[string]string{
		dealt:                        "Round 1 ",
		dealt + "; 0 take 1":         "Ann took a cut: waiting hopper, waiting boxcar. Round 1 ",
		dealt + "; 0 take 1; 1 pass": "Ann took a cut: waiting hopper, waiting boxcar. <Bo> passed. Round 1 ",
		built + "; 1 pull depot 1; 1 drop out 1; 1 end; 0 extra; 1 extra": "Trains departed: Ann +",
	} {
		if got := (Screen{}).Recap(t.Context(), scene{log: log, seat: engine.Spectator}.snapshot(t)); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
