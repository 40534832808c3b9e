package screen

import (
	"net/url"

	"github.com/a-h/templ"

	"parlor/engine"
)

// WithEditor is a [Screen] that sets some of its options with controls of its own.
type WithEditor interface {
	Editor() Editor
}

// Editor is a part of a set-up form.
type Editor interface {
	// Options names those that the form leaves to it.
	Options() []string
	// Sheets lists its style sheets.
	Sheets() []string
	// Draw shows the values, which may be wrong ones.
	Draw(game *engine.Game, values engine.Options) templ.Component
	// Read puts what was typed into the values, right or wrong. With again, one of the
	// editor's own buttons was pressed: the form is drawn again, and no table is made.
	Read(game *engine.Game, form url.Values, values engine.Options, players int) (again bool, err error)
}

// EarlyEditor is an [Editor] that follows the game's first setting, where it is seen without scrolling.
type EarlyEditor interface {
	Editor
	Early()
}
