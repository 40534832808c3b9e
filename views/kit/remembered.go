package kit

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"parlor/internal/domain"
	"parlor/internal/i18n"
)

// Remembered is a component of [Remember]. It is comparable, so it can stand in another's key.
type Remembered interface {
	templ.Component
	remembered()
}

// Remember returns a component that is drawn again only for a new key, so that a move costs no more than what
// it changes. Keep it in a package's variable. The key must be plain values, with no pointer to what can change.
//
// It can neither leak nor go stale: draw gets the key, a language and a prefix, and only a viewer who has
// the same ones gets its HTML.
func Remember[Key comparable](draw func(Key) templ.Component) func(Key) Remembered {
	return func(key Key) Remembered { return keyed[Key]{&draw, key} }
}

type keyed[Key comparable] struct {
	draw *func(Key) templ.Component
	key  Key
}

type memoKey[Key comparable] struct {
	keyed[Key]
	language *i18n.Language
	prefix   string
}

func (keyed[Key]) remembered() {}

func (k keyed[Key]) Render(ctx context.Context, w io.Writer) error {
	visit := VisitOf(ctx)
	if visit.Memo == nil {
		return (*k.draw)(k.key).Render(ctx, w)
	}
	drawn := domain.Recall(visit.Memo, memoKey[Key]{k, visit.Language, visit.Prefix}, func() *kept { return keep(visit, (*k.draw)(k.key)) })
	return drawn.write(w, 0, len(drawn.html))
}
