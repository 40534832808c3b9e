package bluff

import (
	"cmp"
	"slices"

	"parlor/engine"
)

// unmask tells who wrote an answer and who chose it.
func (s state) unmask(answer string) Reveal {
	revealed := Reveal{Number: s.numberOf(answer), Text: answer, Genuine: answer == s.truth}
	for seat, p := range s.players {
		if p.playing && p.answer == answer {
			revealed.Authors = append(revealed.Authors, engine.Seat(seat))
		}
		if p.vote > 0 && p.vote == revealed.Number {
			revealed.Voters = append(revealed.Voters, engine.Seat(seat))
		}
	}
	return revealed
}

// stageReveal builds up: the bluffs that fooled someone, the best last, and then the truth.
func (s state) stageReveal() []Reveal {
	var steps []Reveal
	for _, answer := range s.answers {
		if revealed := s.unmask(answer); !revealed.Genuine && len(revealed.Voters) > 0 {
			steps = append(steps, revealed)
		}
	}
	slices.SortStableFunc(steps, func(a, b Reveal) int { return cmp.Compare(len(a.Voters), len(b.Voters)) })
	return append(steps, s.unmask(s.truth))
}

// score waits for the reveal's end, so that no total gives it away.
func (s *state) score() {
	for _, revealed := range s.reveal {
		if revealed.Genuine {
			// Whoever wrote the very truth could not vote for it, but knew it.
			for _, seat := range slices.Concat(revealed.Voters, revealed.Authors) {
				s.players[seat].gain += truthPoints
				s.players[seat].truths++
			}
			continue
		}
		for _, seat := range revealed.Authors {
			author, fooled := &s.players[seat], len(revealed.Voters)
			author.gain, author.fooled = author.gain+fooled, author.fooled+fooled
			if fooled > author.bestBluff {
				author.bestBluff, author.bestWord = fooled, s.word
			}
		}
	}
	for i := range s.players {
		if p := &s.players[i]; p.playing {
			p.score, p.votes = p.score+p.gain, p.votes+1
		}
	}
	s.phase, s.step = Scoring, len(s.reveal)
	s.past = append(slices.Clip(s.past), Entry{Word: s.word, Truth: s.truth})
}
