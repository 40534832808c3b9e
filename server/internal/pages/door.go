package pages

import (
	"net/url"
	"path"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/settings"
	"parlor/server/internal/command"
	"parlor/server/internal/web"
	"parlor/views/access"
)

// doorRoutes ask a newcomer for the join secret, and whether they are an absent player of the same name.
func doorRoutes(commands *command.Commands) []web.Route {
	return []web.Route{
		web.Post("/enter", web.Public, func(r *web.Request) error { return enter(r, commands) }),
		web.Get("/t/{code}/who", web.Anyone, whoPage),
		web.Get("/r/{room}/who", web.Anyone, whoPage),
	}
}

func enter(r *web.Request, commands *command.Commands) error {
	err := commands.CheckSecret(r)
	if err == nil && !r.Player.Known() {
		_, err = commands.Register(r)
	}
	if err != nil {
		return web.InForm(err, func(problem *engine.Error) templ.Component { return gatePage(r, r.Back(), problem) })
	}
	return r.GoBack()
}

func gatePage(r *web.Request, back string, problem *engine.Error) templ.Component {
	gate := access.Gate{Back: back, HasSecret: r.Settings().JoinSecret != ""}
	// A proxy matters only where the home network would come in.
	if r.Settings().Admits() == settings.Home {
		if gate.SilentProxy = r.Arrival.Unnamed; r.Arrival.Untrusted.IsValid() {
			gate.UntrustedProxy = r.Arrival.Untrusted.String()
		}
		if r.HasHomeAddress() && r.HasForeignName() {
			gate.ForeignURL = r.OwnURL()
		}
	}
	return access.GatePage(gate, problem)
}

// AskAtTheDoor sends a newcomer with an absent player's name to be asked whether they are that player.
func AskAtTheDoor(r *web.Request) error {
	action := path.Base(r.Route.Path)
	if r.Table == nil && r.Room == nil || r.Body.Has(access.AnotherField) || r.Player.Known() && action != "join" {
		return nil
	}
	fields := r.Body.Form()
	if absent, err := namesakes(r, fields); len(absent) == 0 {
		return err
	}
	fields.Set("then", action)
	return web.Detour(r.PagePath() + "/who?" + fields.Encode())
}

// namesakes lists the absent players who have the visitor's name, or else the one typed.
func namesakes(r *web.Request, fields url.Values) ([]domain.SeatSnapshot, error) {
	name := r.Player.Name
	if !r.Player.Known() {
		name, _ = domain.ParseName(fields.Get("name")) // One that will not do is refused later.
	}
	if name == "" {
		return nil, nil
	}
	circle, err := r.Circle()
	return circle.Namesakes(r.Player.ID, name), err
}

// whoPage asks. Its query holds what the visitor posted, to be posted again if they are somebody else.
func whoPage(r *web.Request) error {
	fields := r.Query()
	absent, err := namesakes(r, fields)
	if err != nil {
		return err
	}
	if len(absent) == 0 {
		return r.Redirect(r.PagePath())
	}
	action := fields.Get("then")
	// A crafted link must not have a player's tap post something else in their name.
	if r.Player.Known() || action != "chat" && action != "reactions" {
		action = "join"
	}
	fields.Del("then")
	return r.Page(access.WhoPage(access.Question{Absent: absent, Path: r.PagePath(), Action: action, Fields: fields}))
}
