package web

import (
	"errors"
	"slices"

	"parlor/internal/domain"
	"parlor/server/internal/identity"
	"parlor/server/internal/notify"
	"parlor/server/internal/stream"
)

// Stream answers with server-sent events until the reader leaves or its device, or one of its passes, is signed out.
func (r *Request) Stream(plan stream.Plan) error {
	r.completePlan(&plan)
	defer r.noteClosing()
	return r.site.streams.Serve(r.w, r.HTTP, plan)
}

// completePlan adds the sender's limit, and what ends the stream at a sign-out.
func (r *Request) completePlan(plan *stream.Plan) {
	plan.Group, plan.Most = r.Sender(), r.site.AddressStreams
	if r.Player.Known() {
		plan.Most = r.site.PlayerStreams
	}
	if r.IsAPI() {
		plan.Group += " api" // Pages must not replace it: a program may not come back for another.
	}
	devices := identity.Devices{r.Device}
	if !r.IsAPI() && !r.Device.Limited() {
		devices = append(devices, r.Passes...)
	}
	for _, device := range slices.DeleteFunc(devices, func(d domain.Device) bool { return d.ID == 0 }) {
		plan.Sources = slices.Insert(plan.Sources, 0, stream.Source{
			Subscribe: func(to notify.Subscriber) func() { return r.site.Guests.Subscribe(device.Player.ID, to) },
			Write:     func(*stream.Events) error { return r.site.Guests.CheckSignedIn(r.Ctx, device.ID) },
		})
	}
	plan.Opened = func() {
		r.committed = true
		r.release()
	}
}

// streamFeeds sends a page its feeds' present state, and again at every change.
func (r *Request) streamFeeds(feeds ...Feed) error { return r.Stream(r.planOf(feeds)) }

func (r *Request) planOf(feeds []Feed) stream.Plan {
	page, latest := parseShown(r.Query().Get("shown")), make([]*Update, len(feeds))
	plan := stream.Plan{Life: r.site.StreamLife}
	for i, feed := range feeds {
		plan.Sources = append(plan.Sources, stream.Source{Subscribe: feed.Subscribe, Write: func(events *stream.Events) error {
			update, err := page.update(r, feed)
			if err != nil {
				return err
			}
			if len(update.HTML) > 0 || latest[i] == nil {
				err = events.Send(update)
			}
			update.HTML, update.Bases, update.Clock, latest[i] = nil, nil, nil, update
			return err
		}})
	}
	// The heartbeat repeats the hashes, by which a page notices that it missed the last update.
	plan.Heartbeat = func(events *stream.Events) (err error) {
		for _, update := range latest {
			err = errors.Join(err, events.Send(update))
		}
		return err
	}
	return plan
}
