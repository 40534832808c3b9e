package bluff

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/engine/enginetest"
	"parlor/engine/internal/stage"
)

// table is a game whose first word is "zarf".
type table struct {
	*testing.T
	engine.Match
	random *rand.Rand
}

func newParty(t *testing.T, players int, seed uint64) *table {
	p := &table{T: t, random: rand.New(rand.NewPCG(seed, 1))}
	p.take(New().Start(engine.Setup{Options: engine.Options{"words": "zarf\ta cup-holder", "clock": "60"}}))
	for seat := range engine.Seat(players) {
		p.take(p.Join(seat, 0, p.random))
	}
	return p
}

func (p *table) take(next engine.Match, err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
	p.Match = next
}

func (p *table) view(seat engine.Seat) View { return p.View(seat).(View) }

func (p *table) try(seat engine.Seat, move string) (engine.Match, error) {
	return p.Play(engine.Move{Seat: seat, Text: move, Host: seat == 0}, p.random)
}

func (p *table) write(answers ...string) {
	p.Helper()
	for seat, answer := range answers {
		p.take(p.try(engine.Seat(seat), "write "+answer))
	}
}

func (p *table) ballotFor(answer string) string {
	return "vote " + strconv.Itoa(slices.Index(p.view(0).Answers, answer)+1)
}

func (p *table) vote(answers ...string) {
	p.Helper()
	for seat, answer := range answers {
		p.take(p.try(engine.Seat(seat), p.ballotFor(answer)))
	}
}

func (p *table) skip() { p.take(p.try(0, "skip "+p.view(0).Key)) }

func TestARound(t *testing.T) {
	p := newParty(t, 5, 1)
	p.write("A Persian goat!", "a  persian GOAT", "A sneeze 🤧", "a cup-holder", "an unloved bluff")
	if answers := p.view(engine.Spectator).Answers; len(answers) != 4 {
		t.Fatalf("equal answers did not merge: %q", answers)
	}
	for _, seat := range []engine.Seat{0, 1, 3} {
		if _, err := p.try(seat, p.ballotFor(p.view(seat).Answer)); !errors.Is(err, referee.Own) {
			t.Errorf("seat %d voted for its own answer: %v", seat, err)
		}
	}
	p.vote("a cup-holder", "a sneeze", "a persian goat", "a persian goat", "a persian goat")

	var told []string
	for p.view(0).Phase == Revealing {
		shown := p.view(engine.Spectator).Revealed
		newest := shown[len(shown)-1]
		told = append(told, fmt.Sprint(newest.Text, newest.Genuine, newest.Authors, newest.Voters))
		if scores := p.Result().Scores(); slices.Max(scores) > 0 {
			t.Errorf("the scores %v run ahead of the reveal", scores)
		}
		p.skip()
	}
	if want := []string{"a sneezefalse [2] [1]", "a persian goatfalse [0 1] [2 3 4]", "a cup-holdertrue [3] [0]"}; !slices.Equal(told, want) {
		t.Errorf("the reveal went %q", told)
	}
	if scores := p.Result().Scores()[:5]; !slices.Equal(scores, []int64{5, 3, 1, 2, 0}) {
		t.Errorf("the scores are %v", scores)
	}
	if last := p.view(0).Revealed[3]; last.Text != "an unloved bluff" {
		t.Errorf("the bluff that fooled nobody is %+v", last)
	}
}

func TestHeartsGoToTheAuthorsAndEarnNoPoints(t *testing.T) {
	p := newParty(t, 3, 1)
	heart := func(verb, answer string) string { return verb + " 1" + strings.TrimPrefix(p.ballotFor(answer), "vote") }
	if _, err := p.try(1, "heart 1 1"); !errors.Is(err, referee.MovedOn) {
		t.Errorf("a heart before the answers: %v", err)
	}
	p.write("one", "two", "three")
	if _, err := p.try(0, heart("heart", "one")); !errors.Is(err, errOwnHeart) {
		t.Errorf("a heart for one's own answer: %v", err)
	}
	for _, move := range []string{heart("heart", "one"), heart("heart", "one"), heart("heart", "three"), heart("unheart", "three"), heart("heart", "a cup-holder")} {
		p.take(p.try(1, move))
	}
	late := heart("heart", "one")
	p.vote("a cup-holder", "a cup-holder", "one")
	p.take(p.try(2, late))
	if shown := p.view(engine.Spectator).Revealed[0]; shown.Hearts != 2 {
		t.Errorf("the reveal shows %+v", shown)
	}
	for p.view(0).Round == 1 {
		p.skip()
	}
	players := p.view(0).Players
	if got := fmt.Sprint(players[0].Hearts, players[1].Hearts, players[2].Hearts, p.Result().Scores()[:3]); got != "2 0 0 [3 2 0]" {
		t.Errorf("hearts and scores are %s", got)
	}
	p.write("one", "two", "three")
	if _, err := p.try(2, late); !errors.Is(err, referee.MovedOn) {
		t.Errorf("a heart from the last word: %v", err)
	}
}

