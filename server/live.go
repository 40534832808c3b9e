package server

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"parlor/engine"
	"parlor/server/internal/stream"
	"parlor/server/internal/table"
	"parlor/static"
	"parlor/views"
)

// feed is one source of a page's live fragments.
type feed struct {
	// read returns the fragments as they are now, in an update not yet filled.
	read func() (stream.Update, views.Fragments, error)
	// watch rings a bell at every change, until stop is called.
	watch func(table.Bell) (stop func())
}

// feeds lists the feeds of the page that the route belongs to.
func (c *call) feeds() []feed {
	if c.table != nil {
		return []feed{c.tableFeed(), c.elsewhereFeed()}
	}
	if c.room != nil {
		return []feed{c.roomFeed()}
	}
	return []feed{c.homeFeed()}
}

// liveAnswer is what a page's script gets for a poll or a post.
type liveAnswer struct {
	Updates []stream.Update `json:"updates,omitempty"`
	Error   *liveRefusal    `json:"error,omitempty"`
	// Location is a page to go to.
	Location string `json:"location,omitempty"`
}

type liveRefusal struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (c *call) edition() string {
	return strings.Join([]string{static.Hash(), c.playerKey(), views.VisitOf(c.ctx).Language.Code}, ".")
}

// live tells a page's script where to listen, and how new the page is.
func (c *call) live(path string, updates ...stream.Update) (views.Live, error) {
	for i := range updates {
		updates[i].Edition, updates[i].Run = c.edition(), c.server.run
	}
	start, err := stream.Encode(updates)
	return views.Live{"data-live-url": c.at.prefix + path, "data-live-start": string(start)}, err
}

func (c *call) update(from feed, shown stream.Shown) (stream.Update, error) {
	update, fragments, err := from.read()
	if err != nil {
		return update, err
	}
	update.Edition, update.Run = c.edition(), c.server.run
	return update, shown.Fill(c.ctx, &update, fragments)
}

func (c *call) updates(feeds ...feed) ([]stream.Update, error) {
	shown := stream.ParseShown(c.r.Header.Get("Parlor-Shown"))
	updates := make([]stream.Update, len(feeds))
	for i, from := range feeds {
		var err error
		if updates[i], err = c.update(from, shown); err != nil {
			return nil, err
		}
	}
	return updates, nil
}

func (c *call) sendUpdates(feeds ...feed) error {
	updates, err := c.updates(feeds...)
	if err != nil {
		return err
	}
	return c.json(http.StatusOK, liveAnswer{Updates: updates})
}

func (c *call) pollPage() error {
	query := c.r.URL.Query()
	if !query.Has("hidden") {
		c.attend()
		c.noteArrival()
	}
	// A page whose stream works only answers its heartbeat.
	if query.Has("alive") {
		return c.json(http.StatusOK, liveAnswer{})
	}
	return c.sendUpdates(c.feeds()...)
}

// refuseLive sends the present state with a refusal, which is often its explanation.
func (c *call) refuseLive(status int, refusal *engine.Error) error {
	answer := liveAnswer{Error: &liveRefusal{Code: refusal.Code, Message: views.Refusal(c.ctx, refusal)}}
	if c.table != nil && !refusal.Is(errInternal) && refusal.Kind != engine.TooOften {
		answer.Updates, _ = c.updates(c.tableFeed()) // The refusal matters more.
	}
	return c.json(status, answer)
}

// streamPage sends a page its feeds' present state, and again at every change.
func (c *call) streamPage() error {
	c.attend()
	c.noteArrival()
	return c.streamFeeds(c.feeds()...)
}

func (c *call) streamFeeds(feeds ...feed) error {
	return c.withStream(func() error {
		// One goroutine serves both feeds; a page with one has a second bell that never rings.
		bells := [2]table.Bell{table.NewBell(), table.NewBell()}
		for i, from := range feeds {
			defer from.watch(bells[i])()
			bells[i].Ring()
		}
		page := pageStream{call: c, events: stream.Open(c.w), shown: stream.ParseShown(c.r.URL.Query().Get("shown"))}
		heartbeat := time.NewTicker(stream.Heartbeat)
		defer heartbeat.Stop()
		for {
			var err error
			select {
			case <-bells[0]:
				err = page.refresh(0, feeds[0])
			case <-bells[1]:
				err = page.refresh(1, feeds[1])
			case <-heartbeat.C:
				err = page.beat()
			case <-c.ctx.Done():
				return nil
			case <-c.server.streaming.Done():
				return nil
			}
			if err != nil {
				return unlessGone(err)
			}
		}
	})
}

type pageStream struct {
	*call
	events *stream.Events
	shown  stream.Shown
	// latest is each feed's last update, without its HTML and its time.
	latest [2]*stream.Update
}

func (p *pageStream) refresh(index int, from feed) error {
	update, err := p.update(from, p.shown)
	if err != nil {
		return err
	}
	if len(update.HTML) > 0 || p.latest[index] == nil {
		err = p.emit(update)
	}
	update.HTML, update.Clock = nil, nil
	p.latest[index] = &update
	return err
}

// beat repeats the hashes, by which a page notices that it missed the last update.
func (p *pageStream) beat() error {
	for _, update := range p.latest {
		if update == nil {
			continue
		}
		if err := p.emit(*update); err != nil {
			return err
		}
	}
	return nil
}

func (p *pageStream) emit(update stream.Update) error {
	p.committed = true
	return p.events.Repeat(update)
}

// unlessGone drops the error of a reader that has left, which is how streams end.
func unlessGone(err error) error {
	if errors.Is(err, stream.ErrGone) {
		return nil
	}
	return err
}
