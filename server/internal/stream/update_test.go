package stream

import (
	"context"
	"encoding/json"
	"io"
	"reflect"
	"strconv"
	"testing"

	"github.com/a-h/templ"
	"pgregory.net/rapid"

	"parlor/views"
)

func TestAnUpdateIsTheJSONThatThePlainEncoderGives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := func() string {
			return rapid.String().Draw(t, "text") + rapid.SampledFrom([]string{"", `"`, "\\", "{", "\n"}).Draw(t, "end")
		}
		update := Update{Feed: text(), Edition: text(), Run: text(), Version: rapid.Int64Range(0, 1<<50).Draw(t, "version")}
		hashes, html := map[string]string{}, map[string]string{}
		plain := map[string]any{"feed": update.Feed, "edition": update.Edition, "run": update.Run, "version": update.Version, "hashes": hashes}
		for i := range rapid.IntRange(0, 4).Draw(t, "fragments") {
			drawn := Drawn{ID: strconv.Itoa(i), Hash: text(), Sent: rapid.Bool().Draw(t, "sent"), HTML: text()}
			if hashes[drawn.ID] = drawn.Hash; drawn.Sent {
				html[drawn.ID], plain["html"] = drawn.HTML, html
			}
			update.Fragments = append(update.Fragments, drawn)
		}
		if rapid.Bool().Draw(t, "timed") {
			update.Clock, plain["clock"] = &Clock{Millis: 7, Ticking: true}, map[string]any{"millis": 7, "ticking": true}
		}
		var got, want any
		expected, _ := json.Marshal(plain)
		if json.Unmarshal(update.appendJSON(nil), &got) != nil || json.Unmarshal(expected, &want) != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %s, want %s", update.appendJSON(nil), expected)
		}
	})
}

func TestASteadyFragmentIsDrawnOnlyWhenItsBasisChanges(t *testing.T) {
	drawings := 0
	draw := func(words []string) templ.Component {
		return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
			drawings++
			_, err := io.WriteString(w, words[0])
			return err
		})
	}
	shown, page := Shown{}, ""
	for i, step := range []struct {
		words    []string
		drawings int
	}{{[]string{"a"}, 1}, {[]string{"a"}, 1}, {[]string{"b"}, 2}, {nil, 2}, {[]string{"b"}, 3}, {[]string{"b", "unseen"}, 4}} {
		fragment, want := views.Fragment{ID: "menu"}, ""
		if step.words != nil {
			fragment.Content, want = views.Steady(&step.words, draw), step.words[0]
		}
		var update Update
		if err := shown.Fill(t.Context(), &update, views.Fragments{fragment}); err != nil {
			t.Fatal(err)
		}
		if update.News() {
			page = update.Fragments[0].HTML
		}
		if page != want || drawings != step.drawings {
			t.Errorf("step %d shows %q after %d drawings", i, page, drawings)
		}
	}
}
