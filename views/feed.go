package views

import (
	"bytes"
	"context"
	"io"
	"strconv"

	"github.com/a-h/templ"
	"github.com/cespare/xxhash/v2"
)

// Fragment is a part of a page that is kept up to date, by its element's id.
type Fragment struct {
	ID string
	// Content is nil for a slot that is empty at present.
	Content templ.Component
}

// Steady is a whole fragment that depends on its basis alone, and on nothing of
// the visit that a stream can change. It is drawn again only when the basis is
// no longer deeply equal, which spares every move the menus and dialogs.
func Steady[Basis any](basis *Basis, draw func(Basis) templ.Component) templ.Component {
	return steady[Basis]{basis, draw}
}

type steady[Basis any] struct {
	from *Basis
	draw func(Basis) templ.Component
}

func (s steady[Basis]) Render(ctx context.Context, w io.Writer) error {
	return s.draw(*s.from).Render(ctx, w)
}

func (s steady[Basis]) basis() any { return s.from }

// Basis returns a pointer to all that a [Steady] fragment is drawn from, and nil for any other.
func (f Fragment) Basis() any {
	if content, ok := f.Content.(interface{ basis() any }); ok {
		return content.basis()
	}
	return nil
}

// Render draws the fragment in place of what html holds, and returns a hash by
// which a page can tell whether it already shows it.
func (f Fragment) Render(ctx context.Context, html *bytes.Buffer) (hash string, err error) {
	html.Reset()
	if f.Content == nil {
		return "0", nil
	}
	err = f.Content.Render(ctx, html)
	return strconv.FormatUint(xxhash.Sum64(html.Bytes())>>16, 36), err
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
		var html bytes.Buffer
		hash, err := fragment.Render(ctx, &html)
		if err != nil {
			return err
		}
		_, err = io.WriteString(w, `<div id="`+id+`" data-hash="`+hash+`">`+html.String()+`</div>`)
		return err
	})
}

// Live tells a page's script where its updates come from. Spread it on <body>.
type Live = templ.Attributes

// Invitation is how friends reach a table or a room.
type Invitation struct {
	// URL works from another device. It is empty when the server cannot know
	// its own address, and the page must ask.
	URL string
	// QR is the address of the link's QR code, an SVG. The server makes it, and it may be a data URL.
	QR string
	// Addresses are the machine's own, for the host to pick among. Fixed is set
	// where the server's settings name the address.
	Addresses []string
	Fixed     bool
	// WiFi names the network that WiFiQR lets a phone onto, if the host gave one.
	WiFi, WiFiQR string
	// Owner is the path of the room that keeps these choices, and empty where the host's browser does.
	Owner string
}

func (i Invitation) action(ctx context.Context, name string) string {
	return VisitOf(ctx).Prefix + i.Owner + "/" + name
}
