package quips

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlor/engine"
	"parlor/engine/enginetest"
	"parlor/engine/party"
)

// table is a game whose first round has been dealt.
type table struct {
	*testing.T
	engine.Match
	random *rand.Rand
	now    time.Duration
}

func newTable(t *testing.T, players int, options engine.Options) *table {
	g := &table{T: t, random: rand.New(rand.NewPCG(uint64(players), 1))}
	g.take(New().Start(engine.Setup{Options: options}))
	for seat := range engine.Seat(players) {
		g.take(g.Join(seat, 0, g.random))
	}
	g.skip()
	return g
}

func (g *table) take(next engine.Match, err error) {
	g.Helper()
	if err != nil {
		g.Fatal(err)
	}
	g.Match = next
}

func (g *table) view(seat engine.Seat) View { return g.View(seat).(View) }

func (g *table) try(seat engine.Seat, move string) (engine.Match, error) {
	return g.Play(engine.Move{Seat: seat, Text: move, Host: seat == 0, At: g.now}, g.random)
}

func (g *table) skip() { g.take(g.try(0, "skip "+g.view(0).Key)) }

// writeAll has each writer give "by SEAT", or what the map has for the seat.
func (g *table) writeAll(moves map[engine.Seat]string) {
	for g.view(0).Phase == party.Writing {
		seat := g.Turns()[0].Seat
		move, special := moves[seat]
		if !special {
			move = fmt.Sprint("write by ", seat)
		}
		g.take(g.try(seat, move))
	}
}

// vote has the awaited, in order, send these numbers; 0 passes.
func (g *table) vote(numbers ...int) {
	for _, number := range numbers {
		move := "vote " + strconv.Itoa(number)
		if number == 0 {
			move = "pass"
		}
		g.take(g.try(g.Turns()[0].Seat, move))
	}
}

func TestEveryoneGetsTwoPromptsEachSharedWithOneOther(t *testing.T) {
	for players := 3; players <= 30; players++ {
		g, sharing := newTable(t, players, nil), map[string][]engine.Seat{}
		for seat := range engine.Seat(players) {
			tasks := g.view(seat).Tasks
			if len(tasks) != 2 || tasks[0].Prompt.In("ru") == tasks[0].Prompt.In("en") {
				t.Fatalf("of %d, seat %d has %+v", players, seat, tasks)
			}
			for _, task := range tasks {
				sharing[task.Prompt.ID] = append(sharing[task.Prompt.ID], seat)
			}
		}
		pairs := map[string]bool{}
		for prompt, seats := range sharing {
			if len(seats) != 2 || seats[0] == seats[1] || pairs[fmt.Sprint(seats)] {
				t.Errorf("of %d, %s went to %v", players, prompt, seats)
			}
			pairs[fmt.Sprint(seats)] = true
		}
	}
}

func TestPointsGoByTheShareOfVotes(t *testing.T) {
	g := newTable(t, 5, nil)
	g.writeAll(nil)
	for _, c := range []struct {
		votes []int
		want  string
	}{
		{[]int{1, 1, 2}, "67 33 false"}, {[]int{1, 1, 1}, "100 0 true"}, {[]int{2, 0, 1}, "50 50 false"},
		{[]int{0, 0, 1}, "100 0 false"}, {[]int{0, 0, 0}, "0 0 false"},
	} {
		before := g.Result().Scores()
		g.vote(c.votes...)
		shown := g.view(engine.Spectator).Revealed
		if got := fmt.Sprint(shown[0].Points, shown[1].Points, shown[0].Sweep); got != c.want || !slices.Equal(before, g.Result().Scores()) {
			t.Errorf("%v: got %s, with the scores %v", c.votes, got, g.Result().Scores())
		}
		g.skip()
		for _, r := range shown {
			if author := r.Authors[0]; r.Text != fmt.Sprint("by ", author) || g.Result()[author].Score != before[author]+int64(r.Points) {
				t.Errorf("%+v took the scores from %v to %v", r, before, g.Result().Scores())
			}
		}
	}
	if view := g.view(0); view.Phase != party.Scoring || len(view.Past) != 4 {
		t.Errorf("the round ends as %+v", view)
	}
}

