package signals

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

func gather(t *testing.T, setup engine.Setup, players int, seed uint64) *party {
	p := &party{T: t, random: rand.New(rand.NewPCG(seed, 1))}
	p.take(New().Start(setup))
	for seat := range engine.Seat(players) {
		p.take(p.Join(seat, 0, p.random))
	}
	return p
}

func dealt(t *testing.T, options engine.Options, players int, seed uint64) *party {
	p := gather(t, engine.Setup{Options: options}, players, seed)
	p.waitFor(Signalling)
	return p
}

func (p *party) take(next engine.Match, err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
	p.Match = next
}

func (p *party) state() state { return p.State().(state) }

func (p *party) view(seat engine.Seat) View { return p.View(seat).(View) }

func (p *party) timeOut(at time.Duration) {
	p.Helper()
	p.take(p.TimeOut(p.Turns()[0].Await, "", at, p.random))
}

func (p *party) waitFor(phase Phase) {
	p.Helper()
	for p.state().phase != phase {
		p.timeOut(0)
	}
}

func (p *party) try(seat engine.Seat, move string) (engine.Match, error) {
	return p.Play(engine.Move{Seat: seat, Text: move}, p.random)
}

// play has whoever is awaited first make each move.
func (p *party) play(moves ...string) {
	p.Helper()
	for _, move := range moves {
		p.take(p.try(p.Turns()[0].Seat, move))
	}
}

// find turns a card with each sign.
func (p *party) find(signs ...Sign) {
	p.Helper()
	for _, sign := range signs {
		s, i := p.state(), 0
		for s.key[i] != sign || s.turned[i] != "" {
			i++
		}
		p.play(fmt.Sprint("turn ", i+1))
	}
}

// knowsKey looks at all that a viewer gets.
func (p *party) knowsKey(viewer engine.Seat) bool {
	return slices.ContainsFunc(p.view(viewer).Cards, func(c Card) bool { return !c.Turned && c.Sign != "" }) ||
		slices.ContainsFunc(p.Record(viewer, nil).Lines, func(l engine.Line) bool { return strings.Contains(l.Text, " storm") })
}

// scramble swaps the signs of two cards that have not been turned.
func scramble(match engine.Match, viewer engine.Seat, random *rand.Rand) []engine.Line {
	s, lines := match.State().(state), match.Lines(0)
	a, b := random.IntN(Cards), random.IntN(Cards)
	signals := viewer != engine.Spectator && s.players[viewer].saw && !s.players[viewer].standIn
	if !s.playing() || signals || s.turned[a] != "" || s.turned[b] != "" {
		return nil
	}
	for i, line := range lines {
		if fields := strings.Fields(line.Text); fields[0] == "key" {
			fields[2+a], fields[2+b] = fields[2+b], fields[2+a]
			lines[i].Text = strings.Join(fields, " ")
		}
	}
	return lines
}

func extra(match engine.Match, _ engine.Seat, random *rand.Rand) string {
	step := match.State().(state).stepKey()
	moves := []string{"team sun", "team moon", "signal", "back", "point", fmt.Sprint("point ", random.IntN(27)), "replace " + step, "next " + step, "shuffle " + step}
	return moves[random.IntN(len(moves))]
}

func TestTheContract(t *testing.T) {
	checker := enginetest.Checker{
		Game: New(), Runs: 6, Scramble: scramble, Extra: extra, Drafts: []string{"1 2 sea"},
		Options: []engine.Options{{"seats": "4"}, {"seats": "7", "teams": "chosen", "clock": "60", "language": "ru"}, {"seats": "30", "cards": "Aunt May\nkey", "pace": "instant"}},
	}
	if err := checker.Check(); err != nil {
		t.Fatal(err)
	}
}

func TestTheDecks(t *testing.T) {
	if err := errors.Join(stock.Check(400, longestCard), themes.Check(50, LongestClue)); err != nil {
		t.Error(err)
	}
	for _, card := range stock.Cards() {
		if len(themesOf()[card]) == 0 {
			t.Errorf("no bot can signal %s", card)
		}
	}
}

