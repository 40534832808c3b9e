package spell

import (
	"slices"
	"strings"
	"sync"

	"parlor/internal/words"
)

type entry struct {
	text string
	// letters has a bit for each letter that the word uses.
	letters uint32
}

func lettersOf(text string) (letters uint32) {
	for i := range len(text) {
		letters |= 1 << (text[i] & 31)
	}
	return letters
}

var dictionary = sync.OnceValue(func() (entries []entry) {
	for text := range words.Of("en").All() {
		if len(text) >= shortestWord && len(text) <= longestBank {
			entries = append(entries, entry{text, lettersOf(text)})
		}
	}
	return slices.Clone(entries)
})

// banks lists, by length, the everyday words that a bank is made of.
var banks = sync.OnceValue(func() (byLength [longestBank + 1][]string) {
	for text := range words.Of("en").Polite(words.Everyday) {
		if len(text) <= longestBank && !inflected(text) {
			byLength[len(text)] = append(byLength[len(text)], text)
		}
	}
	return byLength
})

// inflected reports whether a word has an ending, which would make one bank much like the next.
func inflected(text string) bool {
	return slices.ContainsFunc([]string{"s", "ed", "ing", "ly", "est"}, func(ending string) bool { return strings.HasSuffix(text, ending) })
}

// spellable lists every word that a bank spells.
func spellable(bank string) (texts []string) {
	c, others := crossword{bank: strings.ToLower(bank)}, ^lettersOf(bank)
	for _, word := range dictionary() {
		if word.letters&others == 0 && c.tiles(word.text) != nil {
			texts = append(texts, strings.ToUpper(word.text))
		}
	}
	return texts
}

// offered keeps the polite words up to a level, commonest first.
func offered(texts []string, rarest words.Level) (kept []string) {
	list, levels := words.Of("en"), map[string]words.Level{}
	for _, text := range texts {
		if levels[text] = list.Level(text); levels[text] <= rarest && !list.Rude(text) {
			kept = append(kept, text)
		}
	}
	slices.SortStableFunc(kept, func(a, b string) int { return int(levels[a] - levels[b]) })
	return kept
}
