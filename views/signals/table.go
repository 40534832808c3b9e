package signals

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"parlor/engine"
	"parlor/engine/signals"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/screen"
)

// table is a snapshot with its view typed.
type table struct {
	domain.Snapshot
	view           signals.View
	recorded, onTV bool
}

var teams = []signals.Sign{signals.Sun, signals.Moon}

func tableOf(snapshot domain.Snapshot) table {
	return table{Snapshot: snapshot, view: snapshot.View.(signals.View)}
}

// What is drawn once for all comes from a spectator's table, which has no key.
var (
	publicTable   = domain.Derive(tableOf)
	sharedCard    = kit.Share(card)
	sharedBanner  = kit.ShareWhole(banner)
	sharedRail    = kit.ShareWhole(rail)
	sharedHistory = kit.ShareWhole(history)
	sharedStatus  = kit.ShareWhole(status)
)

func (t table) public() *domain.Common[table] { return publicTable(t.Shared()) }

func (t table) parts() screen.Parts {
	public := t.public()
	return screen.Parts{Board: board(t), Rail: sharedRail(public), History: sharedHistory(public), Status: sharedStatus(public)}
}

func name(ctx context.Context, sign signals.Sign) string {
	return kit.T(ctx, "signals.sign."+string(sign))
}

func (t table) dealt() bool { return len(t.view.Cards) > 0 }

func (t table) liningUp() bool { return !t.dealt() && t.view.Phase != signals.Over }

func (t table) me() signals.Player {
	if !t.Seated() {
		return signals.Player{}
	}
	return t.view.Players[t.Seat]
}

func (t table) does(phase signals.Phase) bool {
	return t.view.Phase == phase && t.view.Acts() && !t.recorded
}

func (t table) url(ctx context.Context, action string) string {
	return kit.URL(ctx, "t", t.Code, action)
}

// hostURL takes a host's move, with or without a seat.
func (t table) hostURL(ctx context.Context) string {
	if t.Seated() {
		return t.url(ctx, "moves")
	}
	return t.url(ctx, "direct")
}

func (t table) seatsThat(test func(signals.Player) bool) (seats []engine.Seat) {
	for seat, player := range t.view.Players {
		if player.Seated && test(player) {
			seats = append(seats, engine.Seat(seat))
		}
	}
	return seats
}

func (t table) headcount() int { return len(t.seatsThat(func(signals.Player) bool { return true })) }

// members has the signaller first.
func (t table) members(team signals.Sign) []engine.Seat {
	return slices.Concat(
		t.seatsThat(func(p signals.Player) bool { return p.Team == team && p.Signaller }),
		t.seatsThat(func(p signals.Player) bool { return p.Team == team && !p.Signaller }))
}

func (t table) pointingAt(number int) []engine.Seat {
	return t.seatsThat(func(p signals.Player) bool { return p.Points == number })
}

// chosen is the card that the viewer would turn: the one that they point at, or else the one that most do.
func (t table) chosen() (number int) {
	if t.me().Points > 0 {
		return t.me().Points
	}
	var votes [signals.Cards + 1]int
	for _, player := range t.view.Players {
		votes[player.Points]++
	}
	votes[0] = 0
	return slices.Index(votes[:], slices.Max(votes[:]))
}

// face is a card as some viewers see it.
type face struct {
	number               int
	sign                 signals.Sign
	tappable, mine, onTV bool
}

func (t table) face(index int) face {
	c := t.view.Cards[index]
	return face{number: index + 1, sign: c.Sign, tappable: t.does(signals.Guessing) && !c.Turned, mine: t.me().Points == index+1, onTV: t.onTV}
}

// move points at the card, or stops pointing.
func (f face) move() string {
	if f.mine {
		return "point"
	}
	return fmt.Sprint("point ", f.number)
}

// word is a card in the reader's language.
func (t table) word(ctx context.Context, number int) string {
	if t.onTV {
		return t.view.Cards[number-1].Text
	}
	return t.view.Cards[number-1].In(kit.VisitOf(ctx).Language.Code)
}

// smallestFit is for a text so long that its words may have to be broken.
const smallestFit = 0.5

// fit is the share of the full type size at which a text fits two lines of a card. A script could measure it, but the page would then jump.
func fit(text string) float64 {
	const roomFor = 6.3
	widest := widthOf(text)
	for at, letter := range text {
		if letter == ' ' {
			widest = min(widest, max(widthOf(text[:at]), widthOf(text[at+1:])))
		}
	}
	return max(smallestFit, min(1, roomFor/widest))
}

// widthOf counts in letters of a common width.
func widthOf(line string) (width float64) {
	for _, letter := range line {
		switch {
		case strings.ContainsRune("mwMWжшщюЖШЩЮ", letter):
			width += 1.65
		case unicode.IsUpper(letter) || strings.ContainsRune("мфы", letter):
			width += 1.4
		case strings.ContainsRune("fijlrst ", letter):
			width += 0.7
		case letter > unicode.MaxASCII || strings.ContainsRune("hnu", letter):
			width += 1.1
		default:
			width++
		}
	}
	return width
}

func (t table) latest() (event signals.Event) {
	if len(t.view.Events) == 0 {
		return event
	}
	return t.view.Events[len(t.view.Events)-1]
}

// effect is the sound of the card that has just been turned, and empty for any other.
func (t table) effect(number int) string {
	switch event := t.latest(); {
	case event.Kind != "turn" || event.Number != number:
		return ""
	case t.view.Cards[number-1].Sign == event.Team:
		return "ding"
	case t.view.Cards[number-1].Sign == signals.Storm:
		return "rumble"
	}
	return "thump"
}

// typed is the viewer's draft of a clue.
func (t table) typed() (word, count string) {
	if parts := strings.SplitN(t.Draft, " ", 3); len(parts) == 3 {
		return parts[2], parts[1]
	}
	return "", "2"
}
