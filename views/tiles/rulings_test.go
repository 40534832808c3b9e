package tiles

import (
	"strings"
	"testing"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/i18n"
	"parlor/views/internal/golden"
)

func TestEveryoneLearnsHowADisputeEnded(t *testing.T) {
	for ending, want := range map[string]string{
		"0 allow ZX":   "The host allowed ZX.",
		"0 forbid ZX":  "The host forbade ZX.",
		"0 dismiss ZX": "The host dismissed the complaint about ZX.",
		"0 resign":     "The game ended before the host ruled on ZX.",
	} {
		log := opened + "; 1 dispute ZX allow; " + ending
		asker, watcher := scene{log: log, seat: 1}.snapshot(t), scene{log: log, seat: engine.Spectator}.snapshot(t)
		places := map[string]templ.Component{"score sheet": Screen{}.Parts(watcher).History, "look-up": Screen{}.Parts(asker).Dialogs}
		if ending != "0 resign" {
			places["status"], places["television"], places["hand"] = Screen{}.Parts(watcher).Status, Screen{}.TV(watcher).Status, Screen{}.Parts(asker).Hand
			places["later score sheet"] = Screen{}.Parts(scene{log: log + "; 1 pass; 0 pass", seat: 1}.snapshot(t)).History
		}
		for name, place := range places {
			if !strings.Contains(golden.Render(t, i18n.English, place), want) {
				t.Errorf("after %q the %s does not say %q", ending, name, want)
			}
		}
	}
}

func TestAHostWhoResignedOrHasNoSeatStillRules(t *testing.T) {
	for seat, action := range map[engine.Seat]string{0: "/moves", engine.Spectator: "/direct"} {
		snapshot := scene{options: engine.Options{"seats": "3"}, log: dealt + "; - draw 2 ABGMOTY; 0 resign; 1 dispute ZX allow", seat: seat}.snapshot(t)
		snapshot.IsHost = true
		html := golden.Render(t, i18n.English, everyPart(Screen{}.Parts(snapshot))...)
		for _, want := range []string{`data-open="tiles-rulings"`, action + `" data-live data-stay`, `value="allow ZX"`, `value="dismiss ZX"`} {
			if !strings.Contains(html, want) {
				t.Errorf("the page of a host in seat %d lacks %s", seat, want)
			}
		}
	}
}
