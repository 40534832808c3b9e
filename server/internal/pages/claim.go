package pages

import (
	"crypto/rand"

	"parlor/internal/domain"
	"parlor/server/internal/command"
	"parlor/server/internal/identity"
	"parlor/server/internal/notify"
	"parlor/server/internal/web"
	"parlor/views/access"
	"parlor/views/kit"
)

// claimPages are for someone who says "I'm Sam", and waits for friends to vouch for them.
type claimPages struct {
	commands *command.Commands
	claims   *identity.Claims
}

func (p claimPages) routes() []web.Route {
	return append(web.LiveRoutes("/claim", web.Public, func(r *web.Request) ([]web.Feed, error) { return []web.Feed{p.feed(r)}, nil }),
		web.Post("/t/{code}/claims", web.Anyone, web.Typed(p.claim)),
		web.Post("/r/{room}/claims", web.Anyone, web.Typed(p.claim)),
		web.Get("/claim", web.Public, p.page),
		web.Post("/claim", web.Public, p.collect),
		web.Post("/claim/cancel", web.Public, p.cancel),
	)
}

func (p claimPages) claim(r *web.Request, in command.PlayerInput) error {
	token := r.Cookie(web.PassCookie)
	if _, err := p.claims.Find(token); err != nil && len(r.Passes) == 0 {
		token = rand.Text()
	}
	if _, err := p.commands.Claim(r, in.Player, token); err != nil {
		return err
	}
	r.SetCookie(web.PassCookie, token)
	return r.Redirect("/claim")
}

func (p claimPages) page(r *web.Request) error {
	update, fragments, err := r.Read(p.feed(r))
	if err != nil {
		return err
	}
	return r.Page(access.ClaimPage(fragments, r.Live("/claim", update)))
}

func (p claimPages) feed(r *web.Request) web.Feed {
	// A request that has lapsed is shown as one that was refused.
	find := func() identity.ClaimRequest {
		request, err := p.claims.Find(r.Cookie(web.PassCookie))
		if err != nil {
			request.Outcome, request.Back = domain.Refused, "/"
		}
		return request
	}
	return web.Feed{
		Name: "claim",
		Read: func(*web.Update) (kit.Fragments, error) {
			request := find()
			return access.ClaimFragments(request.Claim, request.Back), nil
		},
		Subscribe: func(to notify.Subscriber) func() { return p.claims.Subscribe(find().Circle, to) },
	}
}

func (p claimPages) cancel(r *web.Request) error {
	p.claims.Withdraw(r.Cookie(web.PassCookie))
	return r.GoBack()
}

// collect takes an approved device back to where it asked.
func (p claimPages) collect(r *web.Request) error {
	request, err := p.claims.Find(r.Cookie(web.PassCookie))
	if err != nil || request.Outcome != domain.Approved {
		return identity.ErrNoClaim
	}
	return r.Redirect(request.Back)
}
