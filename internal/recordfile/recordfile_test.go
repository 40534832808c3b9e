package recordfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/engine"
	"parlor/engine/tiles"
	"parlor/internal/recordfile"
)

func TestFilesAreToldApartByContent(t *testing.T) {
	const play = ">a: 8H AT +4 4\r\n"
	for _, c := range [][2]string{
		{"\ufeff\r\nparlor record 1\r\ngame tiles\r\nend", "[0 0] <nil>"},
		{"A title\n\n" + play, "[4 0] <nil>"},
		{"#player1 a\n#note " + strings.Repeat("long ", 20_000) + "\n" + play, "[4 0] <nil>"},
		{play + "#note " + strings.Repeat("x", 2<<20), "[4 0] line 2: it is longer than 1 MB"},
		{"parlor record 1\n" + strings.Repeat("x", 5<<20), "[] line 2: it is longer than 4 MB"},
		{"", "[] The file is empty."},
		{"\ufeff \r\n", "[] The file is empty."},
		{"PK\x03\x04\x14\x00\x00\x08" + play, "[] This is not a text file."},
		{"milk\n> eggs: 12\n", "[] This file holds no recorded game. Parlor reads: Parlor record, GCG."},
	} {
		readings := slices.Collect(recordfile.Read(engine.Games{tiles.New()}, strings.NewReader(c[0]), engine.ReadOptions{}))
		if got := fmt.Sprint(readings[0].Result, readings[0].Err); len(readings) != 1 || !strings.HasPrefix(got, c[1]) {
			t.Errorf("%.50q: %d readings, the first %q; want %q", c[0], len(readings), got, c[1])
		}
	}
}
