package hand

import (
	"parlor/engine/poker/card"
	"parlor/engine/poker/rank"
)

// Game is a way to deal and rank cards. Any game goes with any [Limit].
type Game string

// The games.
const (
	Holdem         Game = "holdem"
	ShortDeck      Game = "short-deck"
	Omaha          Game = "omaha"
	OmahaHiLo      Game = "omaha-hi-lo"
	Omaha5         Game = "omaha-5"
	Omaha5HiLo     Game = "omaha-5-hi-lo"
	Omaha6         Game = "omaha-6"
	Courchevel     Game = "courchevel"
	CourchevelHiLo Game = "courchevel-hi-lo"
	Stud           Game = "stud"
	StudHiLo       Game = "stud-hi-lo"
	Razz           Game = "razz"
	FiveCardDraw   Game = "five-card-draw"
	SingleDraw     Game = "single-draw"
	TripleDraw     Game = "triple-draw"
	Badugi         Game = "badugi"
)

// street is what is dealt before one round of betting.
type street struct {
	down, up, board int
	draw            bool
	// big streets are played for fixed limit's big bet.
	big bool
}

// description is all that the engine knows of a game.
type description struct {
	streets []street
	// rankings has two entries where the pot is split between high and low.
	rankings []rank.Ranking
	// missing are the cards taken out of the deck.
	missing card.Set
	// twoFromHole hands are exactly two hole cards and three of the board.
	twoFromHole bool
}

func flopStreets(hole, early int) []street {
	return []street{{down: hole, board: early}, {board: 3 - early}, {board: 1, big: true}, {board: 1, big: true}}
}

func drawStreets(hole, draws int) []street {
	streets := []street{{down: hole}}
	for draw := 1; draw <= draws; draw++ {
		streets = append(streets, street{draw: true, big: 2*draw > draws})
	}
	return streets
}

var (
	studStreets = []street{{down: 2, up: 1}, {up: 1}, {up: 1, big: true}, {up: 1, big: true}, {down: 1, big: true}}

	highOnly = []rank.Ranking{rank.High}
	hiLo     = []rank.Ranking{rank.High, rank.EightOrBetter}

	descriptions = map[Game]*description{
		Holdem:         {streets: flopStreets(2, 0), rankings: highOnly},
		ShortDeck:      {streets: flopStreets(2, 0), rankings: []rank.Ranking{rank.ShortDeck}, missing: card.FullDeck &^ card.ShortDeck},
		Omaha:          {streets: flopStreets(4, 0), rankings: highOnly, twoFromHole: true},
		OmahaHiLo:      {streets: flopStreets(4, 0), rankings: hiLo, twoFromHole: true},
		Omaha5:         {streets: flopStreets(5, 0), rankings: highOnly, twoFromHole: true},
		Omaha5HiLo:     {streets: flopStreets(5, 0), rankings: hiLo, twoFromHole: true},
		Omaha6:         {streets: flopStreets(6, 0), rankings: highOnly, twoFromHole: true},
		Courchevel:     {streets: flopStreets(5, 1), rankings: highOnly, twoFromHole: true},
		CourchevelHiLo: {streets: flopStreets(5, 1), rankings: hiLo, twoFromHole: true},
		Stud:           {streets: studStreets, rankings: highOnly},
		StudHiLo:       {streets: studStreets, rankings: hiLo},
		Razz:           {streets: studStreets, rankings: []rank.Ranking{rank.AceToFive}},
		FiveCardDraw:   {streets: drawStreets(5, 1), rankings: highOnly},
		SingleDraw:     {streets: drawStreets(5, 1), rankings: []rank.Ranking{rank.DeuceToSeven}},
		TripleDraw:     {streets: drawStreets(5, 3), rankings: []rank.Ranking{rank.DeuceToSeven}},
		Badugi:         {streets: drawStreets(4, 3), rankings: []rank.Ranking{rank.Badugi}},
	}
)

// describe gives an unknown game no streets and no rankings.
func (g Game) describe() *description {
	if found := descriptions[g]; found != nil {
		return found
	}
	return &description{}
}

// Deck returns the cards that the game is played with.
func (g Game) Deck() card.Set { return g.describe().deck() }

// Streets counts the rounds of betting.
func (g Game) Streets() int { return len(g.describe().streets) }

// HoleCards is how many cards a player holds at the end.
func (g Game) HoleCards() int { return g.describe().holeCards() }

// BoardCards is how many cards the board holds at the end.
func (g Game) BoardCards() int { return g.describe().boardCards() }

// Draws counts the times that players may change cards.
func (g Game) Draws() int { return g.describe().draws() }

// IsStud reports whether players have open cards, which decide who acts first.
func (g Game) IsStud() bool { return g.describe().isStud() }

// Rankings lists how hands are compared: one way, or high and then low.
func (g Game) Rankings() []rank.Ranking {
	return append([]rank.Ranking(nil), g.describe().rankings...)
}

// Value ranks a player's cards with a board, by one of the game's rankings.
func (g Game) Value(ranking rank.Ranking, hole, board card.Set) rank.Value {
	return g.describe().value(ranking, hole, board)
}

// Best returns what a player's cards make with a board: the hand, and then the low if one qualifies.
func (g Game) Best(hole, board card.Set) (hands []rank.Made) {
	d := g.describe()
	for _, ranking := range d.rankings {
		if made := d.best(ranking, hole, board); made.Value > 0 {
			hands = append(hands, made)
		}
	}
	return hands
}

// MaxPlayers is the most that the deck can serve; it is 0 for an unknown game.
func (g Game) MaxPlayers() int { return g.describe().maxPlayers() }

func (d *description) maxPlayers() int {
	switch cards, hole := d.deck().Len(), d.holeCards(); {
	case hole == 0:
		return 0
	case d.isStud():
		return (cards - 1) / (hole - 1) // the last card can be shared
	case d.draws() > 0:
		return min(8, cards/hole-3) // three hands' worth stays to draw from
	default:
		return (cards - d.boardCards()) / hole
	}
}

func (d *description) deck() card.Set { return card.FullDeck &^ d.missing }

func (d *description) isStud() bool { return len(d.streets) > 0 && d.streets[0].up > 0 }

func (d *description) holeCards() (cards int) {
	for _, s := range d.streets {
		cards += s.down + s.up
	}
	return cards
}

func (d *description) boardCards() (cards int) {
	for _, s := range d.streets {
		cards += s.board
	}
	return cards
}

func (d *description) draws() (draws int) {
	for _, s := range d.streets {
		if s.draw {
			draws++
		}
	}
	return draws
}

func (d *description) value(ranking rank.Ranking, hole, board card.Set) rank.Value {
	switch {
	case hole == 0:
		return 0
	case d.twoFromHole:
		return ranking.OmahaValue(hole, board)
	default:
		return ranking.Value(hole | board)
	}
}

func (d *description) best(ranking rank.Ranking, hole, board card.Set) rank.Made {
	switch {
	case hole == 0:
		return rank.Made{}
	case d.twoFromHole:
		return ranking.OmahaBest(hole, board)
	default:
		return ranking.Best(hole | board)
	}
}