func TestMissingAndEqualAnswers(t *testing.T) {
	for want, moves := range map[string]map[engine.Seat]string{
		"[[50 2] [50 2] [50 2]]":        {0: "write Snap!", 1: "write snap!", 2: "write  SNAP!"},
		"[[0 0] [0 0] [100 1] [100 1]]": {1: "pass", 2: "pass"},
		"[]":                            {0: "pass", 1: "pass", 2: "pass"},
	} {
		g := newTable(t, 3, nil)
		g.writeAll(moves)
		var told [][]int
		for view := g.view(0); view.Phase != party.Scoring; view = g.view(0) {
			if view.Phase == party.Voting {
				g.vote(slices.Index(view.Answers, "by 0") + 1)
			}
			for _, r := range g.view(0).Revealed {
				told = append(told, []int{r.Points, len(r.Authors)})
			}
			g.skip()
		}
		if slices.SortFunc(told, slices.Compare); fmt.Sprint(told) != want {
			t.Errorf("%v: the points and authors are %v", moves, told)
		}
	}
}

func TestTheLastRoundGivesEveryAnswerTheSameChance(t *testing.T) {
	for _, players := range []int{3, 8, 9, 30} {
		g := newTable(t, players, engine.Options{"rounds": "1"})
		g.writeAll(nil)
		offered := map[int]int{}
		for seat := range engine.Seat(players) {
			view := g.view(seat)
			if len(view.Ballot) != min(players-1, 7) || slices.Contains(view.Ballot, slices.Index(view.Answers, view.Answer)+1) {
				t.Fatalf("of %d, seat %d has %+v", players, seat, view)
			}
			for _, number := range view.Ballot {
				offered[number]++
			}
			g.vote(view.Ballot[0])
		}
		for number := 1; number <= players; number++ {
			if fair := min(players-1, 7); offered[number] < fair-1 || offered[number] > fair+1 {
				t.Errorf("of %d, answer %d is on %d ballots", players, number, offered[number])
			}
		}
		var points []int
		for ; g.view(0).Phase == party.Revealing; g.skip() {
			points = append(points, g.view(0).Revealed[0].Points)
		}
		if !slices.IsSorted(points) || len(points) > mostStaged || slices.Max(g.Result().Scores()) != LastPoints || points[len(points)-1] != LastPoints {
			t.Errorf("of %d, the reveal went %v, and the scores are %v", players, points, g.Result().Scores())
		}
	}
}

func TestComingAndGoing(t *testing.T) {
	g := newTable(t, 3, engine.Options{"rounds": "2"})
	g.take(g.Join(3, 0, g.random))
	g.take(g.try(2, "write one"))
	g.take(g.try(2, "write two"))
	g.take(g.Leave(2, 0, g.random))
	if _, awaited := g.Turn(3); awaited {
		t.Error("a latecomer writes without a partner")
	}
	g.writeAll(nil)
	g.take(g.Join(4, 0, g.random))
	for g.view(0).Phase != party.Scoring {
		if len(g.view(3).Ballot) != 2 || len(g.view(4).Ballot) != 2 || !g.Seated(2) {
			t.Fatalf("the latecomers do not vote, or the leaver's seat is free: %+v", g.view(3))
		}
		for g.view(0).Phase == party.Voting {
			g.vote(1 + slices.IndexFunc(g.view(0).Answers, func(answer string) bool { return !strings.HasPrefix(answer, "by") }))
		}
		g.skip()
	}
	g.skip()
	g.skip()
	line, _ := g.Rejoin(5, engine.Stay{Seat: 2}, 0)
	g.take(g.Advance(line, g.random))
	if view := g.view(5); g.Seated(2) || view.Players[5].Score != 2*PairPoints || view.Task() != 1 || len(g.Turns()) != 5 {
		t.Errorf("the leaver came back to %+v", view)
	}
}

