package poker

import (
	"io"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/poker"
	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/views/internal/golden"
	"parlor/views/kit"
)

func TestOneMoreViewerOfNineSeatsCostsAFractionOfTheFelt(t *testing.T) {
	log := []string{"0 join; 1 join; 2 join; 3 join; 4 join; 5 join; 6 join; 7 join; 8 join; - hand"}
	for i, rank := range "23456789T" {
		log = append(log, "- d dh p"+string(rune('1'+i))+" "+string(rank)+"s"+string(rank)+"d")
	}
	match := golden.Replay(t, poker.New(), engine.Options{"seats": "9"}, strings.Join(log, "; "))
	snapshot := snapshotOf(match, 4)
	visit := kit.Visit{Language: i18n.English}
	draw := func() {
		parts := Screen{}.Parts(snapshot)
		if err := templ.Join(parts.Board, parts.History, parts.Status).Render(kit.WithVisit(t.Context(), visit), io.Discard); err != nil {
			t.Fatal(err)
		}
	}
	alone := testing.AllocsPerRun(5, draw)
	snapshot.Common, visit.Memo = domain.Unshared(snapshotOf(match, engine.Spectator)), new(domain.Memo)
	if shared := testing.AllocsPerRun(5, draw); shared > alone/4 {
		t.Errorf("a viewer costs %.0f allocations once the felt is drawn, and %.0f alone", shared, alone)
	}
}
