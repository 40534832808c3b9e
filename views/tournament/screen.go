// Package tournament draws a poker tournament. The viewer's table is drawn by package
// poker, and the clock by package blinds; this adds what lies between the tables.
package tournament

import (
	"context"
	"slices"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/poker/tournament"
	"parlor/internal/domain"
	"parlor/views/blinds"
	"parlor/views/kit"
	"parlor/views/poker"
	"parlor/views/screen"
)

// Screen is how a tournament looks.
type Screen struct{ felt poker.Screen }

var _ interface {
	screen.Screen
	screen.WithTV
	screen.WithEditor
	screen.WithTurnText
	screen.WithFinalScore
	screen.WithRoundList
} = Screen{}

// Assets lists poker's, and the style sheets of the clock.
func (s Screen) Assets() []string {
	return append(s.felt.Assets(), blinds.BoardSheet, blinds.PageSheet, "css/tournament/page.css")
}

// TVAssets lists the style sheets of the view for a television.
func (s Screen) TVAssets() []string {
	return append(s.felt.TVAssets(), blinds.BoardSheet, blinds.TVSheet, "css/tournament/tv.css")
}

// Cover is the picture on the shelf.
func (Screen) Cover() templ.Component { return cover() }

// HowTo explains a tournament, and then poker.
func (s Screen) HowTo() templ.Component { return howTo(s.felt.HowTo()) }

// Editor sets the levels and prizes in a set-up form.
func (Screen) Editor() screen.Editor { return blinds.Editor{} }

// Parts draws the viewer's table, or the clock while no table has anything to show.
func (s Screen) Parts(snapshot domain.Snapshot) screen.Parts {
	n := nightOf(snapshot)
	menu := n.menu()
	parts := screen.Parts{
		Board: clockBoard(n), Hand: between(n), History: waitingHistory(n), Status: news(n),
		Tools: kit.Cached(menu, tools), Dialogs: kit.Cached(menu, dialogs), Shows: nobody,
	}
	if n.showsClock() {
		return parts
	}
	felt := s.felt.Parts(n.atTable())
	parts.Board, parts.Shows = table(n, felt.Board), n.shows
	parts.Score = func(seat engine.Seat) templ.Component { return felt.Score(n.chairOf(seat)) }
	if n.view.Wait == "" {
		parts.History, parts.Status = felt.History, felt.Status
		if !n.Seated() || n.me().Stack > 0 {
			parts.Hand = felt.Hand
		}
	}
	return parts
}

func nobody(engine.Seat) bool { return false }

// TV draws the clock, and then the final table with the clock beside it.
func (s Screen) TV(snapshot domain.Snapshot) screen.Parts {
	n := nightOf(snapshot)
	if n.showsClock() || len(n.view.Tables) > 1 {
		return screen.Parts{Board: clockBoard(n), Aside: tableList(n), Status: lastFallen(n), Shows: nobody, Cleared: n.view.Closed}
	}
	felt := s.felt.TV(n.atTable())
	if n.view.Wait != "" {
		felt.Status = news(n)
	}
	return screen.Parts{Board: finalTable(n, felt.Board), Aside: blinds.Brief(n.board()), Status: felt.Status, Shows: n.shows}
}

// TurnText stands in for a turn while the viewer's table does not play, and on a television of several tables.
func (Screen) TurnText(ctx context.Context, snapshot domain.Snapshot) string {
	switch n := nightOf(snapshot); {
	case n.view.Asked || kit.CountAwaited(n.Seats) > 0:
		return ""
	case n.view.Wait == tournament.ForBreak:
		return kit.T(ctx, "tournament.wait.break")
	case !n.Seated() && len(n.view.Tables) > 1:
		return kit.T(ctx, "tournament.tables", "n", len(n.view.Tables))
	default:
		return n.tableName(ctx)
	}
}

// ReplayParts draws one step of a hand.
func (s Screen) ReplayParts(snapshot domain.Snapshot) screen.Parts {
	n := nightOf(snapshot)
	if n.view.Table == 0 {
		return screen.Parts{Board: standings(n)}
	}
	return s.felt.ReplayParts(n.atTable())
}

// HasPlay is false of the round that closes a tournament.
func (Screen) HasPlay(round domain.Snapshot) bool { return nightOf(round).view.Felt.Hand() != nil }

// RoundList draws the hands of every table.
func (s Screen) RoundList(rounds []domain.Snapshot) templ.Component {
	var hands []domain.Snapshot
	for _, round := range rounds {
		if s.HasPlay(round) {
			hands = append(hands, nightOf(round).atTable())
		}
	}
	return s.felt.RoundList(hands)
}

// Answer draws the standings, the prizes and the levels.
func (Screen) Answer(snapshot domain.Snapshot, answer any) templ.Component {
	asked, ok := answer.(tournament.Standings)
	if !ok {
		return templ.NopComponent
	}
	return overview(nightOf(snapshot), asked.Ladder)
}

// FinalScore is a player's prize, if they have one. With no price it is their place's share.
func (Screen) FinalScore(ctx context.Context, snapshot domain.Snapshot, seat engine.Seat) string {
	n := nightOf(snapshot)
	if won := snapshot.Result[seat].Winnings; won.Named() {
		if won.Cents += n.Options.Price().Cents * int64(n.view.Players[seat].Entries); won.Cents == 0 {
			return ""
		}
		return kit.Money(ctx, won)
	}
	if prizes, place := n.board().Prizes(ctx), slices.Index(n.view.Ranking, seat); place >= 0 && place < len(prizes) {
		return prizes[place]
	}
	return ""
}
