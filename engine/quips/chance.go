package quips

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/deck"
	"parlor/engine/internal/stage"
	"parlor/engine/party"
)

func (r rules) Roll(_ context.Context, s state, random *rand.Rand) (string, error) {
	return r.RollAfter(s, nil, random)
}

func (rules) RollAfter(s state, earlier engine.Earlier, random *rand.Rand) (string, error) {
	switch {
	case s.Phase == party.Gathering:
		return s.rollDeal(earlier, random), nil
	case s.Answers == nil:
		return s.rollAnswers(random), nil
	}
	return s.RollBallot(0, random), nil
}

func (rules) Dealt(text string) []string {
	if strings.HasPrefix(text, "deal ") {
		return deck.Split(text)[1:]
	}
	return nil
}

// rollDeal gives "deal ROUNDS SEAT+SEAT … | CARD | …". The players stand in a ring, and
// each shares a prompt with both neighbours. The last round has one card and no pairs.
func (s state) rollDeal(earlier engine.Earlier, random *rand.Rand) string {
	ring := s.Seated()
	rounds := s.plannedRounds(len(ring))
	head, count := fmt.Sprint("deal ", rounds), 1
	if s.Round+1 < rounds {
		count = len(ring)
		random.Shuffle(count, func(i, j int) { ring[i], ring[j] = ring[j], ring[i] })
		for _, i := range random.Perm(count) {
			head += fmt.Sprintf(" %d+%d", ring[i], ring[(i+1)%count])
		}
	}
	cards := deck.Pile{Own: s.own, Stock: prompts.Cards(), Used: s.used, Earlier: earlier}.Draw(count, random)
	return deck.Join(append([]string{head}, cards...))
}

// rollAnswers gives "answers CONTEST | ANSWER | …" for the next contest that anybody answered, or else "none".
func (s state) rollAnswers(random *rand.Rand) string {
	for i := max(0, s.at()); i < len(s.contests); i++ {
		var answers []string
		given, add := 0, func(answer string) {
			if matching(answers, answer) == "" {
				answers = append(answers, answer)
			}
		}
		for _, e := range s.contests[i].entries {
			if e.answer != "" {
				given++
				add(e.answer)
			}
		}
		if given == 0 {
			continue
		}
		// Two who wrote the same need no rival.
		for s.lastRound() && len(answers) < stage.FewestAnswers || given == 1 && len(answers) == 1 {
			add(stockAnswer(s.Options["language"], random))
		}
		random.Shuffle(len(answers), func(i, j int) { answers[i], answers[j] = answers[j], answers[i] })
		return deck.Join(append([]string{fmt.Sprint("answers ", i+1)}, answers...))
	}
	return "none"
}

// matching returns the one of the answers that differs only in case, or "".
func matching(answers []string, answer string) string {
	if i := slices.IndexFunc(answers, func(other string) bool { return strings.EqualFold(other, answer) }); i >= 0 {
		return answers[i]
	}
	return ""
}

// stockAnswer is tidied like a player's, so that the two compare.
func stockAnswer(language string, random *rand.Rand) string {
	cards := stockAnswers.Cards()
	return tidy(stockAnswers.Entry(cards[random.IntN(len(cards))], language).Text)
}
