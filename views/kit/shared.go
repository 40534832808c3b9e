package kit

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/a-h/templ"

	"parlor/internal/domain"
	"parlor/internal/i18n"
)

// Share returns a component that is drawn once for each state, key and language, however many look at it.
// Keep it in a package's variable: two calls of Share share nothing.
//
// So draw can leak no secret. It gets the state as anyone may know it, a key that the viewer gave themselves,
// and a visit that has only a language and a prefix.
func Share[T any, Key comparable](draw func(T, Key) templ.Component) func(*domain.Common[T], Key) templ.Component {
	return func(from *domain.Common[T], key Key) templ.Component { return shared[T, Key]{&draw, from, key} }
}

// ShareWhole is [Share] for a component that needs no key.
func ShareWhole[T any](draw func(T) templ.Component) func(*domain.Common[T]) templ.Component {
	share := Share(func(from T, _ struct{}) templ.Component { return draw(from) })
	return func(from *domain.Common[T]) templ.Component { return share(from, struct{}{}) }
}

// ShareList is [Share] for a long list whose rows are each a [Part]. A viewer's own row, also a part, takes
// the place of the one at an index, or of none for -1.
func ShareList[T any, Key comparable](draw func(T, Key) templ.Component) func(from *domain.Common[T], key Key, at int, own templ.Component) templ.Component {
	return func(from *domain.Common[T], key Key, at int, own templ.Component) templ.Component {
		list := shared[T, Key]{&draw, from, key}
		if at < 0 {
			return list
		}
		return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
			drawn := list.drawn(ctx)
			if drawn.err != nil {
				return drawn.err
			}
			rows := drawn.parts
			for range at {
				rows = rows[1+rows[0].inner:]
			}
			return drawn.writeWith(ctx, w, rows[0], own)
		})
	}
}

// ShareAround is [ShareWhole] for what surrounds something of the viewer's own. draw puts its second
// argument where that belongs, after every [Part] and outside them.
func ShareAround[T any](draw func(from T, gap templ.Component) templ.Component) func(from *domain.Common[T], own templ.Component) templ.Component {
	withGap := func(from T, _ struct{}) templ.Component { return draw(from, Part(templ.Raw(" "))) }
	return func(from *domain.Common[T], own templ.Component) templ.Component {
		return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
			drawn := shared[T, struct{}]{draw: &withGap, from: from}.drawn(ctx)
			if drawn.err != nil {
				return drawn.err
			}
			return drawn.writeWith(ctx, w, drawn.parts[len(drawn.parts)-1], own)
		})
	}
}

type shared[T any, Key comparable] struct {
	draw *func(T, Key) templ.Component
	from *domain.Common[T]
	key  Key
}

type sharedKey[T any, Key comparable] struct {
	draw     *func(T, Key) templ.Component
	key      Key
	language *i18n.Language
	prefix   string
}

// kept is a finished [Drawing].
type kept struct {
	html  string
	parts []span
	err   error
}

func (s shared[T, Key]) Render(ctx context.Context, w io.Writer) error {
	drawn := s.drawn(ctx)
	return drawn.write(w, 0, len(drawn.html))
}

func (s shared[T, Key]) drawn(ctx context.Context) *kept {
	visit := VisitOf(ctx)
	return s.from.Once(sharedKey[T, Key]{s.draw, s.key, visit.Language, visit.Prefix}, func(from T) any {
		return keep(visit, (*s.draw)(from, s.key))
	}).(*kept)
}

// keep draws for anyone who has a visit's language and prefix.
func keep(visit *Visit, content templ.Component) *kept {
	d := NewDrawing()
	defer d.Release()
	err := content.Render(visit.nameless(), d)
	return &kept{d.String(), slices.Clone(d.parts), err}
}

// writeWith copies the HTML, with a viewer's own in the place of one part.
func (k *kept) writeWith(ctx context.Context, w io.Writer, replaced span, own templ.Component) error {
	return errors.Join(k.write(w, 0, replaced.start), own.Render(ctx, w), k.write(w, replaced.end, len(k.html)))
}

// write copies the HTML between two offsets, with the parts that lie there.
func (k *kept) write(w io.Writer, from, to int) error {
	if k.err != nil {
		return k.err
	}
	if d := drawingOf(w); d != nil {
		shift := d.Len() - from
		for _, p := range k.parts {
			if from <= p.start && p.end <= to {
				d.parts = append(d.parts, span{p.start + shift, p.end + shift, p.hash, p.inner})
			}
		}
		w = d
	}
	_, err := io.WriteString(w, k.html[from:to])
	return err
}
