package i18n

import (
	"regexp"
	"strings"
	"testing"
)

// A message cannot know how a name or a word begins, so nothing before it may depend on that:
// French would need "d’Anna" and "qu’Émile", and Spanish "e Inés" and "u Óscar".
func TestNoWordDependsOnTheNameAfterIt(t *testing.T) {
	const unknown = `[ \x{A0}]\{(names?|from|to|player|device|game|kind|room|team|track|words?|tile|letter|text|address)\}`
	for code, before := range map[string]string{"fr": "de|que|le|la|ne|se|ce|du|au", "es": "y|o|el|un"} {
		depends := regexp.MustCompile(`(?i)(^|[^\pL-])(` + before + `)` + unknown)
		for key, forms := range Choose(code).messages() {
			if found := depends.FindString(strings.Join(forms, "\n")); found != "" {
				t.Errorf("%s in %s has %q", key, code, found)
			}
		}
	}
}

func TestNamesOfDownloadsFitAHeader(t *testing.T) {
	plain := regexp.MustCompile(`^[a-z-]+$`)
	for _, language := range Languages() {
		for key, forms := range language.messages() {
			if strings.HasPrefix(key, "file-name.") && !plain.MatchString(forms[0]) {
				t.Errorf("%s in %s is %q", key, language.Code, forms[0])
			}
		}
	}
}
