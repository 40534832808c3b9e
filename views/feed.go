package views

import (
	"bytes"
	"context"
	"hash/fnv"
	"io"
	"strconv"

	"github.com/a-h/templ"
)

// Fragment is a part of a page that is kept up to date, by its element's id.
type Fragment struct {
	ID string
	// Content is nil for a slot that is empty at present.
	Content templ.Component
}

// Rendered is a fragment's HTML, and a hash by which a page can tell whether
// it already shows it.
type Rendered struct {
	ID, Hash string
	HTML     []byte
}

// Render draws the fragment.
func (f Fragment) Render(ctx context.Context) (Rendered, error) {
	var html bytes.Buffer
	if f.Content != nil {
		if err := f.Content.Render(ctx, &html); err != nil {
			return Rendered{}, err
		}
	}
	sum := fnv.New64a()
	sum.Write(html.Bytes())
	return Rendered{ID: f.ID, Hash: strconv.FormatUint(sum.Sum64(), 36), HTML: html.Bytes()}, nil
}

// Fragments are the live parts of a page. A page keeps the same ids for life.
type Fragments []Fragment

// Slot draws the element that holds a fragment and receives its updates.
func (fragments Fragments) Slot(id string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		fragment := Fragment{ID: id}
		for _, candidate := range fragments {
			if candidate.ID == id {
				fragment = candidate
			}
		}
		rendered, err := fragment.Render(ctx)
		if err != nil {
			return err
		}
		_, err = io.WriteString(w, `<div id="`+id+`" data-hash="`+rendered.Hash+`">`+string(rendered.HTML)+`</div>`)
		return err
	})
}

// Live tells a page's script where its updates come from. Spread it on <body>.
type Live = templ.Attributes

// Invitation is how friends reach a table.
type Invitation struct {
	// URL works from another device. It is empty when the server cannot know
	// its own address, and the page must ask.
	URL string
	// QR is the address of the link's QR code, an SVG.
	QR string
}
