package room_test

import (
	"testing"

	"github.com/a-h/templ"

	"parlor/internal/domain"
	"parlor/views/access"
	"parlor/views/internal/scene"
	"parlor/views/room"
)

func TestPages(t *testing.T) {
	scene.CheckPages(t, func(c scene.Cast) map[string]templ.Component {
		hosted := scene.Room(c, c.Ann)
		hosted.Alerts = access.Alerts{Claims: []domain.Claim{scene.Claim(c)}, Path: "/r/room"}
		return map[string]templ.Component{
			"room-host":  room.Page(hosted, nil),
			"room-guest": room.Page(scene.Room(c, c.Cy), nil),
			"room-door":  room.Page(scene.Room(c, domain.Player{}), nil),
			"room-deal":  room.DealPage(hosted.RoomSnapshot, scene.Game, []room.SeatLimit{{Most: 4}}, nil, hosted.NextUp(), nil),
			"room-recap": room.RecapPage(hosted.RoomSnapshot),
		}
	})
}
