package tiles

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"parlor/engine/tiles/internal/tileset"
	"parlor/internal/words"
)

// lexicon is a game's word list as the host has amended it.
type lexicon struct {
	list  *words.List
	house map[string]bool
}

func (s *state) lexicon() lexicon { return lexicon{s.list.lexicon(s.set.Language).List, s.houseWords} }

func lexiconOf(view View) lexicon {
	return lexicon{view.list.lexicon(view.Language).List, view.HouseWords}
}

// judge takes a word in capitals.
func (l lexicon) judge(word string) Verdict {
	if valid, ruled := l.house[word]; ruled {
		return Verdict{Word: word, Valid: valid, House: true}
	}
	return Verdict{Word: word, Valid: l.list.Has(word)}
}

// rejects lists a play's invalid words. One with an unnamed blank is not judged.
func (l lexicon) rejects(play *Play) []string {
	var invalid []string
	for _, word := range play.Words {
		text := strings.ToUpper(word.Text)
		if !strings.ContainsRune(text, blankSign) && !l.judge(text).Valid && !slices.Contains(invalid, text) {
			invalid = append(invalid, text)
		}
	}
	return invalid
}

func refuseWords(invalid []string) error {
	switch len(invalid) {
	case 0:
		return nil
	case 1:
		return errNotAWord.With("word", invalid[0])
	}
	return errNotWords.With("words", strings.Join(invalid, ", "))
}

// parseEntry returns, in capitals, a word that could lie on the board.
func parseEntry(set *tileset.Set, text string) (string, error) {
	word := strings.ToUpper(strings.TrimSpace(text))
	if length := utf8.RuneCountInString(word); length < 2 || length > BoardSize {
		return "", errWordLength
	}
	for _, letter := range word {
		if set.Index(letter) < 0 {
			return "", errNoSuchTile.With("tile", string(letter))
		}
	}
	return word, nil
}

// Ask looks a word up, and answers with a [Verdict]. "define WORD WORD" gets a [Definition] of each.
func (rules) Ask(view View, question string) (any, error) {
	if texts, ok := strings.CutPrefix(question, "define "); ok && strings.TrimSpace(texts) != "" {
		return Define(view, strings.Fields(texts)...)
	}
	if !view.Lookup {
		return nil, errNoLookup
	}
	word, err := parseEntry(tileset.Of(view.Language), question)
	if err != nil {
		return nil, err
	}
	return lexiconOf(view).judge(word), nil
}

func (rules) Proofread(s *state) error {
	_, err := s.proofread()
	return err
}

// proofread also gives the number of the event at fault. A word that the host
// forbade may have been played before the ruling, so only additions count.
func (s *state) proofread() (int, error) {
	if s.list.gone() {
		return 0, nil // No other list can judge its words.
	}
	added := maps.Clone(s.houseWords)
	maps.DeleteFunc(added, func(_ string, allowed bool) bool { return !allowed })
	for _, event := range s.standingPlays() {
		if invalid := (lexicon{s.lexicon().list, added}).rejects(event.Play); len(invalid) > 0 {
			return event.Number, errWordInPlay.With("word", invalid[0], "play", event.Play.Position+" "+event.Play.Words[0].Text)
		}
	}
	return 0, nil
}

// standingPlays lists the plays that were not withdrawn.
func (s *state) standingPlays() []Event {
	var plays []Event
	for _, event := range s.history {
		switch event.Kind {
		case Played:
			plays = append(plays, event)
		case Withdrawn:
			plays = plays[:len(plays)-1]
		}
	}
	return plays
}
