package sketch

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/engine"
	"parlor/engine/enginetest"
)

type party struct {
	*testing.T
	engine.Match
	random *rand.Rand
}

func newParty(t *testing.T, players int, seed uint64) *party {
	p := &party{T: t, random: rand.New(rand.NewPCG(seed, 1))}
	p.take(New().Start(engine.Setup{}))
	for seat := range engine.Seat(players) {
		p.take(p.Join(seat, 0, p.random))
	}
	return p
}

func (p *party) take(next engine.Match, err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
	p.Match = next
}

func (p *party) view(seat engine.Seat) View { return p.View(seat).(View) }

func (p *party) try(seat engine.Seat, move string) (engine.Match, error) {
	return p.Play(engine.Move{Seat: seat, Text: move, Host: seat == 0}, p.random)
}

// handIn makes a page that no other is like.
func (p *party) handIn(seat engine.Seat) {
	p.Helper()
	if view := p.view(seat); view.Task == Draw {
		p.take(p.try(seat, fmt.Sprintf("draw 1 1 %d %d", 500+seat, view.Step)))
	} else {
		p.take(p.try(seat, fmt.Sprintf("write seat %d step %d", seat, view.Step)))
	}
}

func (p *party) finishStep() {
	for step := p.view(0).Step; p.view(0).Phase == Making && p.view(0).Step == step; {
		p.handIn(p.Turns()[0].Seat)
	}
}

func (p *party) finishBooks() []Book {
	for p.view(0).Phase == Making {
		p.finishStep()
	}
	return p.State().(state).album
}

// checkBooks fails unless phrases and drawings take turns, each by another player.
func checkBooks(books []Book) error {
	for _, book := range books {
		for i, page := range book {
			if i >= mostPages || (page.Task == Draw) != (i%2 == 1) || slices.ContainsFunc(book[:i], func(earlier Page) bool { return earlier.Author == page.Author }) {
				return fmt.Errorf("page %d of %+v is out of place", i+1, book)
			}
		}
	}
	return nil
}

func TestEveryBookIsFullAndNobodyGetsOneTwice(t *testing.T) {
	for players := 3; players <= 30; players++ {
		books := newParty(t, players, uint64(players)).finishBooks()
		if err := checkBooks(books); err != nil || len(books) != players {
			t.Fatalf("%d players made %d books: %v", players, len(books), err)
		}
		for _, book := range books {
			if len(book) != min(players, 8) {
				t.Fatalf("%d players made a book of %d pages", players, len(book))
			}
		}
	}
}

