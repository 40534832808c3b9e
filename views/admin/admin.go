// Package admin draws the owner's pages.
package admin

import (
	"context"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/internal/domain"
	"parlor/views/kit"
)

// Overview is what the first admin page shows.
type Overview struct {
	Usage   domain.Usage
	Policy  domain.Policy
	Second  domain.SecondFolder
	Version string
	Now     time.Time
	// OpenReports counts the reports that await an answer, by the name of the game's section.
	OpenReports map[string]int
	// Saved is set just after the policy was.
	Saved bool
}

// List is one page of a long list.
type List[T any] struct {
	Rows []T
	// Page counts from 0, and More says that another follows.
	Page int
	More bool
	Now  time.Time
}

// Connection is what the server knows of how the owner reached it.
type Connection struct {
	// Seen is the address that the request seemed to be for.
	Seen string
	// Invitations is the address in links and QR codes. FromSetting says that
	// a setting gave it, and Unreachable that it is no use to another device.
	Invitations              string
	FromSetting, Unreachable bool
	// Proxy is the address of a proxy that showed itself: the one that is not trusted, if there is such.
	Proxy, Client string
	// Silent is set if a trusted proxy does not name the client.
	Trusted, Silent, AtHome bool
	// ForeignName is set if only the name in Seen makes the visitor count as the internet.
	ForeignName bool
	// CanTrust and CanSetAddress are set where no flag decides. Proof goes with their forms.
	CanTrust, CanSetAddress bool
	Proof                   string
}

// Section is a page in the menu.
type Section struct{ Name, Path, Icon string }

type sectionsKey struct{}

// WithGameSections returns a context in which the menu has the games' own pages too.
func WithGameSections(ctx context.Context, games []Section) context.Context {
	return context.WithValue(ctx, sectionsKey{}, games)
}

func gameSections(ctx context.Context) []Section {
	games, _ := ctx.Value(sectionsKey{}).([]Section)
	return games
}

func sections(ctx context.Context) []Section {
	return slices.Concat(
		[]Section{{"overview", "admin", "crown"}, {"tables", "admin/tables", "play"}, {"rooms", "admin/rooms", "home"}, {"players", "admin/players", "people"}},
		gameSections(ctx),
		[]Section{{"backups", "admin/backups", "download"}, {"connection", "admin/connection", "bolt"}, {"far-away", "admin/far-away", "share"}, {"settings", "admin/settings", "options"}},
	)
}

// lowOnRoom is the free space under which the overview warns.
const lowOnRoom = 100e6

// staleCopy is the age at which a daily copy has been missed for certain.
const staleCopy = 49 * time.Hour

func byteSize(ctx context.Context, bytes int64) string {
	size, unit := float64(bytes)/1000, "kb"
	for _, larger := range []string{"mb", "gb"} {
		if size >= 1000 {
			size, unit = size/1000, larger
		}
	}
	decimals := 0
	if size < 10 && unit != "kb" {
		decimals = 1
	}
	return kit.T(ctx, "admin.size."+unit, "size", kit.Decimal(ctx, size, decimals))
}

// lastSeen is vague, since the owner need not know more.
func lastSeen(ctx context.Context, seen, now time.Time) string {
	if now.Sub(seen) < 48*time.Hour {
		return kit.T(ctx, "admin.players.lately")
	}
	return kit.T(ctx, "admin.players.seen", "when", kit.Ago(ctx, seen, now))
}

func retentionLabel(ctx context.Context, days int) string {
	if days == 0 {
		return kit.T(ctx, "admin.policy.always")
	}
	return kit.T(ctx, "admin.policy.days", "n", days)
}

func backupMoment(ctx context.Context, made time.Time) string {
	made = made.Local()
	return kit.DateText(ctx, made) + made.Format(" 2006, 15:04 MST")
}

// listPage is the URL of another page of the list that is shown.
func listPage(ctx context.Context, page int) string {
	path, query, _ := strings.Cut(kit.VisitOf(ctx).Path, "?")
	values, _ := url.ParseQuery(query) // What cannot be read is left out.
	values.Set("page", strconv.Itoa(page))
	return kit.VisitOf(ctx).Prefix + path + "?" + values.Encode()
}
