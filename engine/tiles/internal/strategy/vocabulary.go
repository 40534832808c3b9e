package strategy

import (
	"sync"

	"parlor/engine/tiles/internal/movegen"
	"parlor/engine/tiles/internal/wordgraph"
	"parlor/internal/words"
)

// fewestWords is the smallest vocabulary that a bot can play with. If a list has
// fewer common words, as an uploaded one may, every bot knows all of it.
const fewestWords = 1000

// Lexicon is a word list with a graph for each vocabulary, built at its first use.
// Rude words are in none, so they appear neither as main words nor across.
type Lexicon struct {
	*words.List
	language string
	graphs   map[words.Level]func() *wordgraph.Graph
}

var english, russian = NewLexicon("en", words.Of("en")), NewLexicon("ru", words.Of("ru"))

// BuiltIn returns the lexicon of "ru", or else the English one.
func BuiltIn(language string) *Lexicon {
	if language == russian.language {
		return russian
	}
	return english
}

// NewLexicon builds nothing yet.
func NewLexicon(language string, list *words.List) *Lexicon {
	l := &Lexicon{List: list, language: language, graphs: map[words.Level]func() *wordgraph.Graph{}}
	for _, rarest := range []words.Level{words.Everyday, words.Familiar, words.Rare} {
		l.graphs[rarest] = sync.OnceValue(func() *wordgraph.Graph { return l.build(rarest) })
	}
	// Russian has no finer level than Familiar.
	if language == "ru" {
		l.graphs[words.Everyday] = l.graphs[words.Familiar]
	}
	return l
}

func (l *Lexicon) build(rarest words.Level) *wordgraph.Graph {
	alphabet, count := movegen.AlphabetOf(l.language), 0
	graph := wordgraph.Build(func(yield func([]wordgraph.Letter) bool) {
		var letters []wordgraph.Letter
		for word := range l.Polite(rarest) {
			var ok bool
			if letters, ok = alphabet.AppendWord(letters[:0], word); ok && !yield(letters) {
				return
			}
			count++
		}
	})
	if count < fewestWords && rarest < words.Rare {
		return l.graphs[words.Rare]()
	}
	return graph
}

// generator returns a generator for the words up to a level, as the host has amended them.
func (p *Position) generator(rarest words.Level) movegen.Generator {
	lexicon := p.Lexicon
	if lexicon == nil {
		lexicon = BuiltIn(p.Alphabet.Set.Language)
	}
	graph := lexicon.graphs[rarest]()
	var added, removed [][]wordgraph.Letter
	for word, allowed := range p.HouseWords {
		switch letters, ok := p.Alphabet.AppendWord(nil, word); {
		case ok && !allowed:
			removed = append(removed, letters)
		case ok && !lexicon.Rude(word):
			added = append(added, letters)
		}
	}
	if len(added)+len(removed) > 0 {
		graph = graph.Amend(added, removed)
	}
	return movegen.Generator{Alphabet: p.Alphabet, Graph: graph}
}
