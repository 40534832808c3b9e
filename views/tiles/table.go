package tiles

import (
	"context"
	"maps"
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/tiles"
	"parlor/internal/domain"
	"parlor/views/kit"
)

// table is a snapshot with the game's own types restored.
type table struct {
	domain.Snapshot
	view    tiles.View
	preview tiles.Preview
	// recorded is set in a replay.
	recorded bool
}

func tableOf(snapshot domain.Snapshot) *table {
	t := &table{Snapshot: snapshot}
	t.view, _ = snapshot.View.(tiles.View)
	t.preview, _ = snapshot.Preview.(tiles.Preview)
	return t
}

// playing reports whether the viewer still has tiles to play.
func (t *table) playing() bool {
	return t.Seated() && !t.view.Over && !t.Halted && !t.me().Resigned
}

func (t *table) me() tiles.PlayerView { return t.view.Players[t.Seat] }

// player leaves out the minutes over days, where they stand still, unless overtime is owed.
func (t *table) player(seat engine.Seat) tiles.PlayerView {
	player := t.view.Players[seat]
	if t.Options.Tempo() != engine.Live && player.Clock != nil && player.Clock.LeftMillis >= 0 {
		player.Clock = nil
	}
	return player
}

// onMove reports whether the viewer may play, exchange or pass now.
func (t *table) onMove() bool { return t.view.Turn == t.Seat && !t.view.PlayedOut }

func (t *table) mustAccept() bool { return t.view.Turn == t.Seat && t.view.PlayedOut }

func (t *table) canHint() bool { return t.onMove() && (t.me().HintsLeft > 0 || t.view.Hint != nil) }

// mayRule reports whether the viewer rules on words, as a host does even after resigning, or without a seat.
func (t *table) mayRule() bool { return t.IsHost && !t.view.Over && !t.Halted && !t.Imported }

func (t *table) rulingURL(ctx context.Context) string {
	if t.Seated() {
		return t.url(ctx, "moves")
	}
	return t.url(ctx, "direct")
}

// rulings are the complaints that the viewer has to decide.
func (t *table) rulings() []tiles.Dispute {
	if !t.mayRule() {
		return nil
	}
	return t.view.Disputes
}

// rulingSince returns the latest ruling, if it came after an event.
func (t *table) rulingSince(number int) (ruling tiles.Ruling, ok bool) {
	if len(t.view.Rulings) == 0 {
		return ruling, false
	}
	ruling = t.view.Rulings[len(t.view.Rulings)-1]
	return ruling, ruling.After >= number
}

func (t *table) disputed(word string) bool {
	return slices.ContainsFunc(t.view.Disputes, func(d tiles.Dispute) bool { return d.Word == word })
}

// houseWords lists the words that the host has allowed, or forbidden.
func (t *table) houseWords(allowed bool) string {
	words := slices.Sorted(maps.Keys(t.view.HouseWords))
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return t.view.HouseWords[word] != allowed }), ", ")
}

func (t *table) name(ctx context.Context, seat engine.Seat) string {
	return kit.Mention(ctx, kit.Brief(t.Seats[seat]))
}

func (t *table) url(ctx context.Context, action string) string {
	return kit.URL(ctx, "t", t.Code, action)
}

// latest returns the newest event that is wanted, or a zero one.
func (t *table) latest(wanted func(tiles.Event) bool) tiles.Event {
	for _, event := range slices.Backward(t.view.History) {
		if wanted(event) {
			return event
		}
	}
	return tiles.Event{}
}

// reckoning is the event that ended the game by playing out, or a zero one.
func (t *table) reckoning() tiles.Event {
	return t.latest(func(e tiles.Event) bool { return e.Kind == tiles.RackGained })
}

// lastPlay is the newest play, unless it was challenged off.
func (t *table) lastPlay() tiles.Event {
	event := t.latest(func(e tiles.Event) bool { return e.Kind == tiles.Played || e.Kind == tiles.Withdrawn })
	if event.Kind != tiles.Played {
		return tiles.Event{}
	}
	return event
}

// challengeable is the play that the viewer may challenge, or nil.
func (t *table) challengeable() *tiles.Play {
	return t.latest(func(e tiles.Event) bool { return e.Number == t.view.Challengeable }).Play
}

// stopped returns the player with a clock that stands still.
func stopped(player tiles.PlayerView) tiles.PlayerView {
	if player.Clock != nil {
		player.Clock = &tiles.Clock{LeftMillis: player.Clock.LeftMillis}
	}
	return player
}
