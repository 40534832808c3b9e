package command

import (
	"parlor/engine"
	"parlor/server/internal/web"
)

// keepTempo, in place of a tempo, turns a proposal down or takes it back.
const keepTempo = "keep"

type tempoInput struct {
	Tempo string `field:"tempo,required"`
}

// proposeTempo counts as chat, since each proposal comes up on the others' screens.
func proposeTempo(r *web.Request, in tempoInput) error {
	if err := r.Spend(web.Chat, 1); err != nil {
		return err
	}
	if in.Tempo == keepTempo {
		return r.Table.KeepTempo(r.Ctx, r.Player)
	}
	tempo, err := engine.ParseTempo(in.Tempo)
	if err != nil {
		return err
	}
	return r.Table.ProposeTempo(r.Ctx, r.Player, tempo)
}

func claimWin(r *web.Request, in seatInput) error { return r.Table.ClaimWin(r.Ctx, r.Player, in.Seat) }
