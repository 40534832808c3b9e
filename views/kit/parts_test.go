package kit

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/a-h/templ"

	"parlor/internal/domain"
	"parlor/internal/i18n"
)

var stub = regexp.MustCompile(`<template data-keep='(\S+) (\S+)'></template>`)

// filled does as the page's script does.
func filled(patch, shown string) string {
	return stub.ReplaceAllStringFunc(patch, func(found string) string {
		ids := stub.FindStringSubmatch(found)
		from, last := strings.Index(shown, ` id="`+ids[1]+`"`)-len("<li"), strings.Index(shown, ` id="`+ids[2]+`"`)
		end := "</" + shown[last-len("li"):last] + ">"
		return shown[from : last+strings.Index(shown[last:], end)+len(end)]
	})
}

func TestAPatchAndThePageMakeTheWholeDrawing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	row := Share(func(_ int, row [2]int) templ.Component {
		return Part(templ.Raw(fmt.Sprintf(`<li id="row-%d">%d</li>`, row[0], row[1])))
	})
	var rows [][2]int
	var outline Outline
	shown, drawing := "", NewDrawing()
	defer drawing.Release()
	for step := range 2000 {
		at := random.IntN(len(rows) + 1)
		switch kind := random.IntN(4); {
		case at == len(rows) || kind == 0 && len(rows) < 40:
			rows = slices.Insert(rows, at, [2]int{step, 0})
		case kind == 1:
			rows = slices.Delete(rows, at, at+1)
		case kind == 2:
			rows[at][1]++
		default:
			rows[0], rows[at] = rows[at], rows[0]
		}
		common := domain.Unshared(step)
		var content []templ.Component
		for _, r := range rows {
			content = append(content, row(common, r))
		}
		content = slices.Insert(content, random.IntN(len(content)+1), templ.Raw("</ul><ul>"))
		if _, err := (Fragment{Content: templ.Join(content...)}).Render(t.Context(), drawing); err != nil {
			t.Fatal(err)
		}
		patch, partial := drawing.Since(outline)
		if got := filled(patch, shown); got != drawing.String() || partial != stub.MatchString(patch) {
			t.Fatalf("%s\non %s\ngives %s\nnot %s", patch, shown, got, drawing)
		}
		if sent := strings.Count(patch, "<li"); sent > 1 || strings.Count(patch, "<template") > 7 {
			t.Fatalf("one change sent %s", patch)
		}
		shown, outline = drawing.String(), drawing.Outline(outline)
	}
}

func TestASharedListWithAnOwnRowIsTheListDrawnWhole(t *testing.T) {
	row := func(i int, text string) templ.Component {
		return templ.Raw(fmt.Sprintf(`<li id="row-%d">%s</li>`, i, text))
	}
	whole := func(length, mine int) templ.Component {
		content := []templ.Component{templ.Raw("<ul>")}
		for i := range length {
			content = append(content, Part(row(i, map[bool]string{true: "mine", false: "another's"}[i == mine])))
		}
		return templ.Join(append(content, templ.Raw("</ul>"))...)
	}
	list := ShareList(func(length int, _ struct{}) templ.Component { return whole(length, -1) })
	draw := func(content templ.Component) *Drawing {
		drawing := new(Drawing)
		if _, err := (Fragment{Content: templ.Join(templ.Raw("<h2>People</h2>"), content)}).Render(t.Context(), drawing); err != nil {
			t.Fatal(err)
		}
		return drawing
	}
	for length := range 5 {
		common := domain.Unshared(length)
		for mine := length - 1; mine >= -1; mine-- {
			got, want := draw(list(common, struct{}{}, mine, Part(row(mine, "mine")))), draw(whole(length, mine))
			if got.String() != want.String() || !slices.Equal(got.parts, want.parts) {
				t.Errorf("row %d of %d gives %s with %v\nnot %s with %v", mine, length, got, got.parts, want, want.parts)
			}
		}
	}
}

func TestWhatIsSharedAroundAnOwnPartIsTheWholeDrawing(t *testing.T) {
	frame := func(state string, gap templ.Component) templ.Component {
		return templ.Join(templ.Raw("<div>"), Part(templ.Raw(`<p id="state">`+state+"</p>")), gap, templ.Raw("</div>"))
	}
	around, common := ShareAround(frame), domain.Unshared("state")
	for _, own := range []templ.Component{Part(templ.Raw(`<p id="own">Ann</p>`)), templ.Raw("Bo"), templ.NopComponent} {
		var got, want Drawing
		if err := errors.Join(around(common, own).Render(t.Context(), &got), frame("state", own).Render(t.Context(), &want)); err != nil {
			t.Fatal(err)
		}
		if got.String() != want.String() || !slices.Equal(got.parts, want.parts) {
			t.Errorf("got %s with %v\nnot %s with %v", &got, got.parts, &want, want.parts)
		}
	}
}

func TestASharedComponentIsDrawnOnceAndKnowsNoViewer(t *testing.T) {
	draws := 0
	greeting := ShareWhole(func(state string) templ.Component {
		return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
			draws++
			visit := VisitOf(ctx)
			_, err := fmt.Fprint(w, state, visit.Language.Code, visit.Prefix, visit.Player.Name, visit.Device.Player.Name, visit.Path)
			return err
		})
	})
	for _, state := range []string{"first", "second"} {
		common := domain.Unshared(state)
		for i := range 60 {
			viewer := domain.Player{Name: fmt.Sprint("Guest ", i)}
			visit := Visit{Language: i18n.Languages()[i%2], Prefix: []string{"", "/a", "/b"}[i%3], Player: viewer, Device: domain.Device{Player: viewer}, Path: "/link/secret"}
			var html strings.Builder
			if err := greeting(common).Render(WithVisit(t.Context(), visit), &html); err != nil || html.String() != state+visit.Language.Code+visit.Prefix {
				t.Fatalf("%s got %q, %v", viewer.Name, html.String(), err)
			}
		}
	}
	if draws != 2*2*3 {
		t.Errorf("two states in two languages under three prefixes took %d draws", draws)
	}
}