func TestTheKeyHasNineEightSevenAndOne(t *testing.T) {
	starters := map[Sign]bool{}
	for seed := range uint64(10) {
		s, counts := dealt(t, nil, 4, seed).state(), map[Sign]int{}
		for _, sign := range s.key {
			counts[sign]++
		}
		if starters[s.team] = true; counts[s.team] != 9 || counts[s.team.Rival()] != 8 || counts[Fog] != 7 || counts[Storm] != 1 {
			t.Errorf("%s starts with %v", s.team, counts)
		}
	}
	if len(starters) != 2 {
		t.Errorf("only %v ever starts", starters)
	}
}

func TestATurn(t *testing.T) {
	first := dealt(t, nil, 5, 1).state().team
	second := first.Rival()
	for name, c := range map[string]struct {
		count        int
		found        []Sign
		team, winner Sign
	}{
		"goes on for one more": {2, []Sign{first, first}, first, ""},
		"but no further":       {2, []Sign{first, first, first}, second, ""},
		"stops in the fog":     {3, []Sign{first, Fog}, second, ""},
		"and at a rival's":     {3, []Sign{second}, second, ""},
		"loses in the storm":   {3, []Sign{first, Storm}, "", second},
		"wins with all nine":   {8, slices.Repeat([]Sign{first}, 9), "", first},
	} {
		p := dealt(t, nil, 5, 1)
		p.play(fmt.Sprint("clue hunch ", c.count))
		p.find(c.found...)
		if view := p.view(0); view.Team != c.team || view.Winner != c.winner || p.Over() != (c.winner != "") {
			t.Errorf("%s: it is the turn of %q, and %q has won", name, view.Team, view.Winner)
		}
		for seat, standing := range p.Result() {
			if player := p.view(0).Players[seat]; p.Over() && (standing.Place == 1) != (player.Team == c.winner) || player.Seated != (standing.Side > 0) {
				t.Errorf("%s: %+v stands at %+v", name, player, standing)
			}
		}
	}
}

func TestTurningTheRivalsLastCardLoses(t *testing.T) {
	p := dealt(t, nil, 4, 1)
	second := p.state().team.Rival()
	p.play("pass", "clue hunch 6")
	p.find(slices.Repeat([]Sign{second}, 7)...)
	p.play("clue hunch 1")
	if p.find(second); p.view(0).Winner != second {
		t.Errorf("the game stands at %+v", p.view(0))
	}
}

func TestClues(t *testing.T) {
	p := dealt(t, engine.Options{"cards": "Ёлка\nIce cream\nCafé\nkey"}, 4, 1)
	refused := map[string]error{
		"елка 1": errOnTable, "ICE 1": errOnTable, "ice-cream 2": errOnTable, "icecream 2": errOnTable, "cafe 1": errOnTable, "ｋｅｙ 1": errOnTable,
		"key-ring 1": errOnTable, "k\u200bey 1": errOnTable, "two words 1": errOneWord, "<b> 1": errOneWord, "2": errOneWord,
		strings.Repeat("a", 31) + " 1": errOneWord, "hunch": errCount, "hunch 0": errCount, "hunch 10": errCount,
		"two words 1 fr": errOneWord, "two more words": errCount, "hunch 1 xx": nil, "keyboard 9": nil, "кто-нибудь 1": nil, "o’clock-ish 1": nil, "007 1": nil,
	}
	for _, card := range p.state().cards {
		for language, text := range card.Texts {
			refused[strings.ToUpper(strings.Fields(text)[0])+" 2 "+language] = errOnTable
		}
		if card.Text == "Key" {
			t.Error("the host's word is on the table twice")
		}
	}
	for clue, want := range refused {
		if _, err := p.try(p.Turns()[0].Seat, "clue "+clue); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", clue, err, want)
		}
	}
}

