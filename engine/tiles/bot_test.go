package tiles

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/internal/words"
)

// botView is the first seat's turn, early in a game. The rows lie in the middle of the board, from H8.
func botView(language, rack string, rows ...string) View {
	view := View{Language: language, Rack: rack, Bag: 50, Players: make([]PlayerView, 2)}
	view.Board = slices.Repeat([]string{strings.Repeat(".", BoardSize)}, BoardSize)
	for i, row := range rows {
		view.Board[7+i] = "......." + row + strings.Repeat(".", 8-len([]rune(row)))
	}
	return view
}

// botMoves gathers what each level does in a view, over several seeds.
func botMoves(t *testing.T, view View, levels ...engine.Level) (moves []string) {
	for _, level := range levels {
		for seed := range uint64(40) {
			moves = append(moves, rules{}.Bot(t.Context(), view, level, rand.New(rand.NewPCG(seed, 0))))
		}
	}
	slices.Sort(moves)
	return slices.Compact(moves)
}

// botPlay returns what a move makes, by the rules' own reckoning.
func botPlay(t *testing.T, view View, move string) Play {
	t.Helper()
	verb, play := splitMove(move)
	if verb != "play" {
		return Play{}
	}
	position, word, _ := strings.Cut(play, " ")
	column, row := strings.Trim(position, "0123456789")[0], 0
	for _, digit := range strings.Trim(position, "ABCDEFGHIJKLMNO") {
		row = 10*row + int(digit-'0')
	}
	var draft []string
	for _, tile := range word {
		if []rune(view.Board[row-1])[column-'A'] == '.' {
			draft = append(draft, string(rune(column))+strconv.Itoa(row)+"="+string(tile))
		}
		if position[0] >= 'A' {
			row++
		} else {
			column++
		}
	}
	preview := rules{}.Preview(view, strings.Join(draft, " ")).(Preview)
	if preview.Play == nil || preview.Problem != nil {
		t.Fatalf("%s: %v", move, preview.Problem)
	}
	return *preview.Play
}

func botWords(t *testing.T, view View, move string) (made []string) {
	t.Helper()
	for _, word := range botPlay(t, view, move).Words {
		made = append(made, strings.ToUpper(word.Text))
	}
	return made
}

func TestBotsSkipASlurThatIsTheBestPlay(t *testing.T) {
	for _, c := range []struct {
		view       View
		slur, play string
	}{
		{botView("en", "ADEHRAG"), "RAGHEAD", "play 8E RAGHEAD"},
		{botView("en", "AQSUW"), "SQUAW", "play 8H SQUAW"},
		{botView("ru", "МОСКАЛЬ"), "МОСКАЛЬ", "play 8F МОСКАЛЬ"},
		// Here the slur would be a cross-word.
		{botView("en", "IPQU", "WO"), "WOP", "play J5 QUIP"},
	} {
		if !slices.Contains(botWords(t, c.view, c.play), c.slur) {
			t.Fatalf("%s does not make %s", c.play, c.slur)
		}
		hint, _ := bestPlay(c.view)
		for _, move := range append(botMoves(t, c.view, engine.Levels()...), hint) {
			if slices.ContainsFunc(botWords(t, c.view, move), words.Of(c.view.Language).Rude) {
				t.Errorf("with %s: %s", c.view.Rack, move)
			}
		}
		if score := botPlay(t, c.view, hint).Score; score == 0 || score >= botPlay(t, c.view, c.play).Score {
			t.Errorf("%q is not a play that scores less than %s", hint, c.play)
		}
	}
}

func TestBotsHonourHouseWords(t *testing.T) {
	for _, c := range []struct {
		view  View
		house map[string]bool
		word  string
		want  bool
	}{
		{botView("en", "EIJMQ"), nil, "EMQJI", false},
		{botView("en", "EIJMQ"), map[string]bool{"EMQJI": true}, "EMQJI", true},
		{botView("en", "EIJM?"), map[string]bool{"EMOJIX": true, "JEMIQ": true}, "JEMIQ", true},
		{botView("ru", "АЙСТ"), map[string]bool{"ТСАЙ": true}, "ТСАЙ", true},
		{botView("en", "IQUZ"), nil, "QUIZ", true},
		{botView("en", "IQUZ"), map[string]bool{"QUIZ": false}, "QUIZ", false},
		{botView("en", "ST", "CAT"), map[string]bool{"CATS": false}, "CATS", false},
		{botView("en", "OPW"), map[string]bool{"WOP": true}, "WOP", false},
	} {
		c.view.HouseWords = c.house
		hint, _ := bestPlay(c.view)
		made := slices.ContainsFunc(append(botMoves(t, c.view, engine.Levels()...), hint), func(move string) bool {
			return slices.Contains(botWords(t, c.view, move), c.word)
		})
		if made != c.want {
			t.Errorf("with %s and %v, %s is played: %v", c.view.Rack, c.house, c.word, made)
		}
	}
}

