package browsers_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/e2e/internal/harness"
)

const styles = "../../static/css/"

var (
	comment     = regexp.MustCompile(`(?s)/\*.*?\*/|@font-face {.*?}`)
	declaration = regexp.MustCompile(`(?m)^ +([a-z-][\w-]*):\s([^;{}]+);`)
	variable    = regexp.MustCompile(`var\((--[\w-]+)(?:,[^()]*)?\)`)
	// A browser can do without these: they are for one engine, have a prefixed twin, or only add polish.
	optional = regexp.MustCompile(`^(-.*|user-select|forced-color-adjust|scrollbar-color)$`)
)

// A browser drops a declaration that it cannot read, without a word.
func TestTheBrowserReadsEveryDeclaration(t *testing.T) {
	d := start(t).NewDevice(harness.Phone)
	top, _ := filepath.Glob(styles + "*.css")
	nested, _ := filepath.Glob(styles + "*/*.css")
	tokens := declarations(t, styles+"tokens.css")
	var all [][]string
	for _, file := range append(top, nested...) {
		own := declarations(t, file)
		values := map[string]string{}
		for _, found := range slices.Concat(tokens, own) {
			values[found[1]] = found[2]
		}
		for _, found := range own {
			if name, value := found[1], strings.TrimSuffix(found[2], "!important"); !optional.MatchString(name) {
				all = append(all, []string{file, name, resolve(value, values, 4)})
			}
		}
	}
	if len(all) < 1000 {
		t.Fatalf("only %d declarations were found", len(all))
	}
	for _, unread := range d.Eval(`(all) => all.filter(([, name, value]) => !CSS.supports(name, value)).map((parts) => parts.join(": "))`, all).Value.Arr() {
		t.Errorf("it cannot read %s", unread.Str())
	}
}

func declarations(t *testing.T, file string) [][]string {
	t.Helper()
	text, err := os.ReadFile(file)
	harness.Must(t, err)
	return declaration.FindAllStringSubmatch(comment.ReplaceAllString(string(text), ""), -1)
}

// resolve puts values in the place of variables, to some depth. With a variable in it, any value passes until it is used.
func resolve(text string, values map[string]string, depth int) string {
	return variable.ReplaceAllStringFunc(text, func(use string) string {
		if value, known := values[variable.FindStringSubmatch(use)[1]]; known && value != "initial" && depth > 0 {
			return resolve(value, values, depth-1)
		}
		return use
	})
}
