package tiles

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/engine/tiles"
	"parlor/internal/i18n"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func TestTableStates(t *testing.T) {
	for name, scene := range map[string]scene{
		"draft":     {log: dealt, draft: "H8=C I8=? J8=T"},
		"waiting":   {log: opened, draft: "D9=Q D10=E"},
		"bingo":     {log: bingoed + "; 1 dispute ZO forbid; 0 hint D8 .UE"},
		"challenge": {log: opened, seat: 1, options: engine.Options{"challenge": "double", "minutes": "25", "lookup": "false", "hints": "0"}},
		"spectator": {log: bingoed + "; 0 exchange QU; - draw 0 EE", seat: engine.Spectator},
		"over":      {log: dealt + passes},
	} {
		t.Run(name, func(t *testing.T) {
			golden(t, name, render(t, i18n.English, everyPart(Screen{}.Parts(scene.sight(t)))...))
		})
	}
}

func TestRussianTable(t *testing.T) {
	sight := scene{
		options: engine.Options{"language": "ru"}, seat: 1,
		log: "- draw 0 АЁЖКЛО?; - draw 1 АВЕИНРС; 0 play 8H ЁЖиК; - draw 0 ДМТУ",
	}.sight(t)
	golden(t, "russian", render(t, i18n.Russian, everyPart(Screen{}.Parts(sight))...))
}

func TestReplayStep(t *testing.T) {
	sight := scene{log: opened, options: engine.Options{"minutes": "25"}}.sight(t)
	golden(t, "replay", render(t, i18n.English, everyPart(Screen{}.ReplayParts(sight))...))
}

func TestVerdicts(t *testing.T) {
	host, guest := scene{log: dealt}.sight(t), scene{log: dealt, seat: 1}.sight(t)
	golden(t, "verdicts", render(t, i18n.English,
		Screen{}.Answer(host, tiles.Verdict{Word: "QI", Valid: true}),
		Screen{}.Answer(guest, tiles.Verdict{Word: "ZX"}),
		Screen{}.Answer(scene{log: dealt + passes}.sight(t), tiles.Verdict{Word: "ZX", Valid: true, House: true}),
	))
}

// golden compares HTML with a file, broken into lines so that changes read well.
func golden(t *testing.T, name, html string) {
	t.Helper()
	html = strings.NewReplacer("<tr", "\n<tr", "<div", "\n<div", "<button", "\n<button", "<dialog", "\n<dialog", "<p ", "\n<p ").Replace(html)
	path := filepath.Join("testdata", name+".html")
	if *update {
		if err := os.WriteFile(path, []byte(html), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	wanted := strings.Split(string(want), "\n")
	lines := strings.Split(html, "\n")
	for i, line := range lines[:min(len(lines), len(wanted))] {
		if line != wanted[i] {
			t.Fatalf("%s:%d differs; run with -update if that is meant\n got %s\nwant %s", path, i+1, line, wanted[i])
		}
	}
	if len(lines) != len(wanted) {
		t.Fatalf("%s has %d lines, and the page %d", path, len(wanted), len(lines))
	}
}
