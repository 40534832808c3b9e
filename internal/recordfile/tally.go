package recordfile

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"parlor/engine"
	"parlor/internal/domain"
)

// MostPlayers bounds a tally's memory. Later names are not counted.
const MostPlayers = 40_000

// Tally adds up each player's results and statistics. Money in different
// currencies is kept apart.
type Tally struct {
	games   engine.Games
	players map[tallyKey]*domain.Totals
	// Full is set once a player has been left out.
	Full bool
}

type tallyKey struct{ game, player, unit string }

// NewTally begins with no players.
func NewTally(games engine.Games) *Tally {
	return &Tally{games: games, players: map[tallyKey]*domain.Totals{}}
}

// Add counts a sound game that was read with [engine.ReadOptions.Stats].
func (t *Tally) Add(reading engine.Reading) {
	stats := t.statsOf(reading)
	for seat, name := range reading.Record.Players[:min(len(reading.Record.Players), len(reading.Result), len(stats))] {
		if name == "" {
			continue
		}
		key := tallyKey{reading.Record.Game, name, reading.Unit}
		totals := t.players[key]
		if totals == nil {
			if len(t.players) == MostPlayers {
				t.Full = true
				continue
			}
			// A name may be a slice of its game's whole text.
			key = tallyKey{strings.Clone(key.game), strings.Clone(name), strings.Clone(key.unit)}
			totals = &domain.Totals{Game: key.game, Player: key.player, Unit: key.unit}
			t.players[key] = totals
		}
		const exactness = 1e6 // keeps sums of cents free of binary noise
		totals.Games++
		totals.Total = math.Round((totals.Total+reading.Result[seat])*exactness) / exactness
		totals.Stats = engine.AddStats(totals.Stats, stats[seat])
	}
}

// statsOf replays the record if its format gives no statistics.
func (t *Tally) statsOf(reading engine.Reading) (stats [][]engine.Stat) {
	game, err := t.games.Find(reading.Record.Game)
	if reading.Stats != nil || err != nil || len(reading.Record.Lines) == 0 {
		return reading.Stats
	}
	if match, err := game.Replay(reading.Record.Setup, reading.Record.Lines); err == nil {
		for _, standing := range match.Result() {
			stats = append(stats, standing.Stats)
		}
	}
	return stats
}

// Totals lists the players, game by game, those who played most first.
func (t *Tally) Totals() []domain.Totals {
	all := make([]domain.Totals, 0, len(t.players))
	for _, totals := range t.players {
		all = append(all, *totals)
	}
	slices.SortFunc(all, func(a, b domain.Totals) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), b.Games-a.Games, cmp.Compare(b.Total, a.Total), cmp.Compare(a.Player, b.Player), cmp.Compare(a.Unit, b.Unit))
	})
	return all
}
