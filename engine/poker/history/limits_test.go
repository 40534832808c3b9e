package history

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
)

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

// TestMonstersAreRefusedInLittleMemory puts each between sound hands, which must still be read.
func TestMonstersAreRefusedInLittleMemory(t *testing.T) {
	const many, tooLong, tooMany = 200_000, "at most 1 MB", "at most 10000 lines or values"
	inPHH := func(text string) string { return strings.Replace(phhSample, "[2]\n", "[2]\n"+text+"\n", 1) }
	inStars := func(text string) string { return strings.Replace(starsSample, "*** FLOP", text+"\n*** FLOP", 1) }
	for name, c := range map[string]struct {
		read reader
		text string
		want string
	}{
		"a line of 30 MB":  {ReadPHH, inPHH("#" + strings.Repeat("x", 30<<20)), tooLong},
		"nested lists":     {ReadPHH, inPHH("a = " + strings.Repeat("[", many) + strings.Repeat("]", many)), tooMany},
		"nested tables":    {ReadPHH, inPHH("a = " + strings.Repeat("{a=", many)), tooMany},
		"a dotted key":     {ReadPHH, inPHH(strings.Repeat("a.", many) + "a = 1"), tooMany},
		"many keys":        {ReadPHH, inPHH(numbered("k%d=1\n", many/2)), tooMany},
		"a long list":      {ReadPHH, inPHH("a = [" + strings.Repeat("1,", many) + "]"), tooMany},
		"a chat of 30 MB":  {ReadPokerStars, inStars(`Ann said, "` + strings.Repeat("x", 30<<20)), tooLong},
		"endless checking": {ReadPokerStars, inStars(strings.Repeat("Cy: checks\n", many/4)), tooMany},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		hands, errs := readAll(c.read, c.text)
		runtime.ReadMemStats(&after)
		err, used := errors.Join(errs...), (after.TotalAlloc-before.TotalAlloc)>>20
		if len(hands) < 3 || err == nil || strings.Contains(err.Error(), "\n") || used > 16 {
			t.Fatalf("%s: %d hands in %d MB, with %.200v", name, len(hands), used, err)
		}
		expectFault(t, err, c.want)
	}
}

func TestManyInlineHands(t *testing.T) {
	inline := strings.NewReplacer("[\n", "[", ",\n", ",", "\n", ", ").Replace(strings.TrimSpace(phhHand))
	if hands, errs := readAll(ReadPHH, numbered("%d = {"+inline+"}\n", 500)); len(hands) != 500 || errors.Join(errs...) != nil {
		t.Errorf("%d hands, with %.200v", len(hands), errors.Join(errs...))
	}
}
