// Package settings holds what the owner sets for the server, by a flag or in the
// admin pages. It keeps them in a file beside the database, so that no backup
// holds a secret and no restore changes the password or who may come in.
package settings

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// Values are the settings. A zero field is not set.
type Values struct {
	// BaseURL is where guests reach Parlor, or nil to go by each request.
	BaseURL *url.URL
	// TrustedProxies are those whose forwarded headers count.
	TrustedProxies []netip.Prefix
	// JoinSecret lets in whoever would otherwise need an invitation.
	JoinSecret string
	// Door is as it was chosen. [Values.Admits] has the default.
	Door Door
	// BackupFolder gets a copy of each daily backup.
	BackupFolder string
	// NtfyServer takes the notices of players who ask for them there. It has no last slash.
	NtfyServer string
	// AdminPassword is a flag's. Of one that was set in the browser, only a hash is kept.
	AdminPassword string
}

// Door says who comes in without an invitation or the join secret.
type Door string

// The doors.
const (
	Invited Door = "invited"
	Home    Door = "home"
	Open    Door = "open"
)

// Admits is the door in force. Unless one was chosen, a join secret closes it to the home network too.
func (v *Values) Admits() Door {
	switch {
	case v.Door != "":
		return v.Door
	case v.JoinSecret != "":
		return Invited
	}
	return Home
}

// Setting is one of the [Values] as text. The admin page draws a form for it, from
// the messages admin.settings.NAME.label, .help, and .example or one for each choice.
type Setting struct {
	// Name is also that of its flag, if it has one.
	Name string
	// Group is its card on the page, whose title is the message admin.settings.group.GROUP.
	Group string
	// Choices are all that it can be. Without them it is typed.
	Choices []string
	// Secret keeps a flag's value off the page.
	Secret bool
	// Parse sets the value, or refuses. An empty text unsets it.
	Parse func(v *Values, text string) error
	// Text is empty if the value is not set.
	Text func(v *Values) string
}

// The names of the settings that code refers to.
const (
	BaseURL       = "base-url"
	TrustedProxy  = "trusted-proxy"
	JoinSecret    = "join-secret"
	WhoComesIn    = "door"
	BackupFolder  = "backup-folder"
	NtfyServer    = "ntfy-server"
	AdminPassword = "admin-password"
)

// All lists the settings in the order of the page. The password is not among them, since it has no text.
func All() []Setting {
	return []Setting{
		{
			Name: WhoComesIn, Group: "door", Choices: []string{string(Home), string(Invited), string(Open)},
			Parse: parseDoor, Text: func(v *Values) string { return string(v.Door) },
		},
		{Name: JoinSecret, Group: "door", Secret: true, Parse: parseJoinSecret, Text: func(v *Values) string { return v.JoinSecret }},
		{Name: BaseURL, Group: "network", Parse: parseBaseURL, Text: baseURLText},
		{Name: TrustedProxy, Group: "network", Parse: parseProxies, Text: proxiesText},
		{Name: NtfyServer, Group: "notices", Parse: parseNtfyServer, Text: func(v *Values) string { return v.NtfyServer }},
		{Name: BackupFolder, Group: "storage", Parse: parseBackupFolder, Text: func(v *Values) string { return v.BackupFolder }},
	}
}

// Find returns the setting of a name.
func Find(name string) (Setting, bool) {
	all := All()
	if i := slices.IndexFunc(all, func(s Setting) bool { return s.Name == name }); i >= 0 {
		return all[i], true
	}
	return Setting{}, false
}

// Set reads a setting as a person typed it.
func (v *Values) Set(name, text string) error {
	setting, found := Find(name)
	if !found {
		return errUnknown.With("name", name)
	}
	return setting.Parse(v, strings.TrimSpace(text))
}

// Trusts reports whether an address is a trusted proxy's.
func (v *Values) Trusts(address netip.Addr) bool {
	return slices.ContainsFunc(v.TrustedProxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}
