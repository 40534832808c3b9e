// Package realcards draws a poker night with real cards: its ledger, its clock and the host's buttons.
package realcards

import (
	"context"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/blinds"
	"parlor/views/kit"
	"parlor/views/screen"
)

// Screen is how the night looks.
type Screen struct{}

var _ interface {
	screen.Screen
	screen.WithTV
	screen.WithEditor
	screen.WithTurnText
	screen.WithFinalScore
	screen.WithShelfActions
} = Screen{}

// Assets lists the style sheets and the script.
func (Screen) Assets() []string {
	return []string{kit.PiecesSheet, blinds.BoardSheet, blinds.PageSheet, "css/realcards/ledger.css", "css/realcards/page.css", "js/realcards/chips.js"}
}

// TVAssets lists the style sheets of the view for a television.
func (Screen) TVAssets() []string {
	return []string{blinds.BoardSheet, blinds.TVSheet, "css/realcards/ledger.css", "css/realcards/tv.css"}
}

// Cover is the picture on the shelf.
func (Screen) Cover() templ.Component { return cover() }

// HowTo explains the night on one screen.
func (Screen) HowTo() templ.Component { return howTo() }

// ShelfActions lead to the options, since there is no night without its stakes.
func (Screen) ShelfActions() templ.Component { return shelfActions() }

// Parts draws a running or finished night.
func (Screen) Parts(snapshot domain.Snapshot) screen.Parts {
	n := nightOf(snapshot)
	n.live, n.keeps = !n.view.Over, snapshot.IsHost && !n.view.Over
	return screen.Parts{
		Board: board(n), Hand: kit.When(n.keeps, hostBar(n)), History: history(n), Status: status(n),
		Tools: tools(n), Dialogs: dialogs(n), Rail: reminder(n),
	}
}

// ReplayParts draws the ledger as it stood.
func (Screen) ReplayParts(snapshot domain.Snapshot) screen.Parts {
	n := nightOf(snapshot)
	return screen.Parts{Board: board(n), History: history(n), Status: status(n)}
}

// TV shows a tournament's clock, and else the ledger.
func (Screen) TV(snapshot domain.Snapshot) screen.Parts {
	n := nightOf(snapshot)
	n.live = !n.view.Over
	parts := screen.Parts{Board: television(n), Status: status(n)}
	if n.clockShows() {
		parts.Score = func(seat engine.Seat) templ.Component { return standing(n, seat) }
		if n.view.Surplus != 0 {
			parts.Status = alert(n)
		}
	}
	return parts
}

// Answer draws nothing, as this game answers no questions.
func (Screen) Answer(domain.Snapshot, any) templ.Component { return templ.NopComponent }

// TurnText says where the night stands, since nobody has a turn.
func (Screen) TurnText(ctx context.Context, snapshot domain.Snapshot) string {
	switch v := nightOf(snapshot).view; {
	case !v.Tournament:
		return kit.T(ctx, "option.realcards.format.cash")
	case v.Clock == nil:
		return kit.T(ctx, "realcards.buying-in")
	default:
		return blinds.Title(ctx, *v.Clock)
	}
}

// FinalScore is a net win in money, or else a cash game's in chips.
func (Screen) FinalScore(ctx context.Context, snapshot domain.Snapshot, seat engine.Seat) string {
	return nightOf(snapshot).net(ctx, snapshot.Result[seat])
}

// Editor is a tournament's. A style sheet hides what a cash game does not need.
func (Screen) Editor() screen.Editor { return editor{} }

type editor struct{ blinds.Editor }

// Options also keeps out of the form what means nothing here.
func (e editor) Options() []string { return append(e.Editor.Options(), "seats", "clock", "pace") }

func (e editor) Sheets() []string { return append(e.Editor.Sheets(), "css/realcards/setup.css") }
