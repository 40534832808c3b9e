package tiles

import (
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/tiles/internal/tileset"
	"parlor/internal/words/dictionary"
)

// The sources of a [Sense].
const (
	FromWordNet = dictionary.WordNet
	FromModel   = dictionary.ModelWritten
	FromList    = "list"
)

var (
	errNotPlayed = engine.NewError(engine.Forbidden, "tiles-not-played", "Words cannot be checked in this game. Until it is over, only those on its board are explained.")
	errStillOpen = engine.NewError(engine.NotNow, "tiles-still-open", "{word} can still be challenged. It will be explained after the next move.")
	errManyWords = engine.NewError(engine.Malformed, "tiles-many-words", "Ask about at most {max} words at a time.")
)

// Definition is what [engine.Game.Ask] says of each word in "define WORD WORD". It is no verdict.
type Definition struct {
	Word   string  `json:"word"`
	Senses []Sense `json:"senses"`
}

// Sense is one short meaning of a word.
type Sense struct {
	// Base is set, in capitals, if the word is a form of another.
	Base string `json:"base,omitempty"`
	// Part is "noun", "verb", "adjective", "adverb" or empty.
	Part string `json:"part,omitempty"`
	Text string `json:"text"`
	// Source is [FromWordNet], [FromModel] or [FromList].
	Source string `json:"source"`
}

// Define explains as many words as one play can make. Where look-ups are off, it explains
// only the viewer's hint and the plays that can no longer be challenged.
func Define(view View, texts ...string) ([]Definition, error) {
	if len(texts) > RackSize+1 {
		return nil, errManyWords.With("max", RackSize+1)
	}
	var definitions []Definition
	for _, text := range texts {
		word, err := parseEntry(tileset.Of(view.Language), text)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(definitions, func(d Definition) bool { return d.Word == word }) {
			continue
		}
		if err := view.mayDefine(word); err != nil {
			return nil, err
		}
		list := view.list
		if !view.Lookup && view.Challenge != voidMode && !view.Hint.makes(word) {
			// The list's own definition would tell that a word which nobody challenged is good.
			list = nil
		}
		senses, err := sensesOf(word, list)
		if err != nil {
			return nil, err
		}
		definitions = append(definitions, Definition{Word: word, Senses: senses})
	}
	return definitions, nil
}

// mayDefine keeps a definition from standing in for a look-up where those are off. It goes by the
// score sheet and not by what the viewer may challenge, since a player can also watch from another tab.
func (v View) mayDefine(word string) error {
	if v.Lookup || v.Hint.makes(word) {
		return nil
	}
	refusal, settled := errNotPlayed, v.Challenge == voidMode
	for _, event := range slices.Backward(v.History) {
		if event.Kind == Played && event.Play.makes(word) {
			if settled {
				return nil
			}
			refusal = errStillOpen.With("word", word)
		}
		settled = settled || slices.Contains([]EventKind{Played, Exchanged, Passed, TimedOut, Withdrawn, Upheld}, event.Kind)
	}
	return refusal
}

func (p *Play) makes(word string) bool {
	return p != nil && slices.ContainsFunc(p.Words, func(w Word) bool { return strings.EqualFold(w.Text, word) })
}

// sensesOf prefers what an uploaded list says.
func sensesOf(word string, list *ownList) ([]Sense, error) {
	if list != nil && !list.gone() {
		if senses, err := list.senses(word, true); err != nil || len(senses) > 0 {
			return senses, err
		}
	}
	senses := []Sense{}
	for _, sense := range dictionary.Define(word) {
		sense.Base = strings.ToUpper(sense.Base)
		senses = append(senses, Sense(sense))
	}
	return senses, nil
}
