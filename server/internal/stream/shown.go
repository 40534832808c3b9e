package stream

import (
	"bytes"
	"context"
	"net/url"
	"reflect"

	"parlor/views"
)

// Shown is what a page shows, by the fragments' ids.
type Shown map[string]*slot

type slot struct {
	hash string
	// basis is what a steady fragment was last drawn from.
	basis any
}

// mostFragments is several times what a page has.
const mostFragments = 200

// ParseShown reads what a page says that it shows. What cannot be read is sent again.
func ParseShown(query string) Shown {
	values, _ := url.ParseQuery(query)
	shown := Shown{}
	for id := range values {
		if len(shown) < mostFragments {
			shown[id] = &slot{hash: values.Get(id)}
		}
	}
	return shown
}

// Fill renders fragments into an update, and notes that the page will show them.
func (shown Shown) Fill(ctx context.Context, update *Update, fragments views.Fragments) error {
	update.Fragments = make([]Drawn, len(fragments))
	html := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(html)
	var same likeness
	for i, fragment := range fragments {
		held := shown[fragment.ID]
		if held == nil {
			held = &slot{}
			shown[fragment.ID] = held
		}
		drawn, basis := &update.Fragments[i], fragment.Basis()
		drawn.ID, drawn.Hash = fragment.ID, held.hash
		if basis == nil || !same.holds(held.basis, basis) {
			var err error
			if drawn.Hash, err = fragment.Render(ctx, html); err != nil {
				return err
			}
		}
		if drawn.Hash != held.hash {
			drawn.Sent, drawn.HTML = true, html.String()
		}
		held.hash, held.basis = drawn.Hash, basis
	}
	return nil
}

// likeness remembers its last comparison, since most steady fragments share a basis.
type likeness struct {
	before, now any
	equal       bool
}

func (l *likeness) holds(before, now any) bool {
	if before != l.before || now != l.now {
		*l = likeness{before, now, reflect.DeepEqual(before, now)}
	}
	return l.equal
}
