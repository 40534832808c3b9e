package bank

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"parlor/internal/words"
)

func TestEveryLineIsAWordOfItsFilesLength(t *testing.T) {
	lines := 0
	for length := Shortest; length <= Longest; length++ {
		content, err := files.ReadFile(fmt.Sprintf("clues/%02d.txt", length))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(content)) {
			if lines++; strings.Index(line, " ") != length {
				t.Errorf("among the words of %d letters: %s", length, line)
			}
		}
	}
	if len(Entries()) != lines || lines < 4000 {
		t.Errorf("%d lines gave %d entries; the bank needs 4,000", lines, len(Entries()))
	}
}

func TestWittyCluesAreManyAndFair(t *testing.T) {
	var witty []Entry
	for _, e := range Entries() {
		if clue := Witty()[e.Word]; clue != "" {
			witty = append(witty, Entry{Word: e.Word, Clue: clue, Difficulty: Hardest})
		}
	}
	if lines := len(linesIn("witty")); len(witty) != lines || lines < 2000 {
		t.Errorf("%d lines gave a second clue to %d of the bank's words; it needs 2,000", lines, len(witty))
	}
	judge(t, witty, Entries())
}

func TestWordsAreEverydayAndCluesAreFair(t *testing.T) { judge(t, Entries(), nil) }

// judge also sees that no clue is one of the others'.
func judge(t *testing.T, entries, others []Entry) {
	t.Helper()
	const longestClue = 48
	english := words.Of("en")
	seen, clued := map[string]bool{}, map[string]string{}
	for _, e := range others {
		clued[fmt.Sprint(len(e.Word), e.Clue)] = e.Word
	}
	for _, e := range entries {
		fault := func(what string) { t.Errorf("%s (%s): %s", e.Word, e.Clue, what) }
		// Two words of one length with one clue would make a right answer wrong.
		twin := fmt.Sprint(len(e.Word), e.Clue)
		switch {
		case seen[e.Word]:
			fault("is there twice")
		case !english.Has(e.Word) || english.Level(e.Word) > words.Uncommon:
			fault("is no everyday word")
		case english.Rude(e.Word):
			fault("is rude")
		case e.Difficulty < 1 || e.Difficulty > Hardest:
			fault("has no difficulty")
		case len(e.Clue) > longestClue:
			fault("is too long for a phone")
		case strings.Contains(strings.ToUpper(e.Clue), e.Word):
			fault("contains its answer")
		case clued[twin] != "":
			fault("is also the clue of " + clued[twin])
		}
		seen[e.Word], clued[twin] = true, e.Word
		for _, part := range strings.FieldsFunc(strings.ToUpper(e.Clue), func(r rune) bool { return !unicode.IsLetter(r) }) {
			if english.Rude(part) {
				fault("has a rude word")
			}
			if len(part) > 3 && (strings.HasPrefix(e.Word, part) || strings.HasSuffix(e.Word, part)) {
				fault("contains a part of its answer")
			}
		}
	}
}
