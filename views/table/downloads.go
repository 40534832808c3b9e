package table

import (
	"context"
	"net/url"
	"strconv"

	"parlor/internal/domain"
	"parlor/views/kit"
)

// download is one way to save a game.
type download struct{ title, url string }

// downloads offers the game's own formats once it is over, and Parlor's always.
func downloads(ctx context.Context, snapshot domain.Snapshot, over bool) []download {
	return downloadsOf(ctx, snapshot, "?round="+strconv.Itoa(snapshot.Round), over)
}

// downloads saves the game on the table, or all of a night that people drop in to.
func (t Table) downloads(ctx context.Context) []download {
	if t.savesWholeNight() {
		return downloadsOf(ctx, t.Snapshot, "?", t.Round > 0)
	}
	return downloads(ctx, t.Snapshot, t.Status == domain.Over)
}

func (t Table) savesWholeNight() bool { return t.Game.DropsIn() && len(t.Game.Formats()) > 0 }

func downloadsOf(ctx context.Context, snapshot domain.Snapshot, query string, over bool) []download {
	record := kit.URL(ctx, "t", snapshot.Code, "record") + query
	var list []download
	for _, format := range snapshot.Game.Formats() {
		if over && format.Write != nil {
			list = append(list, download{format.Title, record + "&format=" + url.QueryEscape(format.Name)})
		}
	}
	return append(list, download{kit.T(ctx, "export.own"), record})
}
