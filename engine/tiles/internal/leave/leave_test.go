package leave

import (
	"math/rand/v2"
	"testing"

	"parlor/engine/tiles/internal/movegen"
)

func TestWorthsAddUpTheFeatures(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, language := range []string{"en", "ru"} {
		values, box := Of(language), movegen.AlphabetOf(language).Box()
		for range 200 {
			random.Shuffle(len(box), func(i, j int) { box[i], box[j] = box[j], box[i] })
			rack := box[:1+random.IntN(most)]
			worths := values.Worths(rack)
			for kept := range movegen.Subset(1 << len(rack)) {
				if want := plainWorth(values, kept.Of(rack)); worths[kept] != want {
					t.Fatalf("%s is worth %d, want %d", values.alphabet.Text(kept.Of(rack)), worths[kept], want)
				}
			}
		}
	}
}

func plainWorth(values *Values, tiles []movegen.Tile) (worth movegen.Equity) {
	for _, feature := range values.FeaturesOf(tiles) {
		worth += values.Weights[feature]
	}
	return worth
}

func TestLearnedValuesAgreeWithPlayers(t *testing.T) {
	for _, c := range []struct{ language, better, worse string }{
		{"en", "?", "S"}, {"en", "S", "E"}, {"en", "E", "Q"}, {"en", "QU", "QV"}, {"en", "AERST", "IIUUV"},
		{"ru", "?", "А"}, {"ru", "А", "Ъ"}, {"ru", "АКОРТ", "ЫЬЭЮЯ"},
	} {
		values := Of(c.language)
		if plainWorth(values, values.alphabet.Tiles(c.better)) <= plainWorth(values, values.alphabet.Tiles(c.worse)) {
			t.Errorf("%s is worth no more than %s", c.better, c.worse)
		}
	}
}

func TestFileReadsBack(t *testing.T) {
	for _, language := range []string{"en", "ru"} {
		text, _ := Of(language).MarshalText()
		read := New(movegen.AlphabetOf(language))
		if err := read.UnmarshalText(text); err != nil || read.Weights != Of(language).Weights {
			t.Errorf("%s does not read back: %v", language, err)
		}
		if read.UnmarshalText([]byte("QQQ 1\n")) == nil {
			t.Error("an unknown feature was read")
		}
	}
}
