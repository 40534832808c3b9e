package table_test

import (
	"slices"
	"testing"

	"github.com/a-h/templ"

	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/views/internal/scene"
	"parlor/views/table"
)

func TestPages(t *testing.T) {
	scene.CheckPages(t, func(c scene.Cast) map[string]templ.Component {
		playing := scene.Tables(c)["play-my-turn"]
		return map[string]templ.Component{
			"table":  table.Page(playing, table.ElsewhereFragments(scene.Shelf, scene.Summaries(c)[:1]), nil),
			"replay": table.ReplayPage(domain.Replay{Snapshot: playing.Snapshot, Step: 3, Steps: 20, Rounds: 2}, scene.Game.Screen),
		}
	})
}

func TestTableStates(t *testing.T) {
	for name, state := range scene.Tables(scene.Friends) {
		t.Run(name, func(t *testing.T) {
			var slots []templ.Component
			fragments := table.Fragments(state)
			for _, fragment := range fragments {
				if fragment.Content != nil {
					slots = append(slots, fragments.Slot(fragment.ID))
				}
			}
			scene.CheckGolden(t, name, state.Viewer, templ.Join(slots...))
			scene.CheckHTML(t, func(c scene.Cast) (domain.Player, templ.Component) {
				state := scene.Tables(c)[name]
				return state.Viewer, table.Page(state, nil, nil)
			})
		})
	}
}

func TestATableHasTheSameSlotsInEveryState(t *testing.T) {
	scenes := scene.Tables(scene.Friends)
	idsOf := func(state table.Table) []string {
		ids := []string{"elsewhere", "calls", "notices", "bell", "bell-offer"}
		for _, fragment := range table.Fragments(state) {
			ids = append(ids, fragment.ID)
		}
		return slices.Sorted(slices.Values(ids))
	}
	want := idsOf(scenes["lobby-alone"])
	for name, state := range scenes {
		slots := scene.Captures(`id="([\w-]+)" data-hash`, scene.Render(t, i18n.English, state.Viewer, table.Page(state, nil, nil)))
		slices.Sort(slots)
		if fragments := idsOf(state); !slices.Equal(fragments, want) || !slices.Equal(slots, want) {
			t.Errorf("%s has fragments %v and slots %v, want %v", name, fragments, slots, want)
		}
	}
}

func TestAHostCanGiveABotEverySeatThatAGameWaitsFor(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*table.Table)
		offers bool
	}{
		"open":     {func(*table.Table) {}, true},
		"locked":   {func(t *table.Table) { t.Locked = true }, true},
		"sealed":   {func(t *table.Table) { t.Seats[1].Sealed, t.ClosedToNewcomers = true, true }, true},
		"too late": {func(t *table.Table) { t.ClosedToNewcomers = true }, false},
		"no host":  {func(t *table.Table) { t.IsHost = false }, false},
	} {
		state := scene.Tables(scene.Friends)["play-open-seat"]
		test.change(&state)
		page := scene.Render(t, i18n.English, state.Viewer, table.Page(state, nil, nil))
		if offers := len(scene.Captures(`action="[^"]*/(bots)"`, page)) > 0; offers != test.offers {
			t.Errorf("%s: a bot is offered: %v", name, offers)
		}
	}
}
