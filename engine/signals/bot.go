package signals

import (
	"context"
	_ "embed" // For the links.
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"parlor/engine"
	"parlor/engine/deck"
)

// themes are the words that bots give as clues.
var themes = deck.Embedded(files, "themes")

var themesByWord = sync.OnceValue(func() glossary { return glossaryOf(themes) })

//go:embed links.txt
var links string

// themesOf lists, for each of our cards, the themes that suggest it.
var themesOf = sync.OnceValue(func() map[string][]string {
	found := map[string][]string{}
	for line := range strings.Lines(links) {
		theme, cards, _ := strings.Cut(line, "\t")
		for _, card := range strings.Fields(cards) {
			found["#"+card] = append(found["#"+card], "#"+theme)
		}
	}
	return found
})

// offeredClues is how many [rules.Legal] lists.
const offeredClues = 3

// Legal has "pass" last. Its clues take no notice of the key.
func (rules) Legal(view View) (moves []string) {
	switch view.Phase {
	case Signalling:
		allowed := allowedThemes(view)
		for i := range min(offeredClues, len(allowed)) {
			moves = append(moves, fmt.Sprint("clue ", allowed[(view.Turn*offeredClues+i)%len(allowed)].Text, " ", i+1))
		}
	case Guessing:
		for i, card := range view.Cards {
			if !card.Turned {
				moves = append(moves, fmt.Sprint("turn ", i+1))
			}
		}
	default:
		return teamMoves(view)
	}
	return append(moves, "pass")
}

// teamMoves has the smaller team first.
func teamMoves(view View) []string {
	sizes := map[Sign]int{}
	for _, p := range view.Players {
		sizes[p.Team]++
	}
	if sizes[Moon] < sizes[Sun] {
		return []string{"team moon", "team sun"}
	}
	return []string{"team sun", "team moon"}
}

func allowedThemes(view View) (allowed []deck.Entry) {
	words := onTable{}
	for _, card := range view.Cards {
		words.add(card.Entry, view.Language)
	}
	for _, id := range themes.Cards() {
		theme := themes.Entry(id, view.Language)
		if _, found := words.find(theme.Text); !found {
			allowed = append(allowed, theme)
		}
	}
	return allowed
}

// Bot thinks in themes, at every level but the random one. With no idea it turns one card, so that a game of bots ends.
func (r rules) Bot(_ context.Context, view View, level engine.Level, random *rand.Rand) string {
	legal := r.Legal(view)
	likely := suggested(view)
	switch {
	case level == engine.Random:
		return legal[random.IntN(len(legal))]
	case view.Phase == Signalling:
		return bestClue(view, legal[0], random)
	case view.Phase != Guessing:
		return legal[0]
	case len(likely) > 0:
		return fmt.Sprint("turn ", likely[random.IntN(len(likely))])
	case view.Clue.Found == 0:
		return legal[random.IntN(len(legal)-1)]
	}
	return "pass"
}

// bestClue picks the theme with the most of the team's cards and the fewest others.
func bestClue(view View, fallback string, random *rand.Rand) string {
	worth := map[Sign]float64{view.Team: 1, Fog: -1, view.Team.Rival(): -1.5, Storm: -10}
	move, best := fallback, math.Inf(-1)
	for _, theme := range allowedThemes(view) {
		own, score := 0, random.Float64()/2
		for _, card := range view.Cards {
			if card.Turned || !slices.Contains(themesOf()[card.ID], theme.ID) {
				continue
			}
			if score += worth[card.Sign]; card.Sign == view.Team {
				own++
			}
		}
		if slices.ContainsFunc(view.Events, func(e Event) bool { return e.Word == theme.Text }) {
			score--
		}
		if own > 0 && score > best {
			move, best = fmt.Sprint("clue ", theme.Text, " ", own), score
		}
	}
	return move
}

// suggested lists the numbers of the cards that share a theme with the clue, while some of its count are missing.
func suggested(view View) (numbers []int) {
	meant := themesMeant(view.Clue.Word, view.Language)
	fits := func(theme string) bool { return slices.Contains(meant, theme) }
	for i, card := range view.Cards {
		if view.Clue.Found < view.Clue.Count && !card.Turned && slices.ContainsFunc(themesOf()[card.ID], fits) {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// themesMeant reads a clue in the table's language if it can, since "pain" or "Gift" is something else in another.
func themesMeant(clue, tables string) []string {
	word := fold(clue)
	for _, language := range append([]string{tables}, stock.Languages()...) {
		if theme, ok := themesByWord()[language][word]; ok {
			return []string{theme}
		}
		if card, ok := cardsByWord()[language][word]; ok {
			return themesOf()[card]
		}
	}
	return nil
}
