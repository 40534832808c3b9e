package tv_test

import (
	"fmt"
	"strings"
	"testing"

	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/views/internal/scene"
	"parlor/views/tv"
)

func TestTheLatestGuestIsOnTheScreenHoweverManyCame(t *testing.T) {
	for _, size := range []int{2, 30, 31, 200} {
		page := scene.Room(scene.Friends, scene.Friends.Ann)
		page.People, page.Scores = nil, domain.Scoreboard{}
		for id := range domain.PlayerID(size) {
			occupant := domain.Occupant{Player: id + 1, Name: fmt.Sprintf("Guest %d.", id+1)}
			page.People = append(page.People, domain.Person{Here: true, SeatSnapshot: domain.SeatSnapshot{Occupant: occupant}})
		}
		html := scene.Render(t, i18n.English, domain.Player{}, tv.Page(tv.Room(page), nil, nil))
		shown := strings.Count(html, `id="tv-guest-`)
		if shown != min(size, 30) || !strings.Contains(html, fmt.Sprintf("Guest %d.", size)) {
			t.Errorf("of %d guests %d are shown, or the latest is not", size, shown)
		}
		if counted := strings.Contains(html, fmt.Sprint(size, " people here")); counted != (shown < size) {
			t.Errorf("of %d guests %d are shown, and counted is %t", size, shown, counted)
		}
	}
}

func TestTheScoreboardShowsOrCountsEverybody(t *testing.T) {
	for _, size := range []int{21, 45, 60} {
		page := scene.Room(scene.Friends, scene.Friends.Ann)
		page.People, page.Scores = nil, domain.Scoreboard{}
		for i := range size {
			occupant := domain.Occupant{Player: domain.PlayerID(i + 1), Name: fmt.Sprint("Guest ", i)}
			page.People = append(page.People, domain.Person{SeatSnapshot: domain.SeatSnapshot{Occupant: occupant}})
			page.Scores.Night = append(page.Scores.Night, domain.Rank{Member: i, Place: i + 1})
		}
		html := scene.Render(t, i18n.English, domain.Player{}, tv.Page(tv.Room(page), nil, nil))
		shown := strings.Count(html, `id="tonight-`)
		if shown != min(size, 45) || strings.Contains(html, fmt.Sprint(">", size-shown, " more")) != (shown < size) {
			t.Errorf("of %d ranks %d are shown, or the rest are not counted", size, shown)
		}
	}
}
