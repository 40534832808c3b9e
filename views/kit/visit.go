package kit

import (
	"context"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/i18n"
	"parlor/internal/theme"
	"parlor/static"
)

// Visit is what every page knows of the request.
type Visit struct {
	Language *i18n.Language
	// Prefix is the sub-path that Parlor runs under, with no last slash.
	Prefix string
	// Path is the page's own path and query, without the prefix.
	Path   string
	Player domain.Player
	// Device made the request. Passes are the limited devices that friends have vouched for in this browser.
	Device domain.Device
	Passes []domain.Device
	Theme  theme.Theme
	// Typed holds the fields of the form that the page answers, if any.
	Typed url.Values
	// FourColours asks for a deck in which each suit has its own.
	FourColours bool
	// Owner is set in a browser where the server's owner has signed in. It only shows links.
	Owner bool
	// Memo is that of the table or the room that a live page shows, for [Remember].
	Memo *domain.Memo

	// bare is what nameless last returned.
	bare context.Context
}

// nameless is the context of a visit that has only this one's language, prefix and memo.
func (v *Visit) nameless() context.Context {
	if v.bare != nil {
		if bare := VisitOf(v.bare); bare.Language == v.Language && bare.Prefix == v.Prefix && bare.Memo == v.Memo {
			return v.bare
		}
	}
	bare := &Visit{Language: v.Language, Prefix: v.Prefix, Memo: v.Memo}
	bare.bare = context.WithValue(context.Background(), visitKey{}, bare)
	v.bare = bare.bare
	return v.bare
}

type visitKey struct{}

// WithVisit returns the context in which pages are rendered.
func WithVisit(ctx context.Context, visit Visit) context.Context {
	return context.WithValue(ctx, visitKey{}, &visit)
}

// VisitOf returns the visit that is being served.
func VisitOf(ctx context.Context) *Visit {
	if visit, ok := ctx.Value(visitKey{}).(*Visit); ok {
		return visit
	}
	return &Visit{Language: i18n.English, Path: "/"}
}

// T returns a message of the catalogue, filled with pairs of name and value.
func T(ctx context.Context, key string, details ...any) string {
	return VisitOf(ctx).Language.Text(key, details...)
}

// RefusalText words an error in the visitor's language.
func RefusalText(ctx context.Context, refusal *engine.Error) string {
	details := slices.Clone(refusal.Details)
	for i, detail := range details {
		// A list of ids is for programs, and people get the names.
		if list, ok := detail.(interface{ MessageKeys() []string }); ok {
			names := list.MessageKeys()
			for j, key := range names {
				names[j] = T(ctx, key)
			}
			details[i] = &engine.Error{Template: strings.Join(names, ", ")} // A nested refusal is never cut short.
		}
	}
	return VisitOf(ctx).Language.Refusal(refusal.With(details...))
}

// URL joins the parts of a path under the prefix: URL(ctx, "t", code, "join").
func URL(ctx context.Context, parts ...string) string {
	return VisitOf(ctx).Prefix + "/" + strings.Join(parts, "/")
}

// Asset is the URL of a file in static.
func Asset(ctx context.Context, path string) string {
	return URL(ctx, "static", static.Hash(), path)
}

// ReplayURL is the replay of one of a table's games.
func ReplayURL(ctx context.Context, code string, round int) string {
	return URL(ctx, "t", code, "replay") + "?round=" + strconv.Itoa(round)
}

// LastStep is past the end of any replay, and so stands for its last step.
const LastStep = "99999"

// EndOfReplayURL opens a replay at its last step.
func EndOfReplayURL(ctx context.Context, code string, round int) string {
	return ReplayURL(ctx, code, round) + "&step=" + LastStep
}

// AlbumURL is the album of one of a table's games.
func AlbumURL(ctx context.Context, code string, round int) string {
	return URL(ctx, "t", code, "album") + "?round=" + strconv.Itoa(round)
}

// SummaryURL is where a game in a player's list leads: its table, or the report of an import.
func SummaryURL(ctx context.Context, game domain.Summary) string {
	if game.Imported {
		return URL(ctx, "t", game.Code, "report")
	}
	return URL(ctx, "t", game.Code)
}
