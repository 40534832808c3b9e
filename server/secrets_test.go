package server

import (
	"regexp"
	"strings"
	"testing"
	"testing/cryptotest"

	"parlor/engine"
	"parlor/engine/tiles"
	"parlor/internal/domain"
	"parlor/internal/store"
	"parlor/server/internal/api"
	"parlor/server/internal/web"
)

// deal stores a game of Tiles that is a few moves old, under the same code in
// any site. Only what Ann must not know depends on hidden.
func deal(t *testing.T, hidden [3]string) (ann, watcher *visitor, table string) {
	s := newSite(t)
	ann, watcher = s.guest("Ann"), s.guest("Cy")
	s.guest("Bo")
	match, err := tiles.New().Replay(engine.Setup{}, []engine.Line{
		{Seat: engine.House, Text: "draw 0 ACEHRST"},
		{Seat: engine.House, Text: "draw 1 " + hidden[0]},
		{Seat: 0, Text: "pass"},
		{Seat: 1, Text: "exchange " + hidden[0][:2]},
		{Seat: engine.House, Text: "draw 1 " + hidden[1]},
	})
	if err != nil {
		t.Fatal(err)
	}
	change := store.Change{
		Table: domain.Table{
			ID: s.config.Store.NewTableID(), Code: "samecode", Game: "tiles", Status: domain.Playing, Host: 1,
			Seats: []domain.Occupant{{Player: 1}, {Player: 3}}, Terms: domain.Terms{Options: match.Setup().Options},
		},
		Rearranged: true, Begun: []store.Round{{Setup: match.Setup()}}, Drafts: map[engine.Seat]string{1: hidden[2]},
	}
	for i, line := range match.Lines(0) {
		change.Lines = append(change.Lines, store.Line{Line: line, Seq: int64(i + 1)})
	}
	if err := s.config.Store.Commit(change); err != nil {
		t.Fatal(err)
	}
	return ann, watcher, "/tables/samecode"
}

// Whatever a route sends must be the same bytes, whatever the other rack holds.
func TestNoAnswerDependsOnWhatIsHidden(t *testing.T) {
	process := regexp.MustCompile(`(run\W+(34;:&#34;)?)[A-Z0-9]{8}|(version\W+(34;:)?)\d+`)
	everything := func(hidden [3]string) (answers []string) {
		cryptotest.SetGlobalRandom(t, 1) // The television shows a short code.
		ann, watcher, table := deal(t, hidden)
		for _, viewer := range []*visitor{ann, watcher, ann.site.stranger()} {
			for _, route := range ann.site.routes {
				if route.Method != get || !strings.Contains(route.Path, "{code}") || strings.HasSuffix(route.Path, "/events") || route.Guard > web.Anyone {
					continue
				}
				path := strings.Replace(route.Path, "{code}", "samecode", 1)
				for _, query := range []string{"?q=cat", "?q=cat&step=1", "?q=cat&step=2"} {
					reply := viewer.get(path + query)
					// Tiles has none of these, and nobody is asked who they are.
					if !regexp.MustCompile(`/(report|review|who|rounds|album|settlement.*)$`).MatchString(path) {
						reply.expect(200)
					}
					answers = append(answers, reply.Body.String())
				}
			}
		}
		_, event := ann.events(api.Prefix + table + "/events")()
		next := ann.events(pageOf(table) + "/events")
		_, first := next()
		_, second := next()
		// The two feeds come in either order.
		return append(answers, event, min(first, second), max(first, second))
	}
	one, other := everything([3]string{"QZBDEIO", "UU", "H8=B"}), everything([3]string{"JXFGLMN", "?Y", "A1=F B1=G"})
	for i := range one {
		if a, b := process.ReplaceAllString(one[i], ""), process.ReplaceAllString(other[i], ""); a != b {
			t.Fatalf("answer %d gives something away:\n%.3000s\n%.3000s", i, a, b)
		}
	}
	if !strings.Contains(strings.Join(one, ""), "ACEHRST") {
		t.Error("Ann was never shown her own rack")
	}
}
