// Package kit holds what the frame's pages and the games' screens share: the
// visit with its messages and URLs, live fragments, wording and small components.
package kit

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"iter"
	"strconv"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
)

//go:embed sprite.svg
var sprite string

// Sprite defines every icon and avatar. A page includes it once.
func Sprite() templ.Component { return templ.Raw(sprite) }

// Look is an avatar. It is comparable, so it can stand in a key of [Remember].
type Look struct{ shape, hue string }

// Render draws it.
func (l Look) Render(ctx context.Context, w io.Writer) error { return looks(l).Render(ctx, w) }

var (
	icons = Prerendered(icon)
	looks = Prerendered(lookPicture)
)

// Icon draws one of the sprite's icons in the colour of the text. It is hidden
// from screen readers, so what holds it needs a name.
func Icon(name string) templ.Component { return icons(name) }

func avatar(shape, hue string) Look { return Look{shape, hue} }

// faces counts the sprite's animals, and the colours --hue-0 and up.
const faces = domain.Animals

// Avatar draws whoever holds a seat. People keep their own look unless an
// earlier seat has it; then they get the next animal, so that a table's
// avatars differ in shape, and past eight people in colour.
func Avatar(seats []domain.SeatSnapshot, seat engine.Seat) Look {
	switch occupant := seats[seat].Occupant; {
	case occupant.Vacant():
		return avatar("vacant", "bot")
	case occupant.Bot != "":
		return BotAvatar(occupant.Bot)
	}
	if seat >= faces*faces {
		return Portrait(seats[seat].Person()) // In such a crowd every look is taken.
	}
	var taken takenLooks
	var last domain.Face
	for i := range seats[:seat+1] {
		last = taken.take(&seats[i])
	}
	return animal(last.Look(0))
}

// Faces yields the look that [Avatar] gives each person's seat.
func Faces(seats []domain.SeatSnapshot) iter.Seq2[engine.Seat, domain.Face] {
	return func(yield func(engine.Seat, domain.Face) bool) {
		var taken takenLooks
		for i := range seats {
			if face := taken.take(&seats[i]); face != 0 && !yield(engine.Seat(i), face) {
				return
			}
		}
	}
}

// takenLooks are those of the seats so far, by shape and hue.
type takenLooks [faces][faces]bool

// take gives a person their own look or the next free one, and any other seat none.
func (taken *takenLooks) take(seat *domain.SeatSnapshot) domain.Face {
	if seat.Vacant() || seat.IsBot() {
		return 0
	}
	shape, hue := seat.Face.Look(seat.Player)
	for tries := 1; tries < faces*faces && taken[shape][hue]; tries++ {
		if shape, hue = (shape+1)%faces, (hue+1)%faces; tries%faces == 0 {
			hue = (hue + 3) % faces
		}
	}
	taken[shape][hue] = true
	return domain.FaceOf(shape, hue)
}

// Portrait draws a person away from any seat.
func Portrait(player domain.Player) Look { return animal(player.Face.Look(player.ID)) }

// PlayerAvatar is [Portrait] where only the id is known.
func PlayerAvatar(player domain.PlayerID) templ.Component { return Portrait(domain.Player{ID: player}) }

// BotAvatar draws a bot, with a face for its level.
func BotAvatar(level engine.Level) Look {
	if level != engine.Medium && level != engine.Hard {
		level = engine.Easy
	}
	return avatar(string(level), "bot")
}

func animal(shape, hue int) Look { return avatar(strconv.Itoa(shape), strconv.Itoa(hue)) }

// Style makes a style attribute, which templ would otherwise strip of CSS
// variables. The values must be the program's own, never a player's text.
func Style(format string, values ...any) templ.OrderedAttributes {
	return templ.OrderedAttributes{{Key: "style", Value: fmt.Sprintf(format, values...)}}
}