func TestACrowdsBallotsHoldTheTruthAndSpreadTheBluffs(t *testing.T) {
	for players := 3; players <= 30; players++ {
		p := newParty(t, players, uint64(players))
		for seat := range engine.Seat(players) {
			p.take(p.try(seat, fmt.Sprint("write bluff ", seat)))
		}
		offered := map[string]int{}
		for seat := range engine.Seat(players) {
			view := p.view(seat)
			for _, number := range view.Ballot {
				offered[view.Answers[number-1]]++
			}
			if own := slices.Index(view.Answers, view.Answer) + 1; len(view.Ballot) != min(players, 7) || slices.Contains(view.Ballot, own) {
				t.Fatalf("of %d, seat %d wrote %d and has the ballot %v", players, seat, own, view.Ballot)
			}
		}
		for answer, count := range offered {
			fair := min(players-1, 6)
			if answer == "a cup-holder" && count != players || answer != "a cup-holder" && (count < fair-1 || count > fair+1) {
				t.Errorf("of %d, %q is on %d ballots", players, answer, count)
			}
		}
	}
}

func TestAnAnswersNumberTellsNothing(t *testing.T) {
	const games = 2000
	places := map[string]int{}
	for seed := range uint64(games) {
		p := newParty(t, 3, seed)
		p.write("first", "second", "third")
		for number, answer := range p.view(engine.Spectator).Answers {
			places[fmt.Sprint(answer, number)]++
		}
	}
	for place, count := range places {
		if len(places) != 16 || count < games/4-80 || count > games/4+80 {
			t.Errorf("%s came up %d times in %d", place, count, games)
		}
	}
}

func TestComingAndGoing(t *testing.T) {
	p := newParty(t, 3, 1)
	p.take(p.Join(3, 0, p.random))
	p.write("one", "two", "three", "four")
	p.take(p.Join(4, 0, p.random))
	if _, awaited := p.Turn(4); awaited {
		t.Error("a newcomer votes in a round that they did not write for")
	}
	p.take(p.Leave(3, 0, p.random))
	p.vote("four", "four", "four")
	if !p.Seated(3) || p.view(0).Phase != Revealing {
		t.Error("the round did not go on to name the author who left")
	}
	for p.view(0).Round == 1 {
		p.skip()
	}
	if _, awaited := p.Turn(4); !awaited || p.Seated(3) {
		t.Error("the seats did not change between the rounds")
	}
}

func TestALateWriterHandsInTheirDraft(t *testing.T) {
	p := newParty(t, 3, 1)
	for seat, draft := range []string{"Half an\nidea", "", "?!"} {
		late, _ := p.Turn(engine.Seat(seat))
		p.take(p.TimeOut(late.Await, draft, late.Deadline, p.random))
	}
	if answers := p.view(1).Answers; len(answers) != stage.FewestAnswers || !slices.Contains(answers, "half an idea") {
		t.Errorf("the answers are %q", answers)
	}
}

