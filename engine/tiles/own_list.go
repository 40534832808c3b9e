package tiles

import (
	"fmt"
	"sync"
	"weak"

	"parlor/engine"
	"parlor/engine/tiles/internal/strategy"
	"parlor/internal/words"
)

// longestListID is in bytes.
const longestListID = 200

// ownList is the uploaded word list that a game was set up with.
type ownList struct {
	name, sum string
	// known is nil if the server lacks the list. The built-in one then stands in.
	known  *strategy.Lexicon
	source engine.WordLists
}

// lexicon returns the words of a game. Without an own list, the receiver is nil.
func (l *ownList) lexicon(language string) *strategy.Lexicon {
	if l == nil || l.known == nil {
		return strategy.BuiltIn(language)
	}
	return l.known
}

func (l *ownList) gone() bool { return l != nil && l.known == nil }

// library opens one server's uploaded lists. Its games share each, and the last to leave memory frees it.
type library struct {
	source engine.WordLists

	mu     sync.Mutex
	opened map[string]weak.Pointer[strategy.Lexicon]
}

// WithLists makes the option "list" choose among these.
func (rules) WithLists(lists engine.WordLists) *engine.Game {
	return engine.Define[*state, View](rules{&library{source: lists, opened: map[string]weak.Pointer[strategy.Lexicon]{}}})
}

// open never refuses a list for being unknown, so that every log replays. Away from a server, the receiver is nil.
func (l *library) open(id, language string) (*ownList, error) {
	if id == "" {
		return nil, nil
	}
	list := new(ownList)
	if list.name, list.sum = engine.SplitListID(id); l == nil {
		return list, nil
	}
	found, ok, err := l.source.Find(list.sum)
	if err == nil && ok && found.Language == language {
		list.source = l.source
		list.known, err = l.load(found)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the word list %s: %w", id, err)
	}
	return list, nil
}

func (l *library) load(list engine.WordList) (*strategy.Lexicon, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if known := l.opened[list.Sum].Value(); known != nil {
		return known, nil
	}
	sorted, err := l.source.Words(list.Sum)
	if err != nil {
		return nil, err
	}
	known := strategy.NewLexicon(list.Language, words.New(list.Language, sorted))
	l.opened[list.Sum] = weak.Make(known)
	return known, nil
}