func TestTeamsAreChosenAndEvenedOnlyAsNeeded(t *testing.T) {
	p := gather(t, engine.Setup{Options: engine.Options{"teams": "chosen"}}, 7, 1)
	p.play("team sun", "team sun", "team sun", "team sun", "team sun", "team sun", "team moon")
	p.waitFor(LiningUp)
	moon := p.state().members(Moon)
	if _, err := p.try(6, "team sun"); len(moon) != 2 || !errors.Is(err, errSmallTeam) {
		t.Fatalf("Moon has %v, and leaving it gives %v", moon, err)
	}
	for _, seat := range moon {
		if p.take(p.try(seat, "signal")); !p.view(0).Players[seat].Signaller || p.knowsKey(seat) {
			t.Errorf("seat %d offered, and is %+v", seat, p.view(0).Players[seat])
		}
	}
	p.waitFor(Signalling)
	p.take(p.Join(7, 0, p.random))
	if late := p.view(0).Players[7]; late.Team != Moon || p.knowsKey(7) {
		t.Errorf("the latecomer is %+v", late)
	}
}

func TestEverybodySignalsOnceBeforeAnyoneDoesTwice(t *testing.T) {
	setup, signalled := engine.Setup{}, map[engine.Seat]Sign{}
	for round := range uint64(4) {
		p := gather(t, setup, 8, round)
		p.waitFor(Signalling)
		for i, seat := range p.state().signallers {
			signalled[seat] = teams[i]
		}
		for seat, team := range signalled {
			if p.state().players[seat].team != team {
				t.Errorf("seat %d changed teams", seat)
			}
		}
		p.take(p.Direct("end", 0, p.random))
		setup, _ = p.Next()
	}
	if len(signalled) != 8 {
		t.Errorf("only %v signalled", signalled)
	}
}

func TestAnAbsentSignallerIsReplaced(t *testing.T) {
	for players, byTeammate := range map[int]bool{4: false, 6: true} {
		p := dealt(t, engine.Options{"clock": "120"}, players, 1)
		team, gone := p.state().team, p.Turns()[0].Seat
		if p.timeOut(20 * time.Second); p.Turns()[0].Seat != gone {
			t.Fatal("a phone that has only just locked loses its role")
		}
		p.timeOut(40 * time.Second)
		next := p.Turns()[0].Seat
		if s := p.state(); next == gone || s.team != team || !p.knowsKey(next) || (s.players[next].team == team) != byTeammate {
			t.Errorf("among %d, seat %d follows seat %d", players, next, gone)
		}
		if p.take(p.try(gone, "back")); (p.Turns()[0].Seat == gone) == byTeammate {
			t.Errorf("among %d, seat %d signals after the return", players, p.Turns()[0].Seat)
		}
		slow := p.Turns()[0]
		if p.timeOut(slow.Deadline); p.state().team == team || p.state().players[slow.Seat].away {
			t.Error("the clock did not just pass the turn")
		}
	}
}

func TestBotsLeaveTheGuessingToPeopleAndBeatChance(t *testing.T) {
	p := gather(t, engine.Setup{}, 6, 1)
	for seat := range engine.Seat(5) {
		p.take(p.Play(engine.Move{Seat: seat, Text: "bot", Bot: true}, p.random))
	}
	p.waitFor(Signalling)
	if guessers := p.state().guessers(p.state().players[5].team); !slices.Equal(guessers, []engine.Seat{5}) {
		t.Errorf("the person's team guesses with %v", guessers)
	}
	var totals []engine.Stat
	for seed := range uint64(20) {
		play := engine.SelfPlay{Levels: slices.Repeat([]engine.Level{engine.Medium}, 4), Random: rand.New(rand.NewPCG(seed, 1))}
		for match, err := range play.Play(t.Context(), New(), engine.Setup{Options: engine.Options{"seats": "4"}}) {
			p.take(match, err)
			for _, standing := range match.Result() {
				totals = engine.AddStats(totals, standing.Stats)
			}
		}
	}
	if right := totals[3]; 100*right.Value/right.Of < 80 {
		t.Errorf("bots guess %+v", right)
	}
}

