package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var placeholder = regexp.MustCompile(`\{\w+\}`)

// placeholders leaves out {n}, which a language may express by the form alone.
func placeholders(forms ...string) string {
	found := placeholder.FindAllString(strings.ReplaceAll(strings.Join(forms, " "), "{n}", ""), -1)
	slices.Sort(found)
	return strings.Join(slices.Compact(found), "")
}

// declared returns the refusals that the source declares, and the keys that it asks for by name.
func declared(t *testing.T) (refusals map[string]string, keys []string) {
	refusals = map[string]string{}
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == ".git") {
			return filepath.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			switch name, texts := callOf(node); {
			case name == "NewError" && len(texts) == 2:
				if earlier, taken := refusals[texts[0]]; taken && earlier != texts[1] {
					t.Errorf("two refusals have the code %s", texts[0])
				}
				refusals[texts[0]] = texts[1]
			case name == "NewError":
				t.Errorf("%s declares a refusal whose code or message is not spelled out", path)
			case name == "T" && len(texts) > 0:
				keys = append(keys, texts[0])
			}
		}
		return nil
	})
	if err != nil || len(refusals) == 0 || len(keys) == 0 {
		t.Fatalf("found %d refusals and %d keys: %v", len(refusals), len(keys), err)
	}
	return refusals, keys
}

// callOf returns a call's function, and the string literals that follow its first argument.
func callOf(node ast.Node) (name string, texts []string) {
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) == 0 {
		return "", nil
	}
	switch function := call.Fun.(type) {
	case *ast.Ident:
		name = function.Name
	case *ast.SelectorExpr:
		name = function.Sel.Name
	}
	for _, argument := range call.Args[1:] {
		literal, ok := argument.(*ast.BasicLit)
		if !ok || literal.Kind != token.STRING {
			break
		}
		text, _ := strconv.Unquote(literal.Value)
		texts = append(texts, text)
	}
	return name, texts
}

// namesALanguage marks the keys that a new language need not add to the others.
func namesALanguage(key string) bool {
	return strings.HasPrefix(key, "language.name.") || strings.HasPrefix(key, "language.in.")
}

func TestNothingIsUntranslated(t *testing.T) {
	refusals, keys := declared(t)
	for _, key := range keys {
		if !English.Has(key) {
			t.Errorf("there is no message %s", key)
		}
	}
	source := map[string][]string{}
	for code, template := range refusals {
		source["error."+code] = []string{template}
	}
	for key, forms := range English.messages() {
		source[key] = forms
	}
	for _, language := range Languages()[1:] {
		for key, forms := range source {
			switch translation := language.messages()[key]; {
			case namesALanguage(key):
			case translation == nil:
				t.Errorf("%s lacks %s: %s", language.Code, key, forms[0])
			case placeholders(translation...) != placeholders(forms...):
				t.Errorf("%s has other placeholders in %s", language.Code, key)
			}
		}
		for key := range language.messages() {
			if source[key] == nil && !namesALanguage(key) {
				t.Errorf("%s has %s, which English has not", language.Code, key)
			}
		}
	}
}

// fewAtMost are messages whose {n} never reaches 21, so that their first form is for 1 alone in every language.
var fewAtMost = []string{"tiles.pass.text"}

func TestPluralsHaveEveryForm(t *testing.T) {
	for _, language := range Languages() {
		for key, forms := range language.messages() {
			if fault := pluralFault(language, key, forms, English.messages()[key]); fault != "" {
				t.Errorf("%s in %s %s: %q", key, language.Code, fault, forms)
			}
		}
	}
}

func pluralFault(language *Language, key string, forms, english []string) string {
	counts := func(form string) bool { return strings.Contains(form, "{n}") }
	switch {
	case english == nil && len(forms) > 1:
		return "is a refusal, which has one form"
	case english == nil:
		return ""
	case len(forms) != 1 && len(forms) != len(language.forms):
		return "needs " + strconv.Itoa(len(language.forms)) + " forms"
	case len(forms) == 1 && english[0] != english[len(english)-1]:
		return "has no plural; repeat it if it needs none"
	case len(english) == 1 && !counts(english[0]) && (len(forms) > 1 || counts(forms[0])):
		return "is given no {n}"
	}
	for _, form := range forms {
		if placeholders(form) != placeholders(forms...) {
			return "lacks a placeholder in one form"
		}
	}
	for n := 2; n < 200 && counts(english[len(english)-1]); n++ {
		if form := forms[min(language.formOf(n), len(forms)-1)]; !counts(form) && (n < 21 || !slices.Contains(fewAtMost, key)) {
			return "does not show the number " + strconv.Itoa(n)
		}
	}
	return ""
}

func TestEachLanguageCountsItsOwnWay(t *testing.T) {
	numbers := []int64{0, 1, 2, 5, 21, 1_000_000, 3_000_001}
	for code, want := range map[string][]int{
		"en": {1, 0, 1, 1, 1, 1, 1}, "de": {1, 0, 1, 1, 1, 1, 1}, "es": {1, 0, 1, 1, 1, 1, 1},
		"fr": {0, 0, 1, 1, 1, 1, 1}, "ru": {2, 0, 1, 2, 0, 2, 0},
	} {
		for i, n := range numbers {
			if got := Choose(code).formOf(n); got != want[i] {
				t.Errorf("%d takes form %d in %s, want %d", n, got, code, want[i])
			}
		}
	}
}

func TestText(t *testing.T) {
	russian := *Russian
	russian.messages = func() map[string][]string {
		return map[string][]string{"tiles": {"{who}: {n} фишка", "{who}: {n} фишки", "{who}: {n} фишек"}}
	}
	for n, want := range map[int]string{0: "0 фишек", 1: "1 фишка", 3: "3 фишки", 11: "11 фишек", 21: "21 фишка", -2: "−2 фишки"} {
		if got := russian.Text("tiles", "who", "{n}", "n", n); got != "{n}: "+want {
			t.Errorf("got %q, want %q after the name as it was typed", got, want)
		}
	}
}

func TestChoose(t *testing.T) {
	for _, c := range []struct {
		cookie, header string
		want           *Language
	}{
		{"", "", English}, {"", "ru-RU,en;q=0.5", Russian}, {"", "ja,en;q=0.4,ru;q=0.8", Russian},
		{"en", "ru", English}, {"klingon!", "ru", Russian}, {"", ";;;", English},
		{"", "es-419,en;q=0.5", Choose("es")}, {"fr", "de-CH", Choose("fr")},
	} {
		if got := Choose(c.cookie, c.header); got != c.want {
			t.Errorf("%q, %q: got %s", c.cookie, c.header, got.Code)
		}
	}
}
