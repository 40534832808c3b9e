package tiles

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"parlor/engine"
)

// Result ranks by score, but those who left come last, the earliest last of all.
func (rules) Result(s *state) engine.Result {
	result := make(engine.Result, s.seats)
	plays := s.standingPlays()
	for seat, p := range s.seated() {
		result[seat] = engine.Standing{Score: int64(p.score), Stats: s.statistics(engine.Seat(seat), plays)}
	}
	result.Rank(func(a, b engine.Seat) int {
		first, second := &s.players[a], &s.players[b]
		switch {
		case first.playing() && second.playing():
			return cmp.Compare(second.score, first.score)
		case first.playing():
			return -1
		case second.playing():
			return 1
		}
		return cmp.Compare(second.left, first.left)
	})
	return result
}

func (s *state) statistics(seat engine.Seat, plays []Event) []engine.Stat {
	var points, bingos, blanks, turns, exchanged int64
	best := engine.Stat{Name: "best-play", Kind: engine.Best}
	longest := engine.Stat{Name: "longest-word", Kind: engine.Best}
	for _, event := range plays {
		if event.Seat != seat {
			continue
		}
		points += int64(event.Points)
		raise(&best, event.Points, event.Play.Words[0])
		for _, word := range event.Play.Words {
			raise(&longest, utf8.RuneCountInString(word.Text), word)
		}
		if event.Play.Bingo {
			bingos++
		}
		for _, t := range event.Play.Tiles {
			if t.Tile != strings.ToUpper(t.Tile) {
				blanks++
			}
		}
	}
	for _, event := range s.history {
		switch {
		case event.Seat != seat:
		case event.Kind == Exchanged:
			exchanged++
			turns++
		case event.Kind == Played, event.Kind == Passed, event.Kind == TimedOut, event.Kind == LostTurn:
			turns++
		}
	}
	p := &s.players[seat]
	stats := []engine.Stat{
		{Name: "turn-score", Kind: engine.Mean, Value: points, Of: turns},
		best,
		{Name: "bingos", Kind: engine.Count, Value: bingos},
		longest,
		{Name: "blanks", Kind: engine.Count, Value: blanks},
		{Name: "exchanges", Kind: engine.Count, Value: exchanged},
		{Name: "hints", Kind: engine.Count, Value: int64(p.hintsTaken)},
	}
	if p.challenges > 0 {
		stats = append(stats, engine.Stat{Name: "challenges-won", Kind: engine.Share, Value: int64(p.challengesWon), Of: int64(p.challenges)})
	}
	return stats
}

func raise(best *engine.Stat, value int, word Word) {
	if int64(value) > best.Value {
		best.Value, best.Note = int64(value), strings.ToUpper(word.Text)
	}
}
