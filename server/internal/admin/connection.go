package admin

import (
	"cmp"
	"time"

	"parlor/internal/settings"
	"parlor/server/internal/stream"
	"parlor/server/internal/web"
	adminview "parlor/views/admin"
)

// connection shows what the server knows of how the owner reached it.
func (f Face) connection(r *web.Request) error {
	at, base := r.Arrival, r.Settings().BaseURL
	connection := adminview.Connection{
		Seen: r.OwnURL(), Invitations: r.PublicURL(), FromSetting: base != nil, Unreachable: r.PublicURL() == "" || base != nil && web.IsLocal(base.Host),
		Client: at.Client.String(), Trusted: !at.Untrusted.IsValid(), Silent: at.Unnamed, AtHome: r.IsAtHome(), ForeignName: r.HasHomeAddress() && r.HasForeignName(),
		CanTrust: f.Settings.LockedBy(settings.TrustedProxy) == "", CanSetAddress: f.Settings.LockedBy(settings.BaseURL) == "", Proof: sessionOf(r).Proof(),
	}
	if at.Proxied {
		connection.Proxy = cmp.Or(at.Untrusted, at.Peer).String()
	}
	return r.Page(adminview.ConnectionPage(connection))
}

// probeStream sends one event and stays open for a while. A buffering proxy holds the event that long.
func probeStream(r *web.Request) error {
	return r.Stream(stream.Plan{Life: 30 * time.Second, Sources: []stream.Source{{
		Write: func(events *stream.Events) error { return events.Send(struct{}{}) },
	}}})
}
