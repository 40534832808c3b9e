package strategy

import (
	"sync"

	"parlor/engine/tiles/internal/movegen"
	"parlor/engine/tiles/internal/wordgraph"
	"parlor/internal/words"
)

// vocabulary is the words that a player knows; rude ones are never among them,
// so they appear neither as main words nor across.
type vocabulary struct {
	language string
	rarest   words.Level
}

// graphs builds each vocabulary's graph at its first use.
var graphs = func() map[vocabulary]func() *wordgraph.Graph {
	graphs := map[vocabulary]func() *wordgraph.Graph{}
	for _, known := range []vocabulary{
		{"en", words.Everyday}, {"en", words.Familiar}, {"en", words.Rare},
		{"ru", words.Familiar}, {"ru", words.Rare},
	} {
		graphs[known] = sync.OnceValue(known.build)
	}
	// Russian has no finer level than Familiar.
	graphs[vocabulary{"ru", words.Everyday}] = graphs[vocabulary{"ru", words.Familiar}]
	return graphs
}()

func (v vocabulary) build() *wordgraph.Graph {
	alphabet := movegen.AlphabetOf(v.language)
	return wordgraph.Build(func(yield func([]wordgraph.Letter) bool) {
		var letters []wordgraph.Letter
		for word := range words.Of(v.language).Polite(v.rarest) {
			var ok bool
			if letters, ok = alphabet.AppendWord(letters[:0], word); ok && !yield(letters) {
				return
			}
		}
	})
}

// generator returns a generator for the words up to a level, as the host has amended them.
func (p *Position) generator(rarest words.Level) movegen.Generator {
	language := p.Alphabet.Set.Language
	graph := graphs[vocabulary{language, rarest}]()
	var added, removed [][]wordgraph.Letter
	for word, allowed := range p.HouseWords {
		switch letters, ok := p.Alphabet.AppendWord(nil, word); {
		case ok && !allowed:
			removed = append(removed, letters)
		case ok && !words.Of(language).Rude(word):
			added = append(added, letters)
		}
	}
	if len(added)+len(removed) > 0 {
		graph = graph.Amend(added, removed)
	}
	return movegen.Generator{Alphabet: p.Alphabet, Graph: graph}
}
