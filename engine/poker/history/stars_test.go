package history

import (
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"testing"
)

// starsSample is made up, in the forms that real histories take.
//
//go:embed testdata/stars.txt
var starsSample string

var starsResults = []string{
	"101 map[Ann:6 Bo: calls:-1 Cy:-2 Ed:-3]",
	"102 map[Ann:29.2 Bo:-50]",
	"103 map[Ann:-48 Bo:56 Cy:-8]",
	"104 map[Ann:1.9 Bo:-2]",
	"105 map[Ann:-1 Bo:3 Cy:-2]",
	"106 map[Ann:-15 Bo:15]",
}

func TestPokerStarsForms(t *testing.T) {
	for form, text := range map[string]string{
		"plain":    starsSample,
		"indented": strings.ReplaceAll(starsSample, "\n", " \r\n "),
		"spaced":   strings.ReplaceAll(starsSample, "\n", "\n\n"),
		"pasted":   strings.ReplaceAll(starsSample, " ", "\u00a0"),
		"joined":   strings.ReplaceAll(starsSample, "\n\nPokerStars", "PokerStars"),
	} {
		hands, errs := readAll(ReadPokerStars, text)
		if !IsPokerStars(text) || len(hands) != len(starsResults) {
			t.Fatalf("%s: %d hands", form, len(hands))
		}
		for i, h := range hands {
			if got := fmt.Sprint(h.ID, " ", netsByName(h)); got != starsResults[i] || errs[i] != nil {
				t.Errorf("%s: got %s, %v; want %s", form, got, errs[i], starsResults[i])
			}
		}
	}
}

// expectOneFault changes a file, and expects a single hand to be refused at the changed line.
func expectOneFault(t *testing.T, read reader, sample, old, changed, cause string) {
	t.Helper()
	before, _, found := strings.Cut(sample, old)
	sound, _ := readAll(read, sample)
	hands, errs := readAll(read, strings.Replace(sample, old, changed, 1))
	err := errors.Join(errs...)
	if !found || len(hands) != len(sound) || err == nil || strings.Contains(err.Error(), "\n") {
		t.Errorf("%q: %d hands, with %v", changed, len(hands), errs)
	}
	if !strings.HasPrefix(cause, "line ") {
		expectFault(t, err, fmt.Sprintf("line %d:", 1+strings.Count(before, "\n")))
	}
	expectFault(t, err, cause)
}

func TestOneBadPokerStarsHand(t *testing.T) {
	for _, c := range [][3]string{
		{"Ann collected 8", "Ann collected 9", "Ann is recorded as winning 9, but the rules give 8"},
		{"collected (8)", "collected (80)", "winning 80"},
		{"Uncalled bet (6)", "Uncalled bet (5)", "the uncalled bet is 6"},
		{"Total pot $4 ", "Total pot $5 ", "the bets make 4"},
		{"Bo collected 104", "Ann collected 104", "Ann is recorded as winning 104"},
		{"Ann: raises 6 to 8", "Ann: raises 1 to 3", "between 4 and 1200"},
		{"Bo: raises $3 to $4", "Bo: raises $0.50 to $1.50", "between 2 and 49"},
		{"Bo: calls €49", "Bo: calls €48", "It costs 49"},
		{"Bo: calls €49", "Bo: calls €lots", "not an amount"},
		{"Bo: calls €49", "Bo: ponders", "no action"},
		{"Bo: calls €49", "Zed: calls €49", "no action"},
		{"Ed: checks", "Cy: checks", "the turn of Ed"},
		{"[2c 7d 9h]\n", "[2c 7d 9x]\n", "not a list of cards"},
		{"[2c 7d 9h] [Js]", "[2c 7d 9h] [2c]", "2c has been dealt already"},
		{"6+ Hold'em No Limit", "Snap No Limit", "No known game"},
		{"PokerStars Zoom Hand #102", "", "line 31: This hand has lost its first line"},
		{"*** SUMMARY ***\nTotal pot 30 | Rake 0", "", "line 135: The hand stops before its end"},
	} {
		expectOneFault(t, ReadPokerStars, starsSample, c[0], c[1], c[2])
	}
}

func TestCancelledHand(t *testing.T) {
	_, errs := readAll(ReadPokerStars, strings.Replace(starsSample, "*** HOLE CARDS ***", "Hand cancelled", 1))
	if !errors.Is(errs[0], ErrCancelled) || errors.Join(errs[1:]...) != nil {
		t.Error(errs)
	}
}

func FuzzPokerStars(f *testing.F) {
	for _, text := range strings.Split(starsSample, "\n\n") {
		f.Add(text)
	}
	for seed := range 32 {
		f.Add(written(f, WritePokerStars, anyHand(f, seed)))
	}
	f.Fuzz(func(t *testing.T, text string) { checkAnyText(t, ReadPokerStars, text) })
}
