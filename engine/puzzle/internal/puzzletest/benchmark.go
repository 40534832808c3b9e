package puzzletest

import (
	"slices"
	"strconv"
	"testing"
	"time"
)

// Benchmark generates each preset from seeds 0, 1, 2… Run it with
// -benchtime 100x -cpu 1. It reports processor time, so a busy machine matters little.
func (s Suite) Benchmark(b *testing.B) {
	for _, preset := range s.Kind.Presets {
		b.Run(preset.Name, func(b *testing.B) {
			var times []time.Duration
			var ratings []int
			near := 0
			for b.Loop() {
				began := processorTime()
				made, err := s.Kind.Generate(b.Context(), strconv.Itoa(len(times)), preset.Elo)
				if err != nil {
					b.Fatal(err)
				}
				times, ratings = append(times, processorTime()-began), append(ratings, made.Rating.Elo)
				if miss := made.Rating.Elo - preset.Elo; max(miss, -miss) <= 150 {
					near++
				}
			}
			slices.Sort(times)
			slices.Sort(ratings)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
			b.ReportMetric(100*float64(near)/float64(len(times)), "%near")
			b.ReportMetric(float64(ratings[len(ratings)/2]-preset.Elo), "median-miss")
		})
	}
}
