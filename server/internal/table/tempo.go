package table

import (
	"context"
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
)

var (
	errNoTempo = engine.NewError(engine.NotNow, "no-tempo", "This game can only be played live.")
	errNoSay   = engine.NewError(engine.NotNow, "out-of-game", "That is for those who are still in the game to decide.")
)

// ProposeTempo asks for another tempo, or agrees to the one that is proposed. It
// holds once every person who is still in the game has asked for it.
func (t *Table) ProposeTempo(ctx context.Context, player domain.Player, tempo engine.Tempo) error {
	return t.do(ctx, func(e *edit) error {
		if err := e.checkHasSay(player.ID); err != nil {
			return err
		}
		if tempo == e.Terms.Options.Tempo() && e.Terms.OverDays() == (tempo != engine.Live) {
			e.decline(player)
			return nil
		}
		proposal := domain.Proposal{Tempo: tempo, Agreed: []domain.PlayerID{player.ID}}
		if open := e.Terms.Proposal; open != nil && open.Tempo == tempo {
			proposal.Agreed = with(open.Agreed, player.ID)
		}
		for _, occupant := range e.Seats {
			if occupant.Player != 0 && occupant.Person().Device() == e.deviceOf(player.ID) {
				proposal.Agreed = with(proposal.Agreed, occupant.Player)
			}
		}
		e.Terms.Proposal = &proposal
		return nil
	})
}

// KeepTempo turns a proposal down, or takes it back.
func (t *Table) KeepTempo(ctx context.Context, player domain.Player) error {
	return t.do(ctx, func(e *edit) error {
		if err := e.checkHasSay(player.ID); err != nil {
			return err
		}
		e.decline(player)
		return nil
	})
}

func (e *edit) checkHasSay(player domain.PlayerID) error {
	switch {
	case !e.seated(player):
		return ErrNotSeated
	case e.Status == domain.Over:
		return engine.ErrOver
	case !e.table.game.HasTempo() || e.Terms.Save != nil:
		return errNoTempo
	case !e.hasSay(e.SeatOf(player)):
		return errNoSay
	}
	return nil
}

func (s *state) hasSay(seat engine.Seat) bool {
	return seat != engine.Spectator && s.Seats[seat].Player != 0 && !slices.Contains(s.Terms.Leaving, seat) && (!s.begun() || !s.match.Out(seat))
}

// decline tells the chat, unless the proposal was the player's own.
func (e *edit) decline(player domain.Player) {
	if open := e.Terms.Proposal; open != nil && open.Agreed[0] != player.ID {
		e.post(domain.Message{Kind: domain.KeptTempo, From: player})
	}
	e.Terms.Proposal = nil
}

// settleProposal switches the tempo once all have agreed, which someone's leaving can bring about too.
func (e *edit) settleProposal() error {
	proposal := e.Terms.Proposal
	if proposal == nil {
		return nil
	}
	proposer := e.SeatOf(proposal.Agreed[0])
	if e.Status == domain.Over || !e.hasSay(proposer) {
		e.Terms.Proposal = nil
		return nil
	}
	for seat, occupant := range e.Seats {
		if e.hasSay(engine.Seat(seat)) && !slices.Contains(proposal.Agreed, occupant.Player) {
			return nil
		}
	}
	// The turn starts afresh. A game over days has no pause, and a live one belongs on its room's list.
	e.Terms.Options = e.Terms.Options.With("tempo", string(proposal.Tempo))
	e.Terms.Switched, e.Terms.Proposal, e.Terms.Days, e.Terms.Pause, e.Terms.PutAway = true, nil, nil, "", false
	e.post(domain.Message{Kind: domain.SetTempo, From: e.Seats[proposer].Person(), Text: string(proposal.Tempo)})
	return e.reprieve()
}

// reprieve takes back what the game's own clock has done to a turn that now goes on over days.
func (e *edit) reprieve() error {
	if !e.takesDays() {
		return nil
	}
	line, late := e.match.Reprieve(e.now())
	if !late {
		return nil
	}
	for _, turn := range e.turns() {
		if missed := e.missed[turn.Seat]; missed != nil && !missed.StoodIn {
			e.setMissed(turn.Seat, nil)
		}
	}
	return e.log(e.match.Advance(line, e.table.service.random))
}
