package cli

import (
	"bytes"
	"strings"
	"testing"
)

func TestCrosswordReportsEachFileAndGoesOnAfterARefusal(t *testing.T) {
	const ipuz = `{"title": "Ox", "dimensions": {"width": 2, "height": 1}, "puzzle": [[1, 0]], "solution": [["O", "X"]], "clues": {"Across": [[1, "Beast"]]}}`
	var out, errors bytes.Buffer
	status := Main(t.Context(), []string{"crossword", "--json", "crossword.go", "-"}, strings.NewReader(ipuz), &out, &errors)
	want := `{"file":"crossword.go","title":"","width":0,"height":0,"clues":0,"error":"This is no .puz, .ipuz or .jpz crossword."}
{"file":"-","title":"Ox","width":2,"height":1,"clues":1,"error":""}
`
	if status != 1 || out.String() != want || errors.Len() > 0 {
		t.Errorf("got status %d, %s and %q", status, &out, &errors)
	}
}
