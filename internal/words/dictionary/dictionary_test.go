package dictionary

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/words"
	"parlor/internal/words/glossary"
)

func TestFormsReachTheirBaseAndNoOther(t *testing.T) {
	// "=" stands for senses of the word's own.
	for word, want := range map[string]string{
		"CAT": "=", "cats": "cat", "geese": "goose", "went": "go", "boxes": "box", "ponies": "pony", "firemen": "fireman",
		"hoped": "hope", "hopped": "hop", "rated": "rate", "ratted": "rat", "bogged": "bog", "quoted": "quote",
		"singed": "singe", "singing": "= sing", "dyeing": "= dye", "doing": "do", "taller": "tall", "happiest": "happy",
		"saw": "= see", "was": "be", "his": "=", "its": "=", "news": "=", "seed": "=", "bed": "=", "forest": "=", "beer": "=",
		"omen": "=", "thing": "=", "boss": "=", "wales": "wale", "planed": "plane", "spelled": "spell", "tapes": "tape",
		"qis": "qi", "emojis": "emoji", "hangriest": "hangry", "retweeted": "retweet",
		"hatd": "", "boxs": "", "zzyzx": "", "paris": "", "дом": "", "": "", "s": "", "ing": "",
	} {
		var bases []string
		for _, sense := range Define(word) {
			if sense.Base == "" {
				sense.Base = "="
			}
			if !slices.Contains(bases, sense.Base) {
				bases = append(bases, sense.Base)
			}
		}
		if got := strings.Join(bases, " "); got != want {
			t.Errorf("%q leads to %q, want %q", word, got, want)
		}
	}
}

func TestSensesNameTheirSource(t *testing.T) {
	for word, want := range map[string]Sense{
		"quartz": {Part: "noun", Text: "colorless glass made of almost pure silica", Source: WordNet},
		"or":     {Text: "a word that joins choices", Source: ModelWritten},
	} {
		if got := Define(word); len(got) == 0 || got[0] != want {
			t.Errorf("%s is %v", word, got)
		}
	}
}

func TestEveryTwoLetterWordIsDefined(t *testing.T) {
	for word := range words.Of("en").All() {
		if len(word) == 2 && len(Define(word)) == 0 {
			t.Errorf("%s has no sense", word)
		}
	}
}

// Hints and reviews are full of them.
func TestMostThreeLetterWordsAreDefined(t *testing.T) {
	var all, lacking []string
	for word := range words.Of("en").All() {
		if len(word) != 3 {
			continue
		}
		if all = append(all, word); len(Define(word)) == 0 {
			lacking = append(lacking, word)
		}
	}
	if len(lacking) > len(all)/8 {
		t.Errorf("of %d, these have no sense: %v", len(all), lacking)
	}
}

func TestEveryBlockUnpacksWithinTheBudget(t *testing.T) {
	for line := range strings.Lines(index) {
		first, _, _ := strings.Cut(line, "\t")
		entry, _ := glossary.Find(blockOf(first), first)
		if _, err := glossary.Find(blockOf(first), "~"); err != nil || entry == "" {
			t.Errorf("the block of %s: %q, %v", first, entry, err)
		}
	}
	if size := len(blocks) + len(index) + len(supplement); size > 1_700_000 {
		t.Errorf("the dictionary takes %d bytes", size)
	}
}

func BenchmarkDefine(b *testing.B) {
	for b.Loop() {
		Define("studies")
	}
}
