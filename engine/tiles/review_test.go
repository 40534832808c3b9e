package tiles

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlor/engine"
)

func reviewOf(tb testing.TB, match engine.Match) Review {
	tb.Helper()
	reviewer, _ := match.Game().Reviewer()
	review, err := reviewer.Review(match, func() error { return nil })
	if err != nil {
		tb.Fatal(err)
	}
	return review.(Review)
}

// holdsTogether checks what is true of every review.
func holdsTogether(t *testing.T, review Review) {
	t.Helper()
	for i, turn := range review.Turns {
		same(t, "number", turn.Number, i+1)
		if !turn.Known() {
			same(t, "the loss of an unknown rack", turn.Loss, 0)
			continue
		}
		if want := max(turn.Best[0].Worth-turn.Played.Worth, 0); math.Abs(turn.Loss-want) > 1e-9 || len(turn.Best) > choicesShown {
			t.Errorf("turn %d loses %v, want %v: %+v", turn.Number, turn.Loss, want, turn)
		}
		for place, choice := range turn.Best {
			if slices.ContainsFunc(turn.Best[:place], func(c Choice) bool { return c.Worth < choice.Worth || c.Move == choice.Move }) {
				t.Errorf("turn %d has %s twice or out of order: %+v", turn.Number, choice.Move, turn.Best)
			}
			if choice.Play != nil {
				same(t, choice.Move+" accounts for the rack", len(choice.Play.Tiles)+len([]rune(choice.Kept)), len([]rune(turn.Rack)))
				same(t, choice.Move+" is refused", refuseWords(lexiconOf(View{Language: review.Language}).rejects(choice.Play)), nil)
			}
		}
	}
}

func TestAReviewRanksAsTheHardBotDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for _, options := range []engine.Options{{}, {"language": "ru"}, {"seats": "3"}} {
		review := reviewOf(t, botMatch(t, options, random, engine.Hard, engine.Easy, engine.Hard))
		holdsTogether(t, review)
		for _, turn := range review.Judged(0) {
			if !turn.Searched && (turn.Loss != 0 || turn.Best[0].Move != turn.Played.Move) {
				t.Errorf("%v: the hard bot's %s loses %v to %s", options, turn.Played.Move, turn.Loss, turn.Best[0].Move)
			}
		}
		worst := review.Costliest(1, 3)
		if len(worst) != 3 || worst[0].Loss < worst[2].Loss || review.Lost(1) < 50 {
			t.Errorf("%v: the easy bot loses %v, most in %+v", options, review.Lost(1), worst)
		}
	}
}

func TestWhatATurnCosts(t *testing.T) {
	const players = "#player1 a A\n#player2 b B\n"
	for _, c := range []struct {
		name, events, played string
		costly               bool
	}{
		{"a missed bingo", ">a: AEINRST 8G AT +4 4", "play 8G AT", true},
		{"a pass", ">a: AEINRST - +0 0", "pass", true},
		{"an exchange", ">a: AEINRST -TE +0 0", "exchange ET", true},
		{"an exchange by count", ">a: AEINRST -2 +0 0", "exchange __", true},
		{"a phony that stands", ">a: AEINQXZ 8D QZXNIEA +134 134", "play 8D QZXNIEA", false},
		{"a phony that comes off", ">a: AEINQXZ 8D QZXNIEA +134 134\n>a: AEINQXZ -- -134 0", "play 8D QZXNIEA", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			reading, match := readOne(t, players+c.events+"\n>b: - +0 0\n>a: B - +0 "+c.events[strings.LastIndex(c.events, " ")+1:])
			same(t, "error", reading.Err, nil)
			review := reviewOf(t, match)
			holdsTogether(t, review)
			first := review.Turns[0]
			same(t, "played", first.Played.Move, c.played)
			same(t, fmt.Sprint("a loss of ", first.Loss), first.Loss > 10, c.costly)
			same(t, "known racks", fmt.Sprint(first.Known(), review.Turns[1].Known(), review.Turns[2].Known()), "true false false")
		})
	}
}

