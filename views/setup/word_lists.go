package setup

import (
	"context"
	"slices"

	"parlor/engine"
	"parlor/views/kit"
)

// offerLists makes a choice of the server's word lists, and leaves their option out if there are none.
func offerLists(game *engine.Game, settings []Setting) []Setting {
	i := slices.IndexFunc(settings, func(s Setting) bool { return s.List })
	if i < 0 {
		return settings
	}
	lists, _ := game.OfferedLists() // Without them, the form still sets up a game.
	if len(lists) == 0 {
		return slices.Delete(settings, i, i+1)
	}
	settings[i].Kind, settings[i].Choices = engine.Choice, []string{""}
	for _, list := range lists {
		settings[i].Choices = append(settings[i].Choices, list.ID())
	}
	return settings
}

func (s Setting) listName(ctx context.Context, id string) string {
	if id == "" {
		return kit.T(ctx, s.key(ctx, "built-in"))
	}
	name, _ := engine.SplitListID(id)
	return name
}
