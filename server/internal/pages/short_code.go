package pages

import (
	"strings"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/server/internal/identity"
	"parlor/server/internal/web"
	"parlor/views/access"
)

var errPairingCode = engine.NewError(engine.Malformed, "pairing-code", "Digits are for pairing the TV. Start a game night or open your room, tap TV, and type them there.")

const digits = "0123456789"

type shortCodeInput struct {
	Code string `field:"code"`
}

// shortCodeRoute trades the code on a television for the link beside it. Like that link it
// is an invitation, so a stranger may try it, and meets the room's own door afterwards.
func shortCodeRoute(codes *identity.ShortCodes) web.Route {
	return web.Post("/code", web.Public, web.Typed(func(r *web.Request, in shortCodeInput) error {
		found, err := codes.Find(r.Ctx, in.Code, r.Arrival.AddressKey(), !r.IsAtHome())
		if err != nil && strings.ContainsAny(in.Code, digits) && strings.Trim(in.Code, digits+" -") == "" {
			err = errPairingCode
		}
		switch {
		case err != nil:
			return web.InForm(err, func(problem *engine.Error) templ.Component { return access.ShortCodePage(in.Code, problem) })
		case found.Room != "":
			return r.Redirect("/r/" + found.Room)
		}
		return r.Redirect("/t/" + found.Table)
	}))
}
