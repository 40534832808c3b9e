package pages

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strconv"

	"parlor/internal/domain"
	"parlor/server/internal/identity"
	"parlor/server/internal/limit"
	"parlor/server/internal/notices"
	"parlor/server/internal/notify"
	"parlor/server/internal/web"
	"parlor/views/kit"
	noticeview "parlor/views/notices"
)

const noticesPath = "/me/notices"

// noticePages turn notices on and off. On a shared phone that is for its own player, and a limited device cannot.
type noticePages struct {
	notices *notices.Service
	guests  *identity.Guests
	trials  *limit.Rate
}

func (p noticePages) routes() []web.Route {
	return []web.Route{
		web.Get(noticesPath, web.Player, p.page).With(web.Personal),
		web.Post(noticesPath+"/key", web.Player, p.key).With(web.Personal),
		web.Post(noticesPath+"/on", web.Player, web.Typed(p.turnOn)).With(web.Personal),
		web.Post(noticesPath+"/off", web.Player, web.Typed(p.turnOff)).With(web.Personal),
		web.Post(noticesPath+"/test", web.Player, web.Typed(p.try)).With(web.Personal),
		web.Post(noticesPath+"/later", web.Player, putOffNotices).With(web.Personal),
		web.Get("/notice/{table}", web.Public, p.open),
	}
}

// isSecure reports whether browsers allow Web Push at the address that the sender used.
func isSecure(r *web.Request) bool { return r.Arrival.Scheme == "https" || web.IsLocal(r.Arrival.Host) }

func (p noticePages) read(r *web.Request, back string) (state noticeview.State, err error) {
	state.Secure, state.NtfyServer, state.Back = isSecure(r), p.notices.NtfyServer(), back
	state.Browser, state.Topic, err = p.notices.Subscriptions(r.Ctx, r.Device)
	return state, err
}

func (p noticePages) page(r *web.Request) error {
	state, err := p.read(r, r.OwnPath(cmp.Or(r.Query().Get("back"), "/me")))
	if err != nil {
		return err
	}
	if state.Tried = r.Query().Get("tried"); state.Topic.ID != 0 {
		if state.TopicLink, err = web.WithQR(state.Topic.Address + "/" + state.Topic.Topic); err != nil {
			return err
		}
	}
	return r.Page(noticeview.Page(state))
}

// feeds has the switch in a table's or a room's menu, wherever notices can be had or would be missed.
// It makes no query for a player who has none.
func (p noticePages) feeds(r *web.Request) []web.Feed {
	plays := r.Table != nil && r.Table.Stored().Terms.Save == nil || r.Room != nil
	possible, overDays := isSecure(r) || p.notices.NtfyServer() != "", r.Table != nil && r.Table.Stored().Terms.OverDays()
	if !plays || r.Device.ID == 0 || r.Device.Limited() || !possible && !overDays {
		return nil
	}
	player := r.Device.Player.ID
	// The offer of a personal link comes first.
	offers := possible && overDays && r.Cookie(web.NoticesLaterCookie) == "" && (r.Device.Linked || r.Cookie(web.LaterCookie) != "")
	return []web.Feed{{
		Name: "bell",
		Read: func(*web.Update) (kit.Fragments, error) {
			state, err := p.read(r, r.PagePath())
			offers = offers && !state.On()
			return state.Fragments(r.Table == nil, offers && playsAt(r.Table.Stored(), player)), err
		},
		Subscribe: func(to notify.Subscriber) func() {
			if offers && !playsAt(r.Table.Stored(), player) {
				return both(p.guests.Subscribe(player, to), r.Table.Subscribe(to)) // They may sit down without leaving the page.
			}
			return p.guests.Subscribe(player, to)
		},
	}}
}

func playsAt(table domain.Table, device domain.PlayerID) bool {
	return table.Status != domain.Over && slices.ContainsFunc(table.Seats, func(o domain.Occupant) bool { return o.Person().Device() == device })
}

