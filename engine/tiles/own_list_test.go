package tiles

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/internal/words"
	"parlor/internal/words/glossary"
	"parlor/internal/words/listfile"
)

// oneList is a server with one uploaded list.
type oneList struct{ listfile.List }

func (l oneList) Offered() ([]engine.WordList, error) { return []engine.WordList{l.WordList}, nil }

func (l oneList) Find(sum string) (engine.WordList, bool, error) {
	return l.WordList, sum == l.Sum, nil
}

func (l oneList) Words(string) (string, error) { return l.Sorted, nil }

func (l oneList) Definition(_, word string) (string, error) {
	return glossary.Find(l.Definitions[0].Packed, word)
}

func dealWithList(t testing.TB, file string, options engine.Options, racks ...string) engine.Match {
	t.Helper()
	list, err := listfile.Read(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	list.Name = "Club"
	game := New().WithLists(oneList{list})
	setup, err := game.Prepare(options.With("list", "club"))
	if err != nil {
		t.Fatal(err)
	}
	var draws []engine.Line
	for seat, rack := range racks {
		draws = append(draws, engine.Line{Seat: engine.House, Text: fmt.Sprintf("draw %d %s", seat, rack)})
	}
	match, err := game.Replay(setup, draws)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func clubTable(t *testing.T, options engine.Options) *table {
	t.Helper()
	match := dealWithList(t, "TCA\ta word of the club\nTCAS\nCHAT\n", options, "ACTEINR", "SHATUUI")
	return &table{T: t, match: match, random: rand.New(rand.NewPCG(1, 2))}
}

// defines wants the sources of a word's senses, or the refusal.
func (g *table) defines(seat engine.Seat, word string, want error, sources ...string) *table {
	g.Helper()
	answer, err := g.match.Game().Ask(g.view(seat), "define "+word)
	var got []string
	if err == nil {
		for _, sense := range answer.([]Definition)[0].Senses {
			got = append(got, sense.Source)
		}
	}
	if !errors.Is(err, want) || !slices.Equal(slices.Compact(got), sources) {
		g.Errorf("seat %d asks for %s: %v, %v; want %v, %v", seat, word, got, err, sources, want)
	}
	return g
}

func TestEverythingFollowsAnOwnList(t *testing.T) {
	g := clubTable(t, nil).refuses(0, "play 8H CAT", errNotAWord).plays(0, "hint")
	same(t, "the hint", g.view(0).Hint.Words[0].Text, "TCA")
	view := g.view(0)
	view.Bag = 3 // Too few for an exchange.
	for _, level := range engine.Levels() {
		if move := g.match.Game().Bot(t.Context(), view, level, g.random); !strings.HasSuffix(move, " TCA") {
			t.Errorf("%s plays %q", level, move)
		}
	}
	g.plays(0, "play 8H TCA").defines(1, "tca", nil, FromList).defines(1, "chat", nil, FromWordNet).defines(1, "tcas", nil)
	if err := g.match.Proofread(); err != nil {
		t.Error(err)
	}

	g = clubTable(t, engine.Options{"challenge": "single"}).plays(0, "play 8H CAT")
	same(t, "the bot's move", g.match.Game().Bot(t.Context(), g.view(1), engine.Hard, g.random), "challenge 1")
	g.plays(1, "challenge 1").scores(0, 0)
}

func TestAListDecidesTheLanguage(t *testing.T) {
	same(t, "the language", dealWithList(t, "дом\n", engine.Options{"language": "en"}).Setup().Options["language"], "ru")
}

func TestAGameOpensWhereItsListIsUnknown(t *testing.T) {
	g := clubTable(t, engine.Options{"challenge": "double"}).plays(0, "play 8H TCA").plays(1, "challenge 1").plays(1, "resign")
	record, format := g.match.Record(0, []string{"Ann", "Bo"}), engine.Games{New()}.RecordFormat()
	var file, gcg bytes.Buffer
	if err := errors.Join(format.Write(&file, record), writeGCG(&gcg, record)); err != nil || !strings.Contains(gcg.String(), "#lexicon Club\n") {
		t.Fatal(gcg.String(), err)
	}
	reading := slices.Collect(format.Read(&file, engine.ReadOptions{Words: true}))[0]
	elsewhere, err := New().Replay(reading.Record.Setup, reading.Record.Lines)
	if err != nil || reading.Err != nil {
		t.Fatal(err, reading.Err)
	}
	g.match = elsewhere
	g.scores(10, 0).defines(0, "tca", nil)
	same(t, "the list is gone", g.view(0).ListGone, true)
}

func TestDefinitionsAreNoWayRoundABanOnLookUps(t *testing.T) {
	deal(t, "challenge=double", "ACTQVVW", "SHATUUI").plays(0, "play 8H CAT").defines(1, "cat", nil, FromWordNet).defines(1, "dog", nil, FromWordNet)
	deal(t, "lookup=false", "ACTQVVW", "SHATUUI").plays(0, "play 8H CAT").defines(1, "cat", nil, FromWordNet).defines(1, "cats", errNotPlayed)

	g := clubTable(t, engine.Options{"challenge": "double", "lookup": "false"}).defines(0, "tca", errNotPlayed).plays(0, "hint")
	g.defines(0, "tca", nil, FromList).defines(1, "tca", errNotPlayed).plays(0, "play 8H TCA")
	for _, seat := range []engine.Seat{0, 1, engine.Spectator} {
		g.defines(seat, "tca", errStillOpen).defines(seat, "tcas", errNotPlayed)
	}
	g.passes(1).defines(1, "tca", nil).defines(1, "tca tcas", errNotPlayed)
	g.plays(1, "resign").defines(1, "tca", nil, FromList)
}

func TestAVerdictOfAnEarlierListStands(t *testing.T) {
	g := deal(t, "challenge=double", "ZENABCD", "SHATUUI").plays(0, "play 8H ZEN")
	for _, text := range []string{"challenge 1 withdrawn ZEN", "dispute ZEN allow"} {
		var err error
		if g.match, err = g.match.Apply(engine.Line{Seat: 1, Text: text}); err != nil {
			t.Fatal(err)
		}
	}
	g.scores(0, 0).sheetEnds("0 withdrawn -24")
	same(t, "ZEN is a word", g.state().lexicon().judge("ZEN").Valid, true)
}

func TestAHintPrefersFamiliarWordsWhenThatCostsLittle(t *testing.T) {
	random, cheaper, rare := rand.New(rand.NewPCG(3, 4)), 0, 0
	for range 60 {
		box := []rune("AAAEEEEIIOOUBCDDFGHKLLMNNPRRSSTTVWYZ")
		random.Shuffle(len(box), func(i, j int) { box[i], box[j] = box[j], box[i] })
		view := botView("en", string(box[:RackSize]))
		hint, _ := bestPlay(view)
		play := botPlay(t, view, hint)
		// With no thought for what it keeps, the medium bot makes the best familiar play.
		familiar := botPlay(t, view, rules{}.Bot(t.Context(), view, engine.Medium, random))
		if words.Of("en").Level(play.Words[0].Text) <= words.Familiar {
			cheaper++
			same(t, "the score of "+hint, play.Score, familiar.Score)
		} else if rare++; play.Score-familiar.Score <= max(3, play.Score/10) {
			t.Errorf("%s for %d, where %s makes %d", hint, play.Score, familiar.Words[0].Text, familiar.Score)
		}
	}
	if cheaper == 0 || rare == 0 {
		t.Errorf("%d familiar hints and %d rare ones", cheaper, rare)
	}
}

// BenchmarkOwnList goes from a file of 300,000 words with definitions to a hint and a hard bot's turn.
func BenchmarkOwnList(b *testing.B) {
	all := slices.DeleteFunc(slices.Collect(words.Of("en").All()), func(word string) bool { return len(word) > 13 })
	random := rand.New(rand.NewPCG(1, 2))
	var file strings.Builder
	for i := range 300_000 {
		fmt.Fprint(&file, strings.ToUpper([]string{"", "zq"}[i/len(all)]+all[i%len(all)]), "\t")
		for range 6 {
			fmt.Fprint(&file, all[random.IntN(len(all))], " ")
		}
		file.WriteString("\r\n")
	}
	for b.Loop() {
		match := dealWithList(b, file.String(), nil, "AEINR??", "SHATUUI")
		if _, ok := bestPlay(match.View(0).(View)); !ok {
			b.Fatal("there is no hint")
		}
		match.Game().Bot(b.Context(), match.View(0), engine.Hard, random)
	}
}
