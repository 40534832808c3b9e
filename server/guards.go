package server

import (
	"net/http"

	"parlor/engine"
	"parlor/server/internal/admin"
	"parlor/server/internal/command"
	"parlor/server/internal/identity"
	"parlor/server/internal/pages"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
)

var (
	errCrossOrigin = engine.NewError(engine.Forbidden, "cross-origin", "That came from another site, so it was refused. If Parlor is behind a proxy, set its --base-url.")
	errNoToken     = engine.NewError(engine.Unidentified, "no-token", "Send a player's token as “Authorization: Bearer TOKEN”. POST /api/v1/players makes one.")
	errBadToken    = engine.NewError(engine.Unidentified, "unknown-token", "This server does not know that token.")
	errCovered     = engine.NewError(engine.NotNow, "covered", "First tap the cover to say who has this device.")
	errPassedOn    = engine.NewError(engine.NotNow, "passed-on", "This device has been passed to another player, so that was not done.")
)

// guards are what a request passes on the way to its route's handler.
type guards struct {
	origin   *http.CrossOriginProtection
	guests   *identity.Guests
	commands *command.Commands
	admin    admin.Face
}

func (g *guards) serve(r *web.Request) error {
	if !g.isSameOrigin(r) {
		return errCrossOrigin
	}
	if err := inOrder(r, g.identify, (*web.Request).Throttle); err != nil {
		return err
	}
	// A repeat is answered before the guard, which whoever has left a table would no longer pass.
	answered, err := r.AnswerRepeat()
	if err == nil && !answered {
		err = inOrder(r, open, g.admit, checkHolder, r.Route.Handle)
	}
	if err != nil {
		g.commands.TurnAway(r)
	}
	return err
}

// isSameOrigin also believes the public address, since a proxy may not pass the Host header on.
func (g *guards) isSameOrigin(r *web.Request) bool {
	base := r.Settings().BaseURL
	return g.origin.Check(r.HTTP) == nil || base != nil && r.HTTP.Header.Get("Origin") == base.Scheme+"://"+base.Host || g.admin.HasProof(r)
}

func inOrder(r *web.Request, steps ...web.Handler) error {
	for _, step := range steps {
		if err := step(r); err != nil {
			return err
		}
	}
	return nil
}

// identify finds the device: by a bearer token in the API, and by the cookies elsewhere.
func (g *guards) identify(r *web.Request) error {
	token, passToken := r.Token(), r.Token()
	if !r.IsAPI() {
		token, passToken = r.Cookie(web.GuestCookie), r.Cookie(web.PassCookie)
	}
	own, err := g.guests.Identify(r.Ctx, token, r.HTTP.UserAgent())
	if err != nil {
		return err
	}
	passes, err := g.guests.Identify(r.Ctx, passToken, r.HTTP.UserAgent())
	if err != nil {
		return err
	}
	if r.IsAPI() && token != "" && len(own) == 0 && r.Route.Guard != web.Public {
		return errBadToken
	}
	r.UseDevice(own.In(""))
	for _, pass := range passes {
		if pass.Limited() && pass.Player.ID != r.Player.ID {
			r.Passes = append(r.Passes, pass)
		}
	}
	r.Visit().Passes = r.Passes
	if r.Route.Traits.Has(web.Personal) && r.Route.Guard >= web.Player && !r.Player.Known() && len(r.Passes) > 0 {
		return identity.ErrLimited.With("name", r.Passes[0].Player.Name)
	}
	return nil
}

// open finds the table or the room that the path names.
func open(r *web.Request) error {
	if code := r.HTTP.PathValue("code"); code != "" {
		return r.OpenTable(code)
	}
	if code := r.HTTP.PathValue("room"); code != "" {
		return r.OpenRoom(code)
	}
	return nil
}

// admit reads the body of a request that may have one, and applies the route's guard.
func (g *guards) admit(r *web.Request) error {
	guard := r.Route.Guard
	switch {
	case guard == web.Admin:
		return inOrder(r, g.admin.Admit, (*web.Request).ReadBody)
	case guard != web.Public && r.IsStranger() && r.Table == nil && r.Room == nil:
		return web.ErrStranger
	case guard >= web.Player && r.IsAPI() && !r.Player.Known():
		return errNoToken
	}
	if err := inOrder(r, (*web.Request).ReadBody, g.checkStillSignedIn); err != nil {
		return err
	}
	switch r.NoteSighting(); {
	case guard == web.Player && !r.IsAPI():
		return inOrder(r, pages.AskAtTheDoor, g.requireName)
	case guard == web.Seated && r.Table == nil && !r.Room.Has(r.Player.ID):
		return table.ErrNotInRoom
	case guard == web.Seated && r.Table != nil && r.Table.Stored().SeatOf(r.Player.ID) == engine.Spectator:
		return table.ErrNotSeated
	case guard == web.Host && !r.Hosts():
		return engine.ErrHostOnly
	}
	return nil
}

// requireName makes a guest of a visitor whose form has their name.
func (g *guards) requireName(r *web.Request) (err error) {
	switch {
	case r.Player.Known():
	case r.Body.Has("name"):
		_, err = g.commands.Register(r)
	default:
		err = web.ErrNameless
	}
	return err
}

// checkStillSignedIn refuses a request whose device was signed out, or whose player deleted, while its body was on the way.
func (g *guards) checkStillSignedIn(r *web.Request) error {
	if r.Device.ID == 0 || r.IsRead() {
		return nil
	}
	token := r.Token()
	if r.Device.Limited() && !r.IsAPI() {
		token = r.Cookie(web.PassCookie)
	}
	devices, err := g.guests.Identify(r.Ctx, token, r.HTTP.UserAgent())
	if err == nil && devices.In(r.Device.Circle()).ID != r.Device.ID {
		return identity.ErrSignedOut
	}
	return err
}

// checkHolder refuses what is not for the hands that a shared phone is in. A page
// stamps its requests with whom it was drawn for, since they may wait in its queue.
func checkHolder(r *web.Request) error {
	switch stamp := r.Body.Text("holder"); {
	case r.IsAPI() || r.Device.ID == 0:
	case r.Route.Traits.Has(web.Personal):
		return r.CheckWithOwner()
	case r.Table == nil:
	case stamp != "" && stamp != r.Player.ID.String():
		return errPassedOn
	case r.Route.Traits.Has(web.UsesHand) && stamp != r.Holding.Holder.ID.String() && r.Table.Cover(r.Holding) != nil:
		return errCovered
	}
	return nil
}
