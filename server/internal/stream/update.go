package stream

import (
	"bytes"
	"context"
	"net/url"

	"parlor/views"
)

// Update is the present state of one feed of a page. It always lists every
// fragment's hash, and carries HTML only where the page is thought to lack it.
// So an update can be repeated or skipped, and a page that missed one can tell.
type Update struct {
	Feed string `json:"feed"`
	// Edition names what the page around the fragments was made for: the
	// assets, the viewer and the language. A page of another edition reloads.
	Edition string `json:"edition"`
	// Run names the server's process. Versions compare within one run only.
	Run     string            `json:"run"`
	Version int64             `json:"version"`
	Hashes  map[string]string `json:"hashes"`
	HTML    map[string]string `json:"html,omitempty"`
	Clock   *Clock            `json:"clock,omitempty"`
}

// Clock is the table time at which an update was made.
type Clock struct {
	Millis  int64 `json:"millis"`
	Ticking bool  `json:"ticking"`
}

// Shown holds the hash of each fragment that a page shows.
type Shown map[string]string

// ParseShown reads what a page says that it shows. What cannot be read is sent again.
func ParseShown(query string) Shown {
	values, _ := url.ParseQuery(query)
	shown := Shown{}
	for id := range values {
		shown[id] = values.Get(id)
	}
	return shown
}

// Fill renders fragments into an update, and notes that the page will show them.
func (shown Shown) Fill(ctx context.Context, update *Update, fragments views.Fragments) error {
	update.Hashes, update.HTML = make(map[string]string, len(fragments)), map[string]string{}
	html := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(html)
	for _, fragment := range fragments {
		hash, err := fragment.Render(ctx, html)
		if err != nil {
			return err
		}
		update.Hashes[fragment.ID] = hash
		if shown[fragment.ID] != hash {
			update.HTML[fragment.ID], shown[fragment.ID] = html.String(), hash
		}
	}
	return nil
}