// stir makes one thing happen that a real table could.
func (p *party) stir(standIns map[engine.Seat]bool) {
	seat := engine.Seat(p.random.IntN(9))
	back, left := p.Rejoin(seat, engine.Stay{}, 0)
	switch dice := p.random.IntN(9); {
	case dice == 0 && !p.Seated(seat):
		p.take(p.Join(seat, 0, p.random))
	case dice == 1 && left:
		p.take(p.Advance(back, p.random))
	case dice == 1 && p.Seated(seat):
		p.take(p.Leave(seat, 0, p.random))
		standIns[seat] = standIns[seat] && p.Seated(seat)
	case dice == 2 && p.Seated(seat):
		standIns[seat] = !standIns[seat]
		line, _ := p.Entrust(seat, standIns[seat], 0)
		p.take(p.Advance(line, p.random))
	case dice < 5:
		p.Match, _ = p.Play(engine.Move{Seat: seat, Text: extra(p.Match, seat, p.random), Host: true}, p.random)
	case len(p.Turns()) == 0:
	case dice < 7 || p.Turns()[0].Kind == engine.Timer:
		p.timeOut(0)
	default:
		p.play(p.Game().Legal(p.View(p.Turns()[0].Seat))[0])
	}
}

func TestWhoeverHasSeenTheKeyNeverGuessesWhateverHappens(t *testing.T) {
	replacements := 0
	for seed := range uint64(60) {
		p := gather(t, engine.Setup{Options: engine.Options{"seats": "9"}}, 4+int(seed%5), seed)
		saw, standIns := map[engine.Seat]bool{}, map[engine.Seat]bool{}
		for steps := 0; steps < 150 && !p.Over(); steps++ {
			for seat := engine.Spectator; seat < 9; seat++ {
				knows := p.knowsKey(seat)
				saw[seat] = saw[seat] || knows
				_, awaited := p.Turn(seat)
				if knows && (seat == engine.Spectator || standIns[seat]) || saw[seat] && (!p.Seated(seat) || awaited && p.state().phase == Guessing) {
					view, _ := json.Marshal(p.View(seat))
					t.Fatalf("seed %d: seat %d has seen the key, and has %s", seed, seat, view)
				}
			}
			p.stir(standIns)
		}
		replacements += max(0, len(p.state().seats(func(p player) bool { return p.saw }))-2)
	}
	if replacements == 0 {
		t.Error("no signaller was ever replaced")
	}
}

func TestARefusedMoveTellsNothingOfACard(t *testing.T) {
	p := dealt(t, nil, 4, 1)
	p.take(p.try(p.Turns()[0].Seat, "clue hunch 2"))
	for _, second := range []string{"nonsense", "turn 99", "clue again 1", "back", "team sun"} {
		refusals := map[string]bool{}
		for card := 1; card <= Cards; card++ {
			_, err := p.try(p.Turns()[0].Seat, fmt.Sprintf("turn %d\n%s", card, second))
			refusals[strings.ReplaceAll(fmt.Sprint(err), fmt.Sprint("turn ", card), "turn N")] = true
		}
		if len(refusals) != 1 || refusals["<nil>"] {
			t.Errorf("%q after a card is answered with %v", second, refusals)
		}
	}
}

func TestGuessersWhosePhonesLockKeepTheirTurnForThreeMinutesACard(t *testing.T) {
	p := dealt(t, nil, 6, 1)
	team := p.state().team
	p.take(p.try(p.Turns()[0].Seat, "clue hunch 2"))
	talk := func() {
		for range 8 {
			if p.timeOut(0); p.state().team != team {
				t.Fatal("the turn has ended while its team talks")
			}
		}
	}
	talk()
	key := p.state().key
	p.take(p.try(p.Turns()[0].Seat, fmt.Sprint("turn ", 1+slices.Index(key[:], team))))
	talk()
	if p.timeOut(0); p.state().team == team {
		t.Error("a team that has gone holds the game up")
	}
}

func TestAnEarlyEndPlacesNobodyUntilACardIsFound(t *testing.T) {
	for sign, placed := range map[Sign]bool{Fog: false, Sun: true, Moon: true} {
		p := dealt(t, nil, 4, 1)
		key := p.state().key
		p.take(p.try(p.Turns()[0].Seat, "clue hunch 2"))
		p.take(p.try(p.Turns()[0].Seat, fmt.Sprint("turn ", 1+slices.Index(key[:], sign))))
		if p.take(p.Direct("end", 0, p.random)); (p.Result()[0].Place > 0) != placed {
			t.Errorf("after a card of %s the result is %+v", sign, p.Result()[0])
		}
	}
}
