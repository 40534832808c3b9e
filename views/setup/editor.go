package setup

import (
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/views/screen"
)

func editorOf(game screen.ShelfEntry) (screen.Editor, bool) {
	own, ok := game.Screen.(screen.WithEditor)
	if !ok {
		return nil, false
	}
	return own.Editor(), true
}

// FormSettings is [SettingsOf] without the options that a game's own editor sets.
func FormSettings(game screen.ShelfEntry, values map[string]string) []Setting {
	settings := offerLists(game.Game, SettingsOf(game.Game, values))
	if editor, ok := editorOf(game); ok {
		edited := editor.Options()
		return slices.DeleteFunc(settings, func(s Setting) bool { return slices.Contains(edited, s.Name) })
	}
	return settings
}

// Editor draws a game's own part of the form, if it has one that [Fields] has not drawn.
func Editor(game screen.ShelfEntry, values map[string]string) templ.Component {
	return editorIf(false, game, values)
}

func editorIf(early bool, game screen.ShelfEntry, values map[string]string) templ.Component {
	editor, ok := editorOf(game)
	if _, isEarly := editor.(screen.EarlyEditor); ok && isEarly == early {
		return editor.Draw(game.Game, values)
	}
	return templ.NopComponent
}

// EditorSheets lists the style sheets that [Editor] needs.
func EditorSheets(game screen.ShelfEntry) []string {
	if editor, ok := editorOf(game); ok {
		return editor.Sheets()
	}
	return nil
}

// ReadEditor is [screen.Editor.Read] for a game that may have no editor.
func ReadEditor(game screen.ShelfEntry, form url.Values, values engine.Options, players int) (again bool, err error) {
	if editor, ok := editorOf(game); ok {
		return editor.Read(game.Game, form, values, players)
	}
	return false, nil
}
