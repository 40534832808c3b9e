package tiles

import (
	"errors"
	"strings"

	"parlor/engine/tiles/internal/tileset"
)

// Preview answers with a [Preview]. A blank scores nothing whatever its
// letter, so the score is final before that is chosen.
func (rules) Preview(view View, draft string) any {
	if strings.TrimSpace(draft) == "" {
		return Preview{}
	}
	set := tileset.Of(view.Language)
	held, _ := parseRack(set, view.Rack)
	var preview Preview
	a, err := tryPlay(set, boardOf(view), held, draft)
	if err == nil {
		preview.Play, err = a.Play, a.checkBlanks()
	}
	if preview.Play != nil && view.Challenge == voidMode {
		invalid := lexiconOf(view).rejects(a.Play)
		preview.Play = a.marking(invalid)
		err = errors.Join(refuseWords(invalid), err)
	}
	errors.As(err, &preview.Problem)
	return preview
}

// Revise keeps the tiles that are still on the rack and whose squares are free.
func (rules) Revise(view View, draft string) string {
	if view.Over || draft == "" {
		return ""
	}
	set, b := tileset.Of(view.Language), boardOf(view)
	held, _ := parseRack(set, view.Rack)
	var kept []string
	for field := range strings.FieldsSeq(draft) {
		l, err := parsePlacement(set, field)
		if err != nil || b.at(l.square) != noTile {
			continue
		}
		if left, err := held.without(set, rack{l.tile.onRack()}); err == nil {
			held, b[l.row][l.column] = left, l.tile
			kept = append(kept, l.name()+"="+string(l.tile.sign(set)))
		}
	}
	return strings.Join(kept, " ")
}