func TestBooksSurviveComingAndGoing(t *testing.T) {
	for seed := range uint64(150) {
		p := newParty(t, 3+int(seed%6), seed)
		for p.view(0).Phase == Making {
			seat, turn := engine.Seat(p.random.IntN(12)), p.Turns()[0]
			back, left := p.Rejoin(seat, engine.Stay{}, 0)
			switch dice := p.random.IntN(10); {
			case dice == 0 && !p.Seated(seat):
				p.take(p.Join(seat, 0, p.random))
			case dice == 1 && left:
				p.take(p.Advance(back, p.random))
			case dice == 1 && p.Seated(seat):
				p.take(p.Leave(seat, 0, p.random))
			case dice == 2:
				p.take(p.TimeOut(turn.Await, "", 0, p.random))
			default:
				p.handIn(turn.Seat)
			}
		}
		if err := checkBooks(p.State().(state).album); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestALatecomerBeginsABookWhileItCanGetThreePages(t *testing.T) {
	p := newParty(t, 5, 1)
	for step, want := range []Task{Begin, Begin, Begin, Begin, "", ""} {
		seat := engine.Seat(5 + step)
		if p.take(p.Join(seat, 0, p.random)); p.view(seat).Task != want {
			t.Errorf("in step %d of %d a latecomer is asked to %q", step+1, p.view(seat).Steps, p.view(seat).Task)
		}
		p.finishStep()
	}
	p.take(p.try(10, "heart 1.1"))
}

func TestATimeOutHandsInOnlyThisStepsDraft(t *testing.T) {
	p := newParty(t, 3, 1)
	p.finishStep()
	p.take(p.Play(engine.Move{Text: "skip 2", Host: true, At: time.Minute}, p.random))
	if _, err := p.try(0, "skip 2"); !errors.Is(err, errHurried) || p.Turns()[0].Deadline != time.Minute+lastCall {
		t.Fatalf("the last call ends at %v, and a second one: %v", p.Turns()[0].Deadline, err)
	}
	for _, c := range [][2]string{{"2 draw 3 0 10 10 5 5", "draw 3 0 10 10 5 5"}, {"1 draw 3 0 10 10", "pass"}, {"2 draw ", "pass"}} {
		before := p.Len()
		if p.take(p.TimeOut(p.Turns()[0].Await, c[0], 0, p.random)); p.Lines(before)[0].Text != c[1] {
			t.Errorf("the draft %q was handed in as %q", c[0], p.Lines(before)[0].Text)
		}
	}
	if draft := p.Game().Revise(p.View(2), "2 draw 3 0 10 10"); draft != "" || p.Turns()[0].Timed() {
		t.Errorf("the next step has the draft %q and the turn %+v", draft, p.Turns()[0])
	}
}

func TestRefusals(t *testing.T) {
	writing, drawing, showing := newParty(t, 3, 1), newParty(t, 3, 1), newParty(t, 3, 1)
	drawing.finishStep()
	showing.finishBooks()
	showing.take(showing.try(1, "heart 1.1"))
	for _, c := range []struct {
		at   *party
		seat engine.Seat
		move string
		want error
	}{
		{writing, 0, "write \u202e ", errBlank},
		{writing, 0, "write " + strings.Repeat("я", 81), errLong},
		{writing, 0, "write " + strings.Repeat("e\u0301", 80), nil},
		{writing, 0, "pick 4", errNoOffer},
		{writing, 0, "draw 0 0 1 1", errWriteNow},
		{writing, 0, "removed", engine.ErrUnknownMove},
		{writing, 0, "heart 1.1", errNoPage},
		{writing, 1, "skip 1", engine.ErrHostOnly},
		{writing, 5, "heart 1.1", engine.ErrNotYourTurn},
		{drawing, 0, "skip 1", errMovedOn},
		{drawing, 0, "pick 1", errDrawNow},
		{drawing, 0, "draw", errBlankPage},
		{drawing, 0, `draw <svg onload="x">`, errStroke},
		{drawing, 0, "draw 13 0 1 1", errStroke},
		{drawing, 0, "draw 0 3 1 1", errStroke},
		{drawing, 0, "draw 0 0 1 1;0 0 600 600 1 0", errStroke},
		{drawing, 0, "draw 0 0 1 1 9223372036854775807 0", errStroke},
		{drawing, 0, "draw 0 0 1 1 5", errStroke},
		{drawing, 0, "draw 0 0 1 1" + strings.Repeat(" 0 0", MostPoints-1), errOutOfInk},
		{drawing, 0, "draw 12 2 600 600" + strings.Repeat(" -600 -600 600 600", MostPoints/2-1), nil},
		{showing, 0, "heart 1.1", errOwnPage},
		{showing, 1, "heart 1.1", errHearted},
		{showing, 1, "heart 1.2", errNoPage},
		{showing, 1, "next 1.1", engine.ErrHostOnly},
		{showing, 0, "next 1.2", errMovedOn},
	} {
		if _, err := c.at.try(c.seat, c.move); !errors.Is(err, c.want) {
			t.Errorf("%.40q: %v, not %v", c.move, err, c.want)
		}
	}
}

func TestHeartsAreTheScoreAndDoNotSendTheDrawingAgain(t *testing.T) {
	p := newParty(t, 3, 1)
	artist := p.finishBooks()[0][1].Author
	p.take(p.Direct("next 1.1", 0, p.random))
	p.take(p.try(0, "heart 1.2"))
	p.take(p.try(3-artist, "heart 1.2"))
	p.take(p.try(artist, "heart 1.1"))
	drawing := fmt.Sprint("1 1 ", 500+artist)
	sent, _ := json.Marshal(p.view(0))
	book, _ := p.Game().Ask(p.view(0), "book 1")
	if strings.Contains(string(sent), drawing) || len(book.(Book)) != 2 || !strings.Contains(fmt.Sprint(book), drawing) {
		t.Errorf("the view is %s, and the book %v", sent, book)
	}
	p.take(p.try(0, "end"))
	if r := p.Result(); r[artist].Score != 2 || r[artist].Place != 1 || r[0].Place != 2 || r[3-artist].Place != 3 || r[3].Place != 0 {
		t.Errorf("the result is %+v", r[:4])
	}
}

func TestAPageThatIsTakenDownLeavesTheLog(t *testing.T) {
	p := newParty(t, 3, 1)
	p.finishBooks()
	p.take(p.try(1, "heart 1.1"))
	for _, c := range []struct {
		move engine.Move
		want error
	}{
		{engine.Move{Seat: 1, Text: "1.1"}, errNotYours},
		{engine.Move{Seat: engine.Spectator, Text: "1.1"}, errNotYours},
		{engine.Move{Seat: 0, Text: "1.2", Host: true}, errNoPage},
		{engine.Move{Seat: 0, Text: "1.1"}, nil},
		{engine.Move{Seat: engine.Spectator, Text: "1.1", Host: true}, nil},
	} {
		next, _, err := p.TakeDown(c.move)
		if !errors.Is(err, c.want) {
			t.Fatalf("%+v: %v", c.move, err)
		}
		if held := fmt.Sprint(next.Lines(0), next.State()); strings.Contains(held, "seat 0 step 1") != (err != nil) {
			t.Errorf("after %+v the game holds %s", c.move, held)
		}
		if !slices.Equal(next.Turns(), p.Turns()) || next.Result()[0].Score != 1 {
			t.Errorf("%+v changed the turns or the scores", c.move)
		}
	}
}

func TestAPhraseOfADeckThatIsTakenDownLeavesItsOfferToo(t *testing.T) {
	for _, own := range []string{"", "Aunt May asleep\nRex at the vet\nOur old car"} {
		p := &party{T: t, random: rand.New(rand.NewPCG(1, 1))}
		p.take(New().Start(engine.Setup{Options: engine.Options{"phrases": own}}))
		for seat := range engine.Seat(3) {
			p.take(p.Join(seat, 0, p.random))
		}
		offers := p.view(0).Offers
		p.take(p.try(0, "pick 2"))
		p.finishBooks()
		next, _, err := p.TakeDown(engine.Move{Seat: 0, Text: "1.1"})
		p.take(next, err)
		words := func(text string) string { return " " + strings.NewReplacer("|", " ", "\n", " ").Replace(text) + " " }
		var log string
		for _, line := range p.Lines(0) {
			log += words(line.Text)
		}
		for i, offer := range offers {
			if strings.Contains(log, words(cardOf(offer))) != (i != 1) {
				t.Errorf("offer %d is %q, and the log is %s", i+1, cardOf(offer), log)
			}
		}
	}
}

func TestTheDeck(t *testing.T) {
	if err := phrases.Check(400, LongestPhrase); err != nil {
		t.Error(err)
	}
	p, seen := newParty(t, 30, 1), map[string]bool{}
	for seat := range engine.Seat(30) {
		for _, offer := range p.view(seat).Offers {
			seen[offer.In("ru")] = true
		}
	}
	if len(seen) != 90 {
		t.Errorf("thirty players were offered %d phrases", len(seen))
	}
}

// scramble changes a page that the viewer neither made, nor has before them, nor has been shown; or another's offers.
func scramble(match engine.Match, viewer engine.Seat, random *rand.Rand) []engine.Line {
	lines, view := match.Lines(0), match.View(viewer).(View)
	known := slices.Concat(view.Books...)
	if view.Before != nil {
		known = append(known, *view.Before)
	}
	for i, line := range lines {
		if match.Over() || line.Seat == viewer && viewer != engine.House || random.IntN(3) == 0 || slices.ContainsFunc(known, func(page Page) bool { return page.line == i }) {
			continue
		}
		switch fields := strings.Fields(line.Text); {
		case fields[0] == "draw":
			lines[i].Text = "draw 5 0 7 7"
		case fields[0] == "write", fields[0] == "pick":
			lines[i].Text = "write something else"
		case fields[0] == "offer" && (len(view.Offers) == 0 || !strings.Contains(line.Text, cardOf(view.Offers[0]))):
			lines[i].Text = "offer " + fields[1] + " this | that | other"
		}
	}
	return lines
}

func TestTheContract(t *testing.T) {
	checker := enginetest.Checker{
		Game: New(), Runs: 6, Scramble: scramble, Drafts: []string{"1 write a cat", "2 draw 0 1 10 10 5 5;12 2 3 3", "1 pick 2"},
		Options: []engine.Options{
			{"seats": "3"}, {"seats": "5", "clock": "60", "language": "ru"}, {"seats": "9", "pages": "4", "clock": "1", "phrases": "one\ntwo", "pace": "instant"},
		},
		Conserved: func(match engine.Match) error {
			s, hearts := match.State().(state), 0
			for _, page := range slices.Concat(s.album...) {
				hearts += len(page.Hearts)
			}
			for _, p := range s.players {
				hearts -= p.hearts
			}
			if hearts != 0 {
				return fmt.Errorf("the pages have %d hearts more than their authors", hearts)
			}
			return checkBooks(s.album)
		},
		Extra: func(match engine.Match, _ engine.Seat, random *rand.Rand) string {
			if random.IntN(40) == 0 {
				return "end"
			}
			return "skip " + match.View(0).(View).Key
		},
	}
	if err := checker.Check(); err != nil {
		t.Fatal(err)
	}
	checker.Options, checker.Runs = []engine.Options{{"seats": "30"}}, 1
	if err := checker.Check(); err != nil {
		t.Fatal(err)
	}
}
