package strategy

import (
	"runtime"
	"testing"

	"parlor/engine/tiles/internal/movegen"
	"parlor/internal/words"
)

// BenchmarkFirstTurn includes building all that the turn needs, and reports what stays in memory.
func BenchmarkFirstTurn(b *testing.B) {
	for _, c := range []struct{ turn, language, rack string }{
		{"hint", "en", "AEINRST"}, {"hint", "en", "AEINR??"}, {"hint", "ru", "АКОРТ??"},
		{"bot", "en", "AEINRST"}, {"bot", "en", "AEINR??"}, {"bot", "ru", "АКОРТ??"},
	} {
		b.Run(c.turn+"/"+c.rack, func(b *testing.B) {
			alphabet, before := movegen.AlphabetOf(c.language), liveBytes()
			position := Position{Alphabet: alphabet, Rack: alphabet.Tiles(c.rack)}
			for b.Loop() {
				position.Lexicon = NewLexicon(c.language, words.Of(c.language))
				if c.turn == "hint" {
					Hint(&position)
				} else {
					position.generator(words.Rare).Best(&position.Board, position.Rack, &movegen.Worths{})
				}
			}
			b.ReportMetric((liveBytes()-before)/1e6, "MB-kept")
			runtime.KeepAlive(position)
		})
	}
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
