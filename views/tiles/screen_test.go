package tiles

import (
	"bytes"
	"compress/gzip"
	"context"
	"io/fs"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/engine/tiles"
	"parlor/internal/i18n"
	"parlor/static"
	"parlor/views/internal/golden"
	"parlor/views/kit"
)

func TestOnlyAnotherPlayersTilesLand(t *testing.T) {
	for _, c := range []struct {
		name          string
		scene         scene
		marked, lands int
	}{
		{"own play", scene{log: opened}, 5, 0},
		{"opponent's play", scene{log: opened, seat: 1}, 5, 5},
		{"watched play", scene{log: opened, seat: engine.Spectator}, 5, 5},
		{"withdrawn play", scene{log: bingoed + "; 0 challenge 2 withdrawn INDOLES", seat: 1, options: engine.Options{"challenge": "single"}}, 0, 0},
	} {
		html := golden.Render(t, i18n.English, Screen{}.Parts(c.scene.snapshot(t)).Board)
		if marked, lands := strings.Count(html, ` last"`), strings.Count(html, "tiles-landed-"); marked != c.marked || lands != c.lands {
			t.Errorf("%s: %d tiles are marked and %d land, want %d and %d", c.name, marked, lands, c.marked, c.lands)
		}
	}
}

func TestADraftRedrawsOnlyTheHand(t *testing.T) {
	bare := Screen{}.Parts(scene{log: dealt}.snapshot(t))
	drafted := Screen{}.Parts(scene{log: dealt, draft: "H8=A I8=T"}.snapshot(t))
	if golden.Render(t, i18n.English, bare.Hand) == golden.Render(t, i18n.English, drafted.Hand) {
		t.Error("the hand does not show the draft")
	}
	drafted.Hand = bare.Hand
	if golden.Render(t, i18n.English, everyPart(bare)...) != golden.Render(t, i18n.English, everyPart(drafted)...) {
		t.Error("a draft changes more than the hand")
	}
}

func TestOnlyAReplaySpeaksOfAHint(t *testing.T) {
	snapshot := scene{log: dealt + "; 0 hint 8D CHeAT"}.snapshot(t)
	live, replayed := golden.Render(t, i18n.English, Screen{}.Parts(snapshot).Status), golden.Render(t, i18n.English, Screen{}.ReplayParts(snapshot).Status)
	if strings.Contains(live, "hint") || !strings.Contains(replayed, "Ann took a hint.") {
		t.Errorf("the table says %s, and the replay %s", live, replayed)
	}
}

var unworded = regexp.MustCompile(i18n.Missing + `[\w.-]*|\{(n|name|word)\}`)

func TestEveryEventIsWorded(t *testing.T) {
	play := &tiles.Play{Position: "8H", Words: []tiles.Word{{Text: "AT"}}}
	for _, kind := range []tiles.EventKind{
		tiles.Played, tiles.Exchanged, tiles.Passed, tiles.TimedOut, tiles.Withdrawn, tiles.Upheld, tiles.LostTurn,
		tiles.Resigned, tiles.Forfeited, tiles.RackGained, tiles.RackLost, tiles.OvertimeScored,
	} {
		snapshot := scene{log: dealt}.snapshot(t)
		view := snapshot.View.(tiles.View)
		view.History = []tiles.Event{{Number: 1, Kind: kind, Play: play}}
		snapshot.View = view
		for _, language := range i18n.Languages() {
			html := golden.Render(t, language, append(everyPart(Screen{}.Parts(snapshot)), Screen{}.Cover(), Screen{}.HowTo())...)
			if found := unworded.FindString(html); found != "" {
				t.Errorf("%s in %s: %s", kind, language.Code, found)
			}
		}
	}
}

func TestEveryStepOfAGameIsDrawn(t *testing.T) {
	for _, options := range []engine.Options{
		{"challenge": "single", "minutes": "10"},
		{"language": "ru", "seats": "4"},
	} {
		for _, match := range selfPlay(t, options) {
			for _, seat := range []engine.Seat{0, 1, engine.Spectator} {
				snapshot := snapshotOf(match, seat, "")
				parts := slices.Concat(everyPart(Screen{}.Parts(snapshot)), everyPart(Screen{}.ReplayParts(snapshot)))
				html := golden.Render(t, i18n.Choose(options["language"]), parts...)
				if found := unworded.FindString(html); found != "" || strings.Contains(html, "Bo <b>") {
					t.Fatalf("%v, line %d, seat %d: an unescaped name, or %q", options, match.Len(), seat, found)
				}
			}
		}
	}
}

func selfPlay(t testing.TB, options engine.Options) []engine.Match {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	match, err := tiles.New().Start(engine.Setup{Options: options})
	if err == nil {
		match, err = match.Settle(0, random)
	}
	steps := []engine.Match{match}
	for err == nil && !match.Over() {
		seat := match.Turns()[0].Seat
		move := match.Game().Bot(context.Background(), match.View(seat), engine.Medium, random)
		match, err = match.Play(engine.Move{Seat: seat, Text: move}, random)
		steps = append(steps, match)
	}
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

func TestAssetsAreCompleteAndLight(t *testing.T) {
	const budget = 22_000
	files, _ := fs.Glob(static.Files, "*/tiles/*")
	files = slices.Sorted(slices.Values(append(files, kit.PiecesSheet, "js/letters.js", "js/zoom.js")))
	if listed := slices.Compact(slices.Sorted(slices.Values(slices.Concat(Screen{}.Assets(), Screen{}.TVAssets(), Screen{}.ReviewAssets())))); !slices.Equal(listed, files) {
		t.Fatalf("Assets lists %v, and static holds %v", listed, files)
	}
	var packed bytes.Buffer
	for _, path := range (Screen{}).Assets() {
		content, _ := static.Files.ReadFile(path)
		writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
		_, _ = writer.Write(content)
		_ = writer.Close()
	}
	if packed.Len() > budget {
		t.Errorf("the assets take %d bytes compressed, over the budget of %d", packed.Len(), budget)
	}
}

func BenchmarkLateBoard(b *testing.B) {
	steps := selfPlay(b, nil)
	snapshot := snapshotOf(steps[len(steps)-2], 0, "")
	var html string
	for b.Loop() {
		html = golden.Render(b, i18n.English, everyPart(Screen{}.Parts(snapshot))...)
	}
	b.ReportMetric(float64(len(html)), "bytes")
}
