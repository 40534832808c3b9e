package pages

import (
	"parlor/server/internal/web"
	"parlor/views/screen"
	tableview "parlor/views/table"
)

type reviewInput struct {
	Round  *int `field:"round"`
	Turn   int  `field:"turn"`
	Choice int  `field:"choice"`
}

func (p replayPages) review(r *web.Request, in reviewInput) error {
	s, drawn := p.shelf.Screen(r.Table.Game().ID).(screen.WithReview)
	reviewer, reviewed := r.Table.Game().Reviewer()
	if !drawn || !reviewed {
		return web.ErrNotFound
	}
	snapshot, review, err := r.Table.Review(r.Ctx, reviewer, r.Viewer(r.Table), r.Table.RoundOrLatest(in.Round))
	if err != nil {
		return err
	}
	at := screen.ReviewPlace{Turn: in.Turn, Choice: in.Choice}
	return r.Page(tableview.ReviewPage(snapshot, s.ReviewAssets(), s.Review(snapshot, review, at)))
}
