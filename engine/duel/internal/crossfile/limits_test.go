package crossfile

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// monster is a file within the size limit that could cost far more than its size.
type monster struct {
	file string
	want error
}

func monsters() map[string]monster {
	const room = LargestFile - 1000
	fill := func(piece string) string { return strings.Repeat(piece, room/len(piece)) }
	essay := strings.Repeat("&", longestText)
	var parts, cells []string
	for cell := range 40 * 40 {
		parts = append(parts, fmt.Sprintf(`{"cells":[[%d,%d]]}`, cell%40+1, cell/40+1))
	}
	for range 40 {
		cells = append(cells, "["+strings.Repeat(`"A",`, 39)+`"A"]`)
	}
	wide := `{"dimensions":{"width":40,"height":40},"puzzle":[ROWS],"solution":[ROWS],"clues":{"Across":[{"number":"A","clue":"` + essay + `","continued":[PARTS]}]}}`
	return map[string]monster{
		"deep":            {`{"puzzle":` + fill("["), errTangled},
		"a row of cells":  {edited("[1,0,2]", "["+fill("0,")+"0]"), errTangled},
		"empty clues":     {edited(`[1,"Pet"]`, fill("[],")+"[]"), errTangled},
		"many parts":      {edited(`[1,"Pet"]`, strings.Repeat(`{"clue":"`+essay+`","continued":[`+strings.Repeat("{},", 999)+"{}]},", 90)+"[]"), errManyClues},
		"a repeated clue": {strings.NewReplacer("ROWS", strings.Join(cells, ","), "PARTS", strings.Join(parts, ",")).Replace(wide), errWordy},
		"wide ranges":     {editedJpz(`y="1"/><word`, `y="1">`+strings.Repeat(`<cells x="1-45" y="1-45"/>`, 25_000)+"</word><word"), errLostClue},
		"deep markup":     {editedJpz("Pet", strings.Repeat("<i>", mostTags-100)), nil},
		"open tags":       {edited("Pet", fill("<script>")), nil},
		"open comments":   {catRunPuz("1.3", fill("<!-- <b "), 0), nil},
	}
}

func TestMonstersCostLittleMemory(t *testing.T) {
	for name, test := range monsters() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Read([]byte(test.file))
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; !errors.Is(err, test.want) || used > 64 {
			t.Errorf("%s: got %v after allocating %d MB, want %v", name, err, used, test.want)
		}
	}
}

func BenchmarkMonsters(b *testing.B) {
	for name, test := range monsters() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = Read([]byte(test.file))
			}
		})
	}
}