func TestADraftIsHandedInOnlyForItsOwnPrompt(t *testing.T) {
	g := newTable(t, 3, engine.Options{"clock": "45"})
	const draft = "1 Half an\nidea"
	if kept := g.Game().Revise(g.view(0), draft); kept != draft {
		t.Errorf("the draft became %q", kept)
	}
	for _, due := range []time.Duration{45 * time.Second, 90 * time.Second} {
		late, _ := g.Turn(0)
		g.take(g.TimeOut(late.Await, draft, late.Deadline, g.random))
		if kept := g.Game().Revise(g.view(0), draft); kept != "" || late.Deadline != due {
			t.Errorf("after %v the draft is %q", late.Deadline, kept)
		}
	}
	if tasks := g.view(0).Tasks; tasks[0].Answer != "Half an idea" || tasks[1].Answer != "" || !tasks[1].Done {
		t.Errorf("handed in: %+v", tasks)
	}
}

// lasts plays a game in which people take 20 to 50 s for an answer, 4 to 10 s for a pair and
// 10 to 25 s for the last vote. Those in the first seats never move.
func (g *table) lasts(asleep engine.Seat) time.Duration {
	due := map[string]time.Duration{}
	for !g.Over() {
		when := func(turn engine.Turn) (at time.Duration, late bool) {
			name, view := fmt.Sprint(turn.Seat, turn.Key), g.view(engine.Spectator)
			if due[name] == 0 {
				least, most := 4, 10
				if view.Phase == party.Writing {
					least, most = 20, 50
				} else if view.Pair == 0 {
					least, most = 10, 25
				}
				due[name] = g.now + time.Duration(least+g.random.IntN(most-least+1))*time.Second
				if turn.Kind == engine.Timer || turn.Seat < asleep {
					due[name] = 24 * time.Hour
				}
			}
			if turn.Timed() && turn.Deadline < due[name] {
				return turn.Deadline, true
			}
			return due[name], false
		}
		next := slices.MinFunc(g.Turns(), func(a, b engine.Turn) int {
			first, _ := when(a)
			second, _ := when(b)
			return int(first - second)
		})
		var late bool
		if g.now, late = when(next); late {
			g.take(g.TimeOut(next.Await, "", g.now, g.random))
		} else {
			g.take(g.try(next.Seat, g.Game().Bot(g.Context(), g.view(next.Seat), engine.Easy, g.random)))
		}
	}
	return g.now
}

func TestALargeGroupEndsInAboutFifteenMinutesThoughSomeNeverMove(t *testing.T) {
	for players, asleep := range map[int]engine.Seat{8: 1, 14: 2, 15: 2, 16: 2, 30: 4} {
		length := newTable(t, players, nil).lasts(asleep)
		if t.Log(players, length); length > 16*time.Minute {
			t.Errorf("%d players took %v", players, length)
		}
	}
}

func TestNobodyIsHurriedInASmallGroupOrWithoutTheOption(t *testing.T) {
	for players, options := range map[int]engine.Options{4: nil, 12: {"hurry": "false"}, 13: {"pace": "instant"}} {
		g := newTable(t, players, options)
		for len(g.Turns()) > 1 {
			g.take(g.try(g.Turns()[0].Seat, "write so"))
		}
		if g.Turns()[0].Timed() {
			t.Errorf("the last of %d is hurried with %v", players, options)
		}
	}
}

func TestRefusals(t *testing.T) {
	g := newTable(t, 3, nil)
	refuses := func(seat engine.Seat, move string, want error) {
		t.Helper()
		if _, err := g.try(seat, move); !errors.Is(err, want) {
			t.Errorf("%.20q: got %v", move, err)
		}
	}
	refuses(1, "write \u200b\u202e", referee.Blank)
	refuses(1, "write "+strings.Repeat("я", LongestAnswer+1), referee.Long)
	refuses(1, "vote 1", referee.WriteNow)
	refuses(1, "end", engine.ErrHostOnly)
	refuses(0, "skip 0.gather.0", referee.MovedOn)
	g.writeAll(map[engine.Seat]string{0: "write a | b 🎉"})
	voter := g.Turns()[0].Seat
	refuses(voter, "vote 3", referee.NotOffered)
	refuses(voter, "write more", referee.VoteNow)
	refuses((voter+1)%3, "vote 1", engine.ErrNotYourTurn)
}

