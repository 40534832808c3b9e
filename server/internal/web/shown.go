package web

import (
	"bytes"
	"encoding/json"
	"net/url"
	"reflect"

	"github.com/a-h/templ"

	"parlor/views/kit"
)

// shown is what a page shows, by the fragments' ids.
type shown map[string]*slot

type slot struct {
	hash string
	// basis is what a steady fragment was last drawn from.
	basis any
	// parts are known only of what this stream has drawn.
	parts kit.Outline
}

// mostFragments is several times what a page has.
const mostFragments = 200

// parseShown reads what a page says that it shows. What cannot be read is sent again.
func parseShown(query string) shown {
	values, _ := url.ParseQuery(query)
	page := shown{}
	for id := range values {
		if len(page) < mostFragments {
			page[id] = &slot{hash: values.Get(id)}
		}
	}
	return page
}

// update draws what the page lacks of a feed, and notes that the page will show it.
func (page shown) update(r *Request, feed Feed) (*Update, error) {
	update, fragments, err := r.Read(feed)
	if err != nil {
		return nil, err
	}
	update.HTML, update.Bases = map[string]string{}, map[string]string{}
	ctx, drawing := templ.InitializeContext(r.Ctx), kit.NewDrawing()
	defer drawing.Release()
	var last comparison
	for _, fragment := range fragments {
		held := page[fragment.ID]
		if held == nil {
			held = &slot{}
			page[fragment.ID] = held
		}
		basis := fragment.Basis()
		if basis == nil || !last.equal(held.basis, basis) {
			hash, err := fragment.Render(ctx, drawing)
			if err != nil {
				return nil, err
			}
			if hash != held.hash {
				html, patch := drawing.Since(held.parts)
				if update.HTML[fragment.ID] = html; patch {
					update.Bases[fragment.ID] = held.hash
				}
			}
			held.hash, held.parts = hash, drawing.Outline(held.parts)
		}
		held.basis = basis
	}
	update.Hashes = page.hashes(fragments)
	return update, nil
}

// hashes is written out, since encoding a map would sort it for every update. Nothing in it needs escaping.
func (page shown) hashes(fragments kit.Fragments) json.RawMessage {
	object := append(make([]byte, 0, 24*len(fragments)), '{')
	for _, fragment := range fragments {
		for _, piece := range [...]string{`"`, fragment.ID, `":"`, page[fragment.ID].hash, `",`} {
			object = append(object, piece...)
		}
	}
	return append(bytes.TrimSuffix(object, []byte(",")), '}')
}

// comparison remembers its last result, since most steady fragments share a basis.
type comparison struct {
	before, now any
	same        bool
}

func (c *comparison) equal(before, now any) bool {
	if before != c.before || now != c.now {
		*c = comparison{before, now, reflect.DeepEqual(before, now)}
	}
	return c.same
}
