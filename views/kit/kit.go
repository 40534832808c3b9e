// Package kit holds the small components that the frame and every game's screen
// share. It knows no catalogue, so callers hand it their words.
package kit

import (
	_ "embed"
	"strconv"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
)

//go:embed sprite.svg
var sprite string

// Sprite defines every icon and avatar. A page includes it once.
func Sprite() templ.Component { return templ.Raw(sprite) }

// faces counts the sprite's animals, and the colours --hue-0 and up.
const faces = 8

// Avatar draws whoever holds a seat. People keep their own animal unless an
// earlier seat has it, so that a table's avatars differ in shape and colour.
func Avatar(seats []domain.SeatSight, seat engine.Seat) templ.Component {
	switch occupant := seats[seat].Occupant; {
	case occupant.Vacant():
		return avatar("vacant", "bot")
	case occupant.Bot != "":
		return BotAvatar(occupant.Bot)
	}
	var face int
	var taken [faces]bool
	for _, earlier := range seats[:seat+1] {
		if earlier.Vacant() || earlier.Bot != "" {
			continue
		}
		face = faceOf(earlier.Player)
		for tries := 0; tries < faces && taken[face]; tries++ {
			face = (face + 1) % faces
		}
		taken[face] = true
	}
	return animal(face)
}

// PlayerAvatar draws a person away from any seat.
func PlayerAvatar(player domain.PlayerID) templ.Component { return animal(faceOf(player)) }

// BotAvatar draws a bot, with a face for its level.
func BotAvatar(level engine.Level) templ.Component {
	if level != engine.Medium && level != engine.Hard {
		level = engine.Easy
	}
	return avatar(string(level), "bot")
}

func faceOf(player domain.PlayerID) int { return int(max(player-1, 0) % faces) }

func animal(face int) templ.Component { return avatar(strconv.Itoa(face), strconv.Itoa(face)) }
