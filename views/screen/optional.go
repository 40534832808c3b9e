package screen

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/kit"
)

// WithSavePage is a [Screen] that draws the whole page of a save, which needs no
// lobby, players or chat.
type WithSavePage interface {
	SaveFragments(snapshot domain.Snapshot) kit.Fragments
	SavePage(snapshot domain.Snapshot, live kit.Live) templ.Component
}

// WithVerdict is a [Screen] that words some results itself, such as a game against par.
type WithVerdict interface {
	// Verdict is asked once the game is over. If it is empty, the frame says who won.
	Verdict(ctx context.Context, snapshot domain.Snapshot) string
}

// WithRecap is a [Screen] whose status line does not say what was last played.
type WithRecap interface {
	// Recap is for the notice of a turn, and gets a spectator's snapshot.
	Recap(ctx context.Context, snapshot domain.Snapshot) string
}

// WithOwnName is a [Screen] with ways to play that its game's name does not fit.
type WithOwnName interface {
	// OwnName says what is played at this table. If it is empty, the frame names the game.
	OwnName(ctx context.Context, snapshot domain.Snapshot) string
	// ListedName does so in a player's lists, which know only the options.
	ListedName(ctx context.Context, options engine.Options) string
}

// WithFinalScore is a [Screen] whose podium shows something other than points, such as a time.
type WithFinalScore interface {
	FinalScore(ctx context.Context, snapshot domain.Snapshot, seat engine.Seat) string
}

// WithPublicScore is a [Screen] whose [Parts.Score] is alike for every viewer, so that they share the players' cards.
type WithPublicScore interface {
	// PublicScore gets a spectator's snapshot.
	PublicScore(snapshot domain.Snapshot) func(seat engine.Seat) templ.Component
}

// WithRoundList is the [Screen] of a series with so many rounds that they get a list,
// at /t/CODE/rounds. Its words are rounds.ID.title, .all, .previous and .next.
type WithRoundList interface {
	// HasPlay reports whether a round, as it ended or now stands, has anything to replay.
	HasPlay(round domain.Snapshot) bool
	// RoundList draws rounds as they ended, the latest first, each with the id round-NUMBER.
	RoundList(rounds []domain.Snapshot) templ.Component
}

// WithReplayScript is a [Screen] with a script for its replays, which also show their parts' Dialogs.
type WithReplayScript interface {
	// ReplayScript is a path in static.
	ReplayScript() string
}

// WithLesson is a [Screen] whose game has a guided first game.
type WithLesson interface {
	// Lesson gives the options that set it up.
	Lesson() engine.Options
}

// WithSoloGame is a [Screen] whose game has a button on the shelf for playing alone, labelled by the message solo.ID.
type WithSoloGame interface {
	// SoloGame gives the options that set it up.
	SoloGame() engine.Options
}

// WithSoloChoice is a [Screen] with an option that has a choice for playing alone, which a room's form leaves out.
type WithSoloChoice interface {
	// SoloChoice also names the choice that stands in for it.
	SoloChoice() (option, alone, instead string)
}

// WithPastSave is a [Screen] that words the rows of its saves in a profile's history.
type WithPastSave interface {
	PastSave(ctx context.Context, game domain.PastGame) (title, state string)
}

// WithTV is a [Screen] with a view of its own for the far side of a room.
type WithTV interface {
	// TVAssets lists style sheets that a television of 2020 (Chromium 68) can read.
	TVAssets() []string
	// TV draws a spectator's snapshot of a game that has begun. Board fills a box
	// of 72 by 48 rem, a rem being 1/96 of the screen's width. Score and Status
	// go beside it; the other parts are not shown.
	TV(snapshot domain.Snapshot) Parts
}

// WithTurnText is a [Screen] whose players do not always take turns, as in a race.
type WithTurnText interface {
	// TurnText stands where the frame would say whose turn it is, unless it is empty.
	TurnText(ctx context.Context, snapshot domain.Snapshot) string
}

// WithAdminPage is the [Screen] of an [engine.Reporter]. It shows the game's reports to the server's owner.
type WithAdminPage interface {
	// AdminSection names the page, which is at /admin/NAME. Its title is the message
	// admin.NAME.title, and admin.NAME.open labels the overview's count of open reports.
	AdminSection() (name, icon string)
	// AdminPage gets the most often reported first. Its forms post to the page itself.
	AdminPage(reports []engine.Report) templ.Component
	// AdminAnswer reads one of those forms.
	AdminAnswer(form url.Values) (subject, answer string)
}

// WithShelfActions is a [Screen] whose game starts from pages of its own.
type WithShelfActions interface {
	// ShelfActions replace the usual ways to play. They must hold a form with the id
	// new-GAME, which the shelf's Play button submits.
	ShelfActions() templ.Component
}
