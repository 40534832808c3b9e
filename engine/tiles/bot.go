package tiles

import (
	"context"
	"math/rand/v2"
	"strconv"

	"parlor/engine"
	"parlor/engine/tiles/internal/leave"
	"parlor/engine/tiles/internal/movegen"
	"parlor/engine/tiles/internal/strategy"
)

// Bot takes milliseconds, so it has no use for the context.
func (rules) Bot(_ context.Context, view View, level engine.Level, random *rand.Rand) string {
	// The easy bot lets two bad words in three go by.
	if botDoubts(view) && (level != engine.Easy || random.IntN(3) == 0) {
		return "challenge " + strconv.Itoa(view.Challengeable)
	}
	if view.PlayedOut {
		return "accept"
	}
	position := botPosition(view)
	var turn strategy.Turn
	switch level {
	case engine.Random:
		turn = strategy.Random(&position, random)
	case engine.Easy:
		turn = strategy.Easy(&position, random)
	case engine.Medium:
		turn = strategy.Medium(&position)
	default:
		turn = strategy.Hard(&position, leave.Of(view.Language))
	}
	return turn.Text(&position)
}

// bestPlay returns the hint: a play that scores most, or nearly, and makes no rude word.
func bestPlay(view View) (move string, ok bool) {
	position := botPosition(view)
	if turn := strategy.Hint(&position); turn.Kind == strategy.Play {
		return turn.Text(&position), true
	}
	return "", false
}

// botDoubts reports whether the play that can be challenged has an invalid word.
func botDoubts(view View) bool {
	if view.Challengeable == 0 {
		return false
	}
	played := lexiconOf(view)
	played.house = view.PlayedUnder
	return len(played.rejects(view.History[view.Challengeable-1].Play)) > 0
}

func botPosition(view View) strategy.Position {
	alphabet := movegen.AlphabetOf(view.Language)
	position := strategy.Position{
		Alphabet: alphabet, Board: movegen.ReadBoard(alphabet, view.Board),
		Rack: alphabet.Tiles(view.Rack), Unseen: alphabet.Tiles(view.Unseen), Bag: view.Bag,
		Scoreless: view.Scoreless, Lexicon: view.list.lexicon(view.Language), HouseWords: view.HouseWords,
	}
	for seat, player := range view.Players {
		if engine.Seat(seat) != view.Seat && !player.Resigned {
			position.Rivals++
		}
	}
	return position
}