func TestTheDecks(t *testing.T) {
	if err := errors.Join(prompts.Check(300, longestPrompt), stockAnswers.Check(40, LongestAnswer)); err != nil {
		t.Error(err)
	}
	g := newTable(t, 3, engine.Options{"prompts": "Mine\nMine too"})
	if dealt := g.Game().Dealt(g.Lines(0)[g.Len()-1]); len(dealt) != 3 || !slices.Contains(dealt, "Mine") || !slices.Contains(dealt, "Mine too") {
		t.Errorf("dealt: %q", dealt)
	}
}

func TestSelfPlay(t *testing.T) {
	checker := enginetest.Checker{
		Game: New(), Runs: 2, Drafts: []string{"1 a goose", "2 another"},
		Options: []engine.Options{{"seats": "3"}, {"seats": "4", "clock": "30", "prompts": "Mine", "language": "fr"}, {"seats": "10", "rounds": "2", "language": "ru"}},
		Conserved: func(match engine.Match) error {
			for _, p := range match.State().(state).Players {
				if p.Score < p.Gain || p.Score > p.Tally.pairs*PairPoints+LastPoints || p.Tally.votes > p.Tally.offered {
					return fmt.Errorf("points came from nowhere: %+v", p)
				}
			}
			return nil
		},
		Extra: func(match engine.Match, _ engine.Seat, random *rand.Rand) string {
			return []string{"write snap", "write Snap", "pass", "skip " + match.State().(state).Key()}[random.IntN(7)/2]
		},
		Scramble: scramble,
	}
	if err := checker.Check(); err != nil {
		t.Fatal(err)
	}
}

// scramble gives every other seat a different answer wherever the votes are not yet in,
// and a different vote and ballot.
func scramble(match engine.Match, viewer engine.Seat, random *rand.Rand) []engine.Line {
	s, lines := match.State().(state), match.Lines(0)
	first, ok := map[party.Phase]int{party.Writing: 0, party.Voting: s.at(), party.Revealing: s.at() + 1}[s.Phase]
	if !ok {
		return nil
	}
	moves := []string{"pass", "write something else"}
	for _, answer := range s.Answers {
		moves = append(moves, "write "+answer)
	}
	for _, c := range s.contests[first:] {
		for _, e := range c.entries {
			if e.seat != viewer && e.line > 0 {
				lines[e.line-1].Text = moves[random.IntN(len(moves))]
			}
		}
	}
	if s.Phase == party.Writing && !s.lastRound() {
		// Two others change places in the ring.
		a, b := strconv.Itoa(random.IntN(len(s.Players))), strconv.Itoa(random.IntN(len(s.Players)))
		if own := strconv.Itoa(int(viewer)); a != own && b != own {
			swap := strings.NewReplacer(" "+a+"+", " "+b+"+", " "+b+"+", " "+a+"+")
			swapSecond := strings.NewReplacer("+"+a+" ", "+"+b+" ", "+"+b+" ", "+"+a+" ")
			lines[s.SecretFrom].Text = swapSecond.Replace(swap.Replace(lines[s.SecretFrom].Text))
		}
	}
	for i := s.SecretFrom; i < len(lines) && s.Phase == party.Voting; i++ {
		if words := strings.Fields(lines[i].Text); words[0] == "ballot" && words[1] != strconv.Itoa(int(viewer)) {
			lines[i].Text = "ballot " + words[1] + " 1 2"
		} else if words[0] == "vote" && lines[i].Seat != viewer {
			lines[i].Text = "pass"
		}
	}
	return lines
}
