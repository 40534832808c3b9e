package pages

import (
	"parlor/server/internal/command"
	"parlor/server/internal/web"
	"parlor/views/screen"
	tableview "parlor/views/table"
)

type replayPages struct {
	shelf    screen.Shelf
	commands *command.Commands
}

func (p replayPages) routes() []web.Route {
	return []web.Route{
		web.Get("/t/{code}/replay", web.Anyone, web.Typed(p.replay)),
		web.Get("/t/{code}/review", web.Anyone, web.Typed(p.review)),
		web.Get("/t/{code}/rounds", web.Anyone, web.Typed(p.rounds)),
		web.Get("/t/{code}/settlement", web.Anyone, web.Typed(p.settlement)),
		web.Get("/t/{code}/record", web.Anyone, web.Typed(p.commands.Record)),
	}
}

type replayInput struct {
	Round *int `field:"round"`
	// Number is the round as people count, from 1, After so many of earlier nights.
	Number int `field:"number"`
	After  int `field:"after"`
	Step   int `field:"step"`
}

func (p replayPages) replay(r *web.Request, in replayInput) error {
	round := r.Table.Rounds() - 1
	if in.Number > 0 {
		round = in.After + in.Number - 1
	} else if in.Round != nil {
		round = *in.Round
	}
	if answered, err := p.leadToList(r, round); answered || err != nil {
		return err
	}
	replay, err := r.Table.Replay(r.Ctx, r.Viewer(r.Table), round, in.Step)
	if err != nil {
		return err
	}
	return r.Page(tableview.ReplayPage(replay, p.shelf.Screen(r.Table.Game().ID)))
}
