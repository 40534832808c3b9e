package signals

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"parlor/engine/deck"
)

var (
	// twoWays are letters that are written either way in the same word.
	twoWays = strings.NewReplacer("ß", "ss", "œ", "oe", "æ", "ae", "ё", "е")
	// umlauts are spelled out in German, where a word without the dots is another word.
	umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")
)

// spelling is a word without its case and punctuation.
func spelling(text string) string {
	return twoWays.Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.L, unicode.N) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(text)))
}

// fold is a spelling without accents. Ñ and Й are letters of their own.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if r == 'ñ' || r == 'й' {
			return r
		}
		return []rune(norm.NFD.String(string(r)))[0]
	}, spelling(text))
}

// hasty is how a word of a language is typed by someone who leaves its accents out.
func hasty(word, language string) string {
	if language == "de" {
		word = umlauts.Replace(word)
	}
	return fold(word)
}

// wordsIn spells a text, whole and word by word.
func wordsIn(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || r == '/' })
	words = append(words, text)
	for i, word := range words {
		words[i] = spelling(word)
	}
	return words
}

// onTable maps each way to type a word of the cards to the text that has it.
type onTable map[string]string

func (words onTable) add(card deck.Entry, language string) {
	text := card.In(language)
	for _, word := range wordsIn(text) {
		words[word], words[hasty(word, language)] = text, text
	}
}

// find returns the card's text that a clue, or a part of it, repeats. An accent that the card lacks makes another word.
func (words onTable) find(clue string) (text string, found bool) {
	for _, word := range wordsIn(clue) {
		if text, found = words[word]; found && word != "" {
			return text, true
		}
	}
	return "", false
}

// glossary finds a deck's card by a language and its folded text.
type glossary map[string]map[string]string

func glossaryOf(d *deck.Deck) glossary {
	found := glossary{}
	for _, language := range d.Languages() {
		found[language] = map[string]string{}
		for _, card := range d.Cards() {
			found[language][fold(d.Entry(card, language).Text)] = card
		}
	}
	return found
}
