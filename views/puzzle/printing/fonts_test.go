package printing

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheFontsHaveEveryLetterOfThePuzzlesMessages(t *testing.T) {
	paths, _ := filepath.Glob("../../../internal/i18n/messages/*/p[ru]*.toml")
	if len(paths) == 0 {
		t.Fatal("there are no messages of printing and puzzles")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, letter := range string(text) {
			if letter != '\n' && !inFonts(letter) {
				t.Errorf("the fonts lack %q of %s", letter, path)
			}
		}
	}
}