func TestBotsAnswerALastPlay(t *testing.T) {
	for _, c := range []struct {
		crossWord string
		house     map[string]bool
		level     engine.Level
		want      []string
	}{
		{"Ox", nil, engine.Hard, []string{"accept"}},
		{"WOP", nil, engine.Hard, []string{"accept"}},
		{"ZQ", nil, engine.Hard, []string{"challenge 1"}},
		{"ZQ", nil, engine.Medium, []string{"challenge 1"}},
		{"ZQ", nil, engine.Easy, []string{"accept", "challenge 1"}},
		{"Zq", map[string]bool{"ZQ": true}, engine.Hard, []string{"accept"}},
		{"OX", map[string]bool{"OX": false}, engine.Hard, []string{"challenge 1"}},
	} {
		view := botView("en", "AB")
		view.PlayedOut, view.Challengeable, view.PlayedUnder = true, 1, c.house
		view.History = []Event{{Number: 1, Seat: 1, Kind: Played, Play: &Play{Words: []Word{{Text: "CAT"}, {Text: c.crossWord}}}}}
		if got := botMoves(t, view, c.level); !slices.Equal(got, c.want) {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestBotsWithoutAPlay(t *testing.T) {
	view := botView("en", "QVVWWXZ")
	if move, ok := bestPlay(view); ok {
		t.Errorf("the hint is %s", move)
	}
	for bag, want := range map[int]string{7: "exchange ", 6: "pass", 0: "pass"} {
		view.Bag = bag
		for _, move := range botMoves(t, view, engine.Levels()...) {
			if !strings.HasPrefix(move, want) {
				t.Errorf("with %d in the bag: %s", bag, move)
			}
		}
	}
}

func TestHardBotExchangesABadRackUnlessThatEndsTheGame(t *testing.T) {
	view := botView("en", "IIUUUVW", "CAT")
	for scoreless, want := range map[int]string{0: "exchange ", 5: "play "} {
		view.Scoreless = scoreless
		if move := botMoves(t, view, engine.Hard)[0]; !strings.HasPrefix(move, want) {
			t.Errorf("after %d scoreless turns: %s", scoreless, move)
		}
	}
}

func TestBotsFinishPoliteGamesInOrderOfStrength(t *testing.T) {
	for _, language := range []string{"en", "ru"} {
		random, weaker := rand.New(rand.NewPCG(1, 0)), 0
		rarest := map[engine.Level]words.Level{engine.Random: words.Rare, engine.Easy: words.Familiar, engine.Medium: words.Familiar, engine.Hard: words.Rare}
		for _, level := range engine.Levels() {
			points := 0
			for _, seats := range []int{2, 2, 2, 2, 2, 2, 3, 4} {
				options := engine.Options{"language": language, "seats": strconv.Itoa(seats)}
				if seats > 2 {
					options["challenge"] = "double"
				}
				points += politePoints(t, botGame(t, options, random, level, level, level, level), rarest[level])
			}
			if points <= weaker {
				t.Errorf("%s: the %s bots scored %d, the level below %d", language, level, points, weaker)
			}
			if level != engine.Random {
				weaker = points
			}
		}
	}
}

// politePoints adds up a game's plays, whose words must be valid, polite and not too rare.
func politePoints(t *testing.T, view View, rarest words.Level) (points int) {
	list := words.Of(view.Language)
	for _, event := range view.History {
		if event.Kind != Played {
			continue
		}
		points += event.Points
		for _, word := range event.Play.Words {
			if !list.Has(word.Text) || list.Rude(word.Text) || list.Level(word.Text) > rarest {
				t.Errorf("a bot of words up to level %d made %s", rarest, word.Text)
			}
		}
	}
	return points
}
