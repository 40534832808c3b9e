package tiles

import (
	"regexp"
	"strconv"
	"testing"
	"time"

	"parlor/engine"
	"parlor/internal/i18n"
	"parlor/views/internal/golden"
	tableview "parlor/views/table"
	"parlor/views/tv"
)

func TestTheTelevisionCountsToWhatComesFirst(t *testing.T) {
	const began = 10 * time.Second
	plate := regexp.MustCompile(`(?s)class="tv-turn.*?data-deadline="(\d+)"`)
	for _, c := range []struct {
		options        engine.Options
		deadline, want time.Duration
	}{
		{engine.Options{"minutes": "25"}, 35 * time.Minute, 25 * time.Minute},
		{engine.Options{"minutes": "25", "clock": "60"}, time.Minute, time.Minute},
		{engine.Options{"clock": "60"}, time.Minute, time.Minute},
	} {
		snapshot := scene{log: dealt, options: c.options, seat: engine.Spectator}.snapshot(t)
		snapshot.Seats[0].Awaited, snapshot.Seats[0].Deadline = true, began+c.deadline
		html := golden.Render(t, i18n.English, tv.Table(tableview.Table{Snapshot: snapshot, Screen: Screen{}}).Slot("tv-rail"))
		if got := plate.FindStringSubmatch(html)[1]; got != strconv.FormatInt((began+c.want).Milliseconds(), 10) {
			t.Errorf("with %v it counts to %s ms, want %v", c.options, got, began+c.want)
		}
	}
}
