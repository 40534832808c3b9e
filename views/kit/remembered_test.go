package kit

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"parlor/internal/domain"
	"parlor/internal/i18n"
)

func TestARememberedComponentIsDrawnOnceWhileInUseAndKnowsNoViewer(t *testing.T) {
	draws, memo := 0, new(domain.Memo)
	greeting := Remember(func(key string) templ.Component {
		return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
			draws++
			visit := VisitOf(ctx)
			_, err := fmt.Fprint(w, key, visit.Language.Code, visit.Prefix, visit.Player.Name, visit.Path)
			return err
		})
	})
	look := func(key string) {
		for i := range 12 {
			visit := Visit{Language: i18n.Languages()[i%2], Prefix: []string{"", "/a", "/b"}[i%3], Player: domain.Player{Name: "Ann"}, Path: "/link/secret", Memo: memo}
			var html strings.Builder
			if err := greeting(key).Render(WithVisit(t.Context(), visit), &html); err != nil || html.String() != key+visit.Language.Code+visit.Prefix {
				t.Fatalf("%s gave %q, %v", key, html.String(), err)
			}
		}
	}
	look("once")
	for state := range 20 {
		memo.Age()
		look([]string{"to", "fro"}[state%2])
	}
	if draws != 3*2*3 {
		t.Errorf("three keys in two languages under three prefixes took %d draws", draws)
	}
	if look("once"); draws != 4*2*3 {
		t.Error("a key that had long been unused was still kept")
	}
}

func TestARememberedComponentFollowsAVisitThatChangesItsLanguage(t *testing.T) {
	code := Remember(func(struct{}) templ.Component {
		return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
			_, err := io.WriteString(w, VisitOf(ctx).Language.Code)
			return err
		})
	})
	ctx := WithVisit(t.Context(), Visit{Memo: new(domain.Memo)})
	for _, language := range i18n.Languages() {
		var html strings.Builder
		VisitOf(ctx).Language = language
		if err := code(struct{}{}).Render(ctx, &html); err != nil || html.String() != language.Code {
			t.Errorf("%s gave %q, %v", language.Code, html.String(), err)
		}
	}
}

func TestAPatchHoldsOnlyTheInnerPartThatChanged(t *testing.T) {
	cell := func(row, i, value int) templ.Component {
		return Part(templ.Raw(fmt.Sprintf(`<li id="cell-%d-%d">%d</li>`, row, i, value)))
	}
	row := Remember(func(key [4]int) templ.Component {
		at := key[3]
		return Part(templ.Join(templ.Raw(fmt.Sprintf(`<ul id="row-%d">`, at)), cell(at, 0, key[0]), cell(at, 1, key[1]), cell(at, 2, key[2]), templ.Raw("</ul>")))
	})
	random, memo := rand.New(rand.NewPCG(3, 4)), new(domain.Memo)
	ctx := WithVisit(t.Context(), Visit{Language: i18n.English, Memo: memo})
	rows := [][4]int{{3: 0}, {3: 1}, {3: 2}, {3: 3}}
	var outline Outline
	shown, drawing := "", new(Drawing)
	for step := range 500 {
		rows[random.IntN(4)][random.IntN(3)] ^= 1
		memo.Age()
		if _, err := (Fragment{Content: templ.Join(row(rows[0]), row(rows[1]), row(rows[2]), row(rows[3]))}).Render(ctx, drawing); err != nil {
			t.Fatal(err)
		}
		patch, _ := drawing.Since(outline)
		if got := filled(patch, shown); got != drawing.String() {
			t.Fatalf("%s\non %s\ngives %s\nnot %s", patch, shown, got, drawing)
		}
		if step > 0 && (strings.Count(patch, "<li") != 1 || strings.Count(patch, "<ul") != 1 || strings.Count(patch, "<template") > 4) {
			t.Fatalf("one change sent %s", patch)
		}
		shown, outline = drawing.String(), drawing.Outline(outline)
	}
}