func TestTheHostEndsTheGameWithTheWordsWhoseVotesAreIn(t *testing.T) {
	for steps, want := range []string{"[0 0 0] 0", "[0 0 0] 0", "[3 0 2] 1", "[3 0 2] 1", "[3 0 2] 1", "[3 0 2] 1"} {
		p := newParty(t, 3, 1)
		for _, step := range []func(){
			func() { p.write("one", "two", "three") }, func() { p.vote("a cup-holder", "one", "a cup-holder") }, p.skip, p.skip, p.skip,
		}[:steps] {
			step()
		}
		p.take(p.try(0, "end"))
		if got := fmt.Sprint(p.Result().Scores()[:3], p.Result()[0].Place); got != want || !p.Over() {
			t.Errorf("after %d steps: got %s, want %s", steps, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	p := newParty(t, 3, 1)
	for _, c := range []struct {
		seat engine.Seat
		move string
		want error
	}{
		{1, "write 🙂!", referee.Blank}, {1, "write " + strings.Repeat("я", LongestAnswer+1), referee.Long}, {1, "vote 1", referee.WriteNow},
		{1, "skip " + p.view(1).Key, engine.ErrHostOnly}, {1, "end", engine.ErrHostOnly}, {0, "skip 0.gather.0", referee.MovedOn},
		{5, "write x", engine.ErrNotYourTurn},
	} {
		if _, err := p.try(c.seat, c.move); !errors.Is(err, c.want) {
			t.Errorf("%.20q: got %v", c.move, err)
		}
	}
}

func TestPastedLists(t *testing.T) {
	const want = "zarf\ta cup holder with no handle\nlych-gate\ta roofed gate"
	for _, list := range []string{
		"zarf: a cup holder, with no handle\nlych-gate: a roofed gate",
		"\uFEFF# Mine\r\n\r\nZARF\tA cup holder: with no handle.\r\n\t\r\nLych-gate\tA roofed gate\r\nzarf\tagain\r\n",
		"```csv\nMy words,\n,\nzarf,\"a cup holder:\twith no handle\"\nlych-gate,a roofed\tgate\n```",
		"My words\nMeaning, Word, By\na cup holder: with no handle, zarf, Ann\na roofed gate, lych-gate, Bo",
		"1. zarf = a cup holder, with no handle\n2. lych-gate = a roofed gate",
		"zarf — a cup holder; with no handle\rlych-gate - a roofed gate",
		"\"#zarf\",\"a cup holder, with no handle\"\n,\nlych-gate;a roofed gate",
	} {
		// What is stored reads as itself, since a form may send it again.
		for range 2 {
			options, err := New().ParseOptions(map[string]string{"words": list})
			if list = options["words"]; err != nil || list != want {
				t.Errorf("got %q, %v", list, err)
			}
		}
	}
	for list, line := range map[string]string{"a: b\r\n\r\nzarf": "Line 3", "zarf: ?": "Line 1", "a: b\nc: " + strings.Repeat("d", 121): "Line 2"} {
		if _, err := New().ParseOptions(map[string]string{"words": list}); err == nil || !strings.Contains(err.Error(), line) {
			t.Errorf("%.20q: got %v", list, err)
		}
	}
}

func TestAStoredListLoadsThoughTheReaderWouldRefuseIt(t *testing.T) {
	list := strings.Repeat("w", longestWord+1) + "\t?"
	if _, err := readList(list); err == nil {
		t.Fatal("the reader took the list")
	}
	if _, err := New().Replay(engine.Setup{Options: engine.Options{"words": list}}, nil); err != nil {
		t.Error(err)
	}
}

func TestTheBanks(t *testing.T) {
	for file, fewest := range map[string]int{englishFile: 300, russianFile: 150} {
		entries, err := readEntries(file)
		if err != nil || len(entries) < fewest || len(entries) != strings.Count(file, "\n")-1 {
			t.Errorf("%d entries, want %d different ones: %v", len(entries), fewest, err)
		}
		for _, e := range entries {
			if slices.Contains(strings.Fields(e.Truth), plain(e.Word)) {
				t.Errorf("%s is in its own definition", e.Word)
			}
		}
	}
}

func TestSelfPlay(t *testing.T) {
	checker := enginetest.Checker{
		Game: New(), Runs: 2, Drafts: []string{"a kind of hat"},
		Options: []engine.Options{{"seats": "3", "rounds": "2"}, {"seats": "10", "rounds": "2", "language": "ru", "clock": "30", "words": "a\tb"}},
		Conserved: func(match engine.Match) error {
			for _, p := range match.State().(state).Players {
				if p.Score != truthPoints*p.Tally.truths+p.Tally.fooled {
					return fmt.Errorf("points came from nowhere: %+v", p)
				}
			}
			return nil
		},
		Scramble: scramble,
		Extra: func(match engine.Match, _ engine.Seat, random *rand.Rand) string {
			return fmt.Sprint("heart ", match.State().(state).Round, " ", random.IntN(5))
		},
	}
	if err := checker.Check(); err != nil {
		t.Fatal(err)
	}
}

// scramble makes another of the round's answers the truth, and gives every
// other seat a different answer, vote and ballot.
func scramble(match engine.Match, viewer engine.Seat, random *rand.Rand) []engine.Line {
	s := match.State().(state)
	if s.Phase != Writing && s.Phase != Voting {
		return nil
	}
	answers := append([]string{"something else"}, s.Answers...)
	lines := match.Lines(0)
	for i := s.SecretFrom; i < len(lines); i++ {
		verb, rest, _ := strings.Cut(lines[i].Text, " ")
		voter, _, _ := strings.Cut(rest, " ")
		switch {
		case verb == "word":
			lines[i].Text = "word " + s.word + bar + answers[random.IntN(len(answers))]
		case verb == "ballot" && voter != strconv.Itoa(int(viewer)):
			lines[i].Text = "ballot " + voter + " 1 2"
		case lines[i].Seat == viewer:
		case verb == "write":
			lines[i].Text = "write " + answers[random.IntN(len(answers))]
		case verb == "vote":
			lines[i].Text = "pass"
		case verb == "heart":
			lines[i].Text = "heart 1"
		}
	}
	return lines
}

func TestARefusedMoveTellsTheLastVoterNothing(t *testing.T) {
	p := newParty(t, 3, 1)
	p.write("a hat", "a boat", "a dance")
	p.take(p.try(1, p.ballotFor("a hat")))
	p.take(p.try(2, p.ballotFor("a hat")))
	for _, rest := range []string{"nonsense", "skip 1.reveal.1\nskip 1.reveal.2\nskip 1.score.2\nnonsense", "skip 1.reveal.1\nskip 1.reveal.2\nskip 1.reveal.3\nnonsense"} {
		_, ofTruth := p.try(0, p.ballotFor(p.State().(state).truth)+"\n"+rest)
		_, ofBluff := p.try(0, p.ballotFor("a boat")+"\n"+rest)
		if refusal, ok := errors.AsType[*engine.Error](ofTruth); !ok || !errors.Is(ofBluff, refusal) || errors.Is(ofTruth, referee.NotOffered) {
			t.Errorf("%q is refused after the truth with “%v”, and after a bluff with “%v”", rest, ofTruth, ofBluff)
		}
	}
}
