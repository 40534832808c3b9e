package table

import (
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
)

var errSealed = engine.NewError(engine.NotNow, "seat-sealed", "That seat holds the secrets of a player who was removed. Until this game is over, only they or a bot can play it.")

// seal keeps other people out of a seat that is taken from its player, if its log says more than
// a spectator's. Whoever sat down might be the host under another name. A game that people
// drop into holds the seat by itself.
func (e *edit) seal(seat engine.Seat) {
	player := e.Seats[seat].Player
	if player == 0 || e.Status != domain.Playing || e.Terms.Halted || e.table.game.DropsIn() {
		return
	}
	if !slices.Equal(e.match.Record(seat, nil).Lines, e.match.Record(engine.Spectator, nil).Lines) {
		e.Terms.Sealed = append(slices.Clip(e.Terms.Sealed), domain.Seal{Seat: seat, Player: player, Round: e.round})
	}
}

// sealedFor returns the only person who may take a seat, or 0 if anyone may.
func (s *state) sealedFor(seat engine.Seat) domain.PlayerID {
	for _, seal := range s.Terms.Sealed {
		if seal.Seat == seat && seal.Round == s.round {
			return seal.Player
		}
	}
	return 0
}

func (s *state) sealedAgainst(seat engine.Seat, player domain.PlayerID) bool {
	only := s.sealedFor(seat)
	return only != 0 && only != player
}

// checkSeals follows every command, so that no way of sitting down is missed.
// A seal ends with its round, or when its player is back.
func (e *edit) checkSeals() error {
	var kept []domain.Seal
	for _, seal := range e.Terms.Sealed {
		if seal.Round != e.round {
			continue
		}
		switch sitter := e.Seats[seal.Seat].Player; {
		case sitter == 0:
			kept = append(kept, seal)
		case sitter != seal.Player:
			return errSealed
		}
	}
	e.Terms.Sealed = kept
	return nil
}
