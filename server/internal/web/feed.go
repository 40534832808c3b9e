package web

import (
	"cmp"
	"encoding/json"

	"parlor/internal/domain"
	"parlor/server/internal/notify"
	"parlor/static"
	"parlor/views/kit"
)

// Feed is one source of a page's live fragments.
type Feed struct {
	Name string
	// Read returns the fragments as they are now. It may change the update's version, edition and clock.
	Read func(*Update) (kit.Fragments, error)
	// Subscribe has a subscriber told of every change, until stop is called.
	Subscribe func(notify.Subscriber) (stop func())
}

// Update is the present state of one feed. It lists every fragment's hash, and has
// HTML only where the page is thought to lack it. So it can be repeated or skipped,
// and a page that missed one can tell.
type Update struct {
	Feed string `json:"feed"`
	// Edition names what the page around the fragments was made for: the assets,
	// the viewer and the language. A page of another edition reloads.
	Edition string `json:"edition"`
	// Run names the server's process. Versions compare within one run and feed only.
	Run     string `json:"run"`
	Version int64  `json:"version"`
	// Hashes is an object, by the fragments' ids.
	Hashes json.RawMessage   `json:"hashes,omitempty"`
	HTML   map[string]string `json:"html,omitempty"`
	// Bases has, for HTML that leaves out some [kit.Part], the hash of the fragment that holds it.
	Bases map[string]string `json:"bases,omitempty"`
	Clock *Clock            `json:"clock,omitempty"`
}

// Clock is the table time at which an update was made.
type Clock struct {
	Millis  int64 `json:"millis"`
	Ticking bool  `json:"ticking"`
}

// ClockOf is a table's.
func ClockOf(snapshot domain.Snapshot) *Clock {
	return &Clock{Millis: snapshot.TableTime.Milliseconds(), Ticking: snapshot.Ticking}
}

// liveAnswer is what a page's script gets for a poll or a post.
type liveAnswer struct {
	Updates []*Update    `json:"updates,omitempty"`
	Error   *liveRefusal `json:"error,omitempty"`
	// Location is a page to go to.
	Location string `json:"location,omitempty"`
}

type liveRefusal struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// NewUpdate numbers a feed that is about to be read.
func (r *Request) NewUpdate(feed string) *Update {
	return &Update{Feed: feed, Run: r.site.run, Version: r.site.version.Add(1)}
}

// stamp comes after the read, which can change the viewer and the language.
func (r *Request) stamp(update *Update) {
	update.Edition = cmp.Or(update.Edition, static.Hash()+"."+r.Player.ID.String()+"."+r.Visit().Language.Code)
}

// Read reads a feed once.
func (r *Request) Read(feed Feed) (*Update, kit.Fragments, error) {
	update := r.NewUpdate(feed.Name)
	fragments, err := feed.Read(update)
	r.stamp(update)
	return update, fragments, err
}

// Live tells a page's script where to listen, and which updates the page was drawn from.
func (r *Request) Live(path string, updates ...*Update) kit.Live {
	for _, update := range updates {
		r.stamp(update)
	}
	start, _ := json.Marshal(updates) // An update always encodes.
	return kit.Live{"data-live-url": r.Arrival.Prefix + path, "data-live-start": string(start)}
}

// SendUpdates answers a page's script with what its page lacks of some feeds.
func (r *Request) SendUpdates(feeds ...Feed) error {
	updates, err := r.updates(feeds)
	if err != nil {
		return err
	}
	return r.JSON(liveAnswer{Updates: updates})
}

func (r *Request) updates(feeds []Feed) (updates []*Update, err error) {
	page := parseShown(r.HTTP.Header.Get("Parlor-Shown"))
	for _, feed := range feeds {
		update, err := page.update(r, feed)
		if err != nil {
			return nil, err
		}
		updates = append(updates, update)
	}
	return updates, nil
}

// LiveRoutes are the stream and the poll of the page at a path. A page whose
// stream works polls with "alive", only to show that it is there.
func LiveRoutes(path string, guard Guard, feedsOf func(*Request) ([]Feed, error)) []Route {
	serve := func(answer func(*Request, ...Feed) error) Handler {
		return func(r *Request) error {
			feeds, err := feedsOf(r)
			if err != nil {
				return err
			}
			if r.Query().Has("alive") {
				feeds = nil
			}
			return answer(r, feeds...)
		}
	}
	return []Route{
		Get(path+"/events", guard, serve((*Request).streamFeeds)).With(Streams),
		Get(path+"/poll", guard, serve((*Request).SendUpdates)),
	}
}
