package deck_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"parlor/engine/deck"
)

func TestACardHasATextInEachLanguage(t *testing.T) {
	d := deck.Embedded(fstest.MapFS{
		"cards/en.txt": {Data: []byte("# Animals\n1\tcat\n7\tdog\n")},
		"cards/ru.txt": {Data: []byte("7\tсобака\n")},
	}, "cards")
	got := fmt.Sprint(d.Languages(), d.Cards(), d.Entry("#7", "ru").Text, d.Entry("#7", "ru").In("en"), d.Entry("#7", "ru").In("fr"), d.Entry("#1", "ru").Text, d.Entry("mine", "ru").In("en"))
	if want := "[en ru] [#1 #7]собакаdogсобакаcatmine"; got != want {
		t.Errorf("got %s", got)
	}
	if err := d.Check(2, 10); err == nil || !strings.Contains(err.Error(), "#1 in ru") {
		t.Errorf("the check gives %v", err)
	}
}

func TestARoomRepeatsNothingUntilTheDeckIsSpent(t *testing.T) {
	var stock []string
	for i := range 100 {
		stock = append(stock, fmt.Sprint("#", i))
	}
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 1))
		var all, memory []string
		for len(all) < 400 {
			drawn := deck.Pile{Stock: stock, Earlier: func() []string { return memory }}.Draw(1+random.IntN(12), random)
			memory = append(slices.DeleteFunc(memory, func(card string) bool { return slices.Contains(drawn, card) }), drawn...)
			if all = append(all, drawn...); len(memory) != min(len(all), len(stock)) {
				t.Fatalf("seed %d: %d cards dealt, %d different", seed, len(all), len(memory))
			}
		}
		for i, card := range all {
			if slices.Contains(all[max(0, i-35):i], card) {
				t.Fatalf("seed %d: %s came again soon, at %d", seed, card, i)
			}
		}
	}
}

func TestTheHostsCardsComeFirstAndATinyDeckStillDeals(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	pile := deck.Pile{Own: []string{"a", "b", "c"}, Stock: []string{"#1"}, Used: []string{"b"}}
	for count, want := range map[int]string{2: "[a c]", 3: "[#1 a c]", 7: "[#1 #1 a a b c c]"} {
		if got := fmt.Sprint(slices.Sorted(slices.Values(pile.Draw(count, random)))); got != want {
			t.Errorf("%d cards: got %s", count, got)
		}
	}
}

func TestAListReadsAlikeHoweverItWasSaved(t *testing.T) {
	const want = "Cats, explained\nA \"fine\" day: why?\n1,000 ducks"
	option := deck.Option("cards", 40)
	for name, list := range map[string]string{
		"typed":    want,
		"untidy":   "\uFEFF# Mine\r\n\r\n  Cats,  explained \r\nA \"fine\" day: why?\rCATS, explained\n1,000 ducks\n\n",
		"numbered": "1. Cats, explained\n2. A \"fine\" day: why?\n3) 1,000 ducks",
		"bullets":  "- Cats, explained\n- A \"fine\" day: why?\n- 1,000 ducks",
		"saved":    "\"Cats,\nexplained\"\n\"A \"\"fine\"\" day: why?\"\n\"1,000 ducks\"",
		"titled":   "Our party\n\nPrompts\n" + want,
		"pasted":   "\t1\tCats, explained\tAnn\n\t2\tA \"fine\" day: why?\t\n\t3\t1,000 ducks\tBo",
		"commas":   "Our party,,\n,,\n#,By,Prompt\n1,Ann,\"Cats, explained\"\n2,,\"A \"\"fine\"\" day: why?\"\n3,Bo,\"1,000 ducks\"",
		"spanish":  "Preguntas\n" + want,
		"german":   "Fragen\n" + want,
		"french":   "Sujets\n" + want,
		"russian":  "sep=;\n№;Вопрос;Автор\n1;Cats, explained;Аня\n2;\"A \"\"fine\"\" day: why?\";\n3;1,000 ducks;Боря",
	} {
		if got, err := option.Read(list); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestCardsThatCouldBeMistaken(t *testing.T) {
	for list, want := range map[string]string{
		"cat\ncard\ndog": "cat\ncard\ndog", "1984\n007": "1984\n007", "#17\n#1 dad": "17\n#1 dad", "this | that\nother": "this / that\nother",
		"\"Hi\" is rude\n\"Bye\nnow": "\"Hi\" is rude\n\"Bye\nnow", " \n": "",
	} {
		if got, err := deck.Option("cards", 40).Read(list); got != want || err != nil {
			t.Errorf("%q: got %q, %v", list, got, err)
		}
	}
}

func TestRefusedLists(t *testing.T) {
	for list, want := range map[string]string{
		"\"a\nb\"\n\nmuch too long": "Line 4", "Prompt\n": "no entries", strings.Repeat("a\n", deck.MostCards+1): "at most 2000",
	} {
		if _, err := deck.Option("cards", 5).Read(list); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v", list, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Word;Meaning\n1;\"a\nb\"; c\n#\n- d: e")
	f.Fuzz(func(t *testing.T, list string) {
		rows, _ := deck.Read(list, deck.Column{"word"}, deck.Column{"meaning"})
		if slices.ContainsFunc(rows, func(row deck.Row) bool { return len(row.Cells) != 2 }) {
			t.Errorf("got %+v", rows)
		}
		stored, _ := deck.Option("cards", 100).Read(list)
		if cards := deck.Own(stored); !slices.Equal(deck.Split(deck.Join(cards)), cards) {
			t.Errorf("the cards %q do not survive a log", cards)
		}
	})
}
