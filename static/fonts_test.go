package static

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// inFonts reads which characters the style sheet takes from the fonts.
func inFonts(t *testing.T) map[rune]bool {
	sheet, err := os.ReadFile("css/tokens.css")
	if err != nil {
		t.Fatal(err)
	}
	found := map[rune]bool{'\n': true, '\t': true}
	for _, span := range regexp.MustCompile(`U\+[0-9A-F-]+`).FindAllString(string(sheet), -1) {
		ends := strings.Split(span[2:], "-")
		first, _ := strconv.ParseInt(ends[0], 16, 32)
		last, _ := strconv.ParseInt(ends[len(ends)-1], 16, 32)
		for letter := first; letter <= last; letter++ {
			found[rune(letter)] = true
		}
	}
	return found
}

// A letter that the fonts lack is drawn in another type, in the middle of its word.
func TestTheFontsHaveEveryLetterOfEveryLanguage(t *testing.T) {
	// These stand apart from any word.
	const signs = "₽→"
	known := inFonts(t)
	for _, pattern := range []string{"internal/i18n/messages/*/*.toml", "engine/sketch/*/??.txt", "engine/quips/*/??.txt", "engine/signals/*/??.txt"} {
		paths, _ := filepath.Glob("../" + pattern)
		if len(paths) == 0 {
			t.Errorf("there is no %s", pattern)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, letter := range string(text) {
				if !known[letter] && !strings.ContainsRune(signs, letter) {
					t.Errorf("the fonts lack %q of %s", letter, path)
					known[letter] = true
				}
			}
		}
	}
}