// key gives the page's script what a browser subscribes with. It is a POST, since the first makes the key.
func (p noticePages) key(r *web.Request) error {
	if !r.IsLive() {
		return toNotices(r)
	}
	key, err := p.notices.PublicKey(r.Ctx)
	if err != nil {
		return err
	}
	return r.JSON(map[string]string{"key": key})
}

type turnOnInput struct {
	// Subscription is the browser's, as JSON. Without one the player gets a topic.
	Subscription string `field:"subscription"`
}

func (p noticePages) turnOn(r *web.Request, in turnOnInput) error {
	// The player's cookie is for the address that they use, unless that means another machine on their phone.
	site, language := r.OwnURL(), r.Visit().Language.Code
	if web.IsLocal(r.Arrival.Host) {
		site = r.Link("")
	}
	if in.Subscription == "" {
		if err := p.notices.SubscribeTopic(r.Ctx, r.Device, site, language); err != nil {
			return err
		}
		return toNotices(r)
	}
	var given struct {
		Endpoint string
		Keys     struct{ P256dh, Auth string }
	}
	if json.Unmarshal([]byte(in.Subscription), &given) != nil {
		return notices.ErrBadSubscription
	}
	if err := p.notices.SubscribeBrowser(domain.Subscription{
		Player: r.Device.Player.ID, Device: r.Device.ID, Address: given.Endpoint, Key: given.Keys.P256dh, Auth: given.Keys.Auth, Site: site, Language: language,
	}); err != nil {
		return err
	}
	return afterSwitch(r)
}

type wayInput struct {
	// Way is "browser" or "ntfy". Without it, both are meant.
	Way string `field:"way"`
}

func (p noticePages) chosen(r *web.Request, in wayInput) ([]domain.Subscription, error) {
	browser, topic, err := p.notices.Subscriptions(r.Ctx, r.Device)
	return slices.DeleteFunc([]domain.Subscription{browser, topic}, func(to domain.Subscription) bool {
		return to.ID == 0 || in.Way != "" && in.Way != noticeview.Way(to)
	}), err
}

func (p noticePages) turnOff(r *web.Request, in wayInput) error {
	chosen, err := p.chosen(r, in)
	if err == nil {
		err = p.notices.Unsubscribe(chosen...)
	}
	if err != nil {
		return err
	}
	r.SetCookie(web.NoticesLaterCookie, "1")
	return afterSwitch(r)
}

func (p noticePages) try(r *web.Request, in wayInput) error {
	chosen, err := p.chosen(r, in)
	switch {
	case err != nil:
		return err
	case len(chosen) == 0:
		return toNotices(r)
	case !p.trials.Allow(r.Player.ID.String()):
		return web.ErrTooOften
	}
	taken, err := p.notices.Try(r.Ctx, chosen[0], kit.T(r.Ctx, "site.name"), kit.T(r.Ctx, "notices.test-text"))
	if err != nil {
		return err
	}
	way, query := noticeview.Way(chosen[0]), url.Values{"back": {r.Back()}}
	if taken {
		query.Set("tried", way)
	}
	// On a phone the outcome is a screen below the page's top.
	return r.Redirect(noticesPath + "?" + query.Encode() + "#test-" + way)
}

func putOffNotices(r *web.Request) error {
	r.SetCookie(web.NoticesLaterCookie, "1")
	return r.GoBack()
}

// afterSwitch leaves a live page to its stream.
func afterSwitch(r *web.Request) error {
	if r.IsLive() {
		return r.SendUpdates()
	}
	return toNotices(r)
}

func toNotices(r *web.Request) error {
	return r.Redirect(noticesPath + "?" + url.Values{"back": {r.Back()}}.Encode())
}

// open follows a notice's link, which leads nowhere for anyone else.
func (p noticePages) open(r *web.Request) error {
	id, _ := strconv.ParseInt(r.HTTP.PathValue("table"), 10, 64)
	table, room, err := p.notices.Place(r.Ctx, r.Player.ID, id)
	switch {
	case err != nil:
		return err
	case table != "":
		return r.Redirect("/t/" + table)
	}
	return r.Redirect("/r/" + room)
}