func TestOddRecordsGetNoOddAdvice(t *testing.T) {
	_, match := readOne(t, "#player1 a A\n#player2 b B\n>a: AEINQXZ 8D XENIA +40 40\n>a: AEINQXZ -- -40 0\n>b: ???ABCD - +0 0\n")
	turns := reviewOf(t, match).Turns
	same(t, "a word that came off is advised", strings.HasSuffix(turns[0].Best[0].Move, "XENIA"), false)
	same(t, "three blanks are judged", turns[1].Known(), false)
}

func TestALostTurnAndARulingAreReviewed(t *testing.T) {
	g := deal(t, "challenge=double", "ACEHRTT", "AEINOST").plays(0, "allow TTHRAEC").plays(0, "8H CAT").plays(1, "challenge 1").plays(0, "resign")
	review := reviewOf(t, g.match)
	same(t, "the lost turn", review.Turns[1].Event.Kind, LostTurn)
	same(t, "it is costly", review.Turns[1].Loss > 10, true)
	same(t, "the allowed word is offered", slices.ContainsFunc(review.Turns[0].Best, func(c Choice) bool { return strings.HasSuffix(c.Move, "TTHRAEC") }), true)
}

func TestNoReviewOfAGameInPlay(t *testing.T) {
	g := deal(t, "", "ACEHRTT", "AEINOST").plays(0, "8H CAT")
	_, err := rules{}.Review(g.match, func() error { return nil })
	same[error](t, "in play", err, errInPlay)
	stop := errors.New("stop")
	_, err = rules{}.Review(g.plays(1, "resign").match, func() error { return stop })
	same(t, "stopped", err, stop)
}

func TestTheCorpusIsReviewed(t *testing.T) {
	corpus := os.Getenv("PARLOR_CORPUS")
	if corpus == "" || testing.Short() {
		t.Skip("PARLOR_CORPUS is not set, or the run is short")
	}
	files, _ := filepath.Glob(filepath.Join(corpus, "gcg", "*", "*.gcg"))
	same(t, "there are files", len(files) > 0, true)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			same(t, "error", err, nil)
			if reading, match := readOne(t, string(text)); reading.Err == nil {
				holdsTogether(t, reviewOf(t, match))
			}
		})
	}
}

func BenchmarkReview(b *testing.B) {
	for _, language := range []string{"en", "ru"} {
		b.Run(language, func(b *testing.B) {
			random, matches := rand.New(rand.NewPCG(4, 0)), make([]engine.Match, 20)
			for i := range matches {
				matches[i] = botMatch(b, engine.Options{"language": language}, random, engine.Hard, engine.Medium)
			}
			for i := 0; b.Loop(); i++ {
				reviewOf(b, matches[i%len(matches)])
			}
		})
	}
}

func TestACopyOfAGameInPlayIsKnownInDisguise(t *testing.T) {
	laid := func(plays ...string) engine.Match {
		g := deal(t, "challenge=single", "AAAAAAA", "EEEEEEE")
		for i, play := range plays {
			_, word, _ := strings.Cut(play, " ")
			s := g.state()
			s.players[i%2].rack, _ = parseRack(s.set, strings.ReplaceAll(word, ".", ""))
			g.plays(engine.Seat(i%2), play)
		}
		return g.match
	}
	live := laid("8H CHAT", "H8 .OWS", "K8 .UNE", "11K .ELD")
	for name, c := range map[string]struct {
		file engine.Match
		want error
	}{
		"a turn fewer":             {laid("8H CHAT", "H8 .OWS", "K8 .UNE"), errInPlay},
		"in another order":         {laid("8H CHAT", "K8 .UNE", "H8 .OWS", "11K .ELD"), errInPlay},
		"with another first word":  {laid("8H COAT", "H8 .OWS", "K8 .UNE", "11K .ELD"), errInPlay},
		"mirrored":                 {laid("H8 CHAT", "8H .OWS", "11H .UNE", "K11 .ELD"), errInPlay},
		"another, that began so":   {laid("8H CHAT", "I8 .OW", "K5 MIS."), nil},
		"another, in other places": {laid("8E CHAT", "E8 .OWS"), nil},
	} {
		same(t, name, rules{}.CheckApart(c.file, live), c.want)
	}
}
