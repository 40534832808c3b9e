package signals

import (
	"context"
	"embed"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"parlor/engine"
	"parlor/engine/deck"
)

// longestCard is in characters.
const longestCard = 24

//go:embed cards themes
var files embed.FS

var stock = deck.Embedded(files, "cards")

// Deck holds the game's own cards.
func Deck() *deck.Deck { return stock }

var cardsByWord = sync.OnceValue(func() glossary { return glossaryOf(stock) })

func (r rules) Roll(_ context.Context, s state, random *rand.Rand) (string, error) {
	return r.RollAfter(s, nil, random)
}

func (rules) RollAfter(s state, earlier engine.Earlier, random *rand.Rand) (string, error) {
	switch s.due {
	case "teams":
		return s.drawTeams(random), nil
	case "key":
		return drawKey(random), nil
	}
	pile := deck.Pile{Own: deck.Own(s.options["cards"]), Stock: stock.Cards(), Earlier: earlier}
	for _, own := range pile.Own {
		// A word must not lie on anyone's table twice, as the host's and as ours.
		for _, language := range stock.Languages() {
			if twin, ok := cardsByWord()[language][fold(own)]; ok {
				pile.Used = append(pile.Used, twin)
			}
		}
	}
	return "deal " + deck.Join(pile.Draw(Cards, random)), nil
}

func (rules) Dealt(text string) []string {
	if cards, ok := strings.CutPrefix(text, "deal "); ok {
		return deck.Split(cards)
	}
	return nil
}

// signsFor lists what the cards are in a game that a team starts, sorted.
func signsFor(starter Sign) []string {
	var signs []string
	for sign, count := range map[Sign]int{Sun: share(Sun, starter), Moon: share(Moon, starter), Fog: fogs, Storm: 1} {
		signs = append(signs, slices.Repeat([]string{string(sign)}, count)...)
	}
	slices.Sort(signs)
	return signs
}

func drawKey(random *rand.Rand) string {
	starter := teams[random.IntN(len(teams))]
	signs := signsFor(starter)
	random.Shuffle(len(signs), func(i, j int) { signs[i], signs[j] = signs[j], signs[i] })
	return "key " + string(starter) + " " + strings.Join(signs, " ")
}
