package settings

import (
	"net/netip"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"parlor/engine"
)

var (
	errUnknown = engine.NewError(engine.NotFound, "no-setting", "There is no setting “{name}”.")
	errDoor    = engine.NewError(engine.Malformed, "bad-door", "“{text}” is none of home, invited and open.")
	errBaseURL = engine.NewError(engine.Malformed, "bad-base-url", "“{text}” is not a plain web address, such as https://games.example.org or http://nas.local/parlor.")
	errProxy   = engine.NewError(engine.Malformed, "bad-proxy", "“{text}” is neither an address nor a range, such as 10.0.0.2 or 172.16.0.0/12.")
	errNtfy    = engine.NewError(engine.Malformed, "bad-ntfy-server", "“{text}” is not a server's address, such as https://ntfy.sh or http://192.168.1.20:2586.")
	errFolder  = engine.NewError(engine.Malformed, "bad-folder", "“{text}” is not a folder's full path, such as /mnt/usb/parlor.")
)

func parseDoor(v *Values, text string) error {
	if !slices.Contains([]Door{"", Home, Invited, Open}, Door(text)) {
		return errDoor.With("text", text)
	}
	v.Door = Door(text)
	return nil
}

func parseJoinSecret(v *Values, text string) error {
	v.JoinSecret = text
	return nil
}

func parseBaseURL(v *Values, text string) (err error) {
	if v.BaseURL = nil; text != "" {
		v.BaseURL, err = ParseAddress(text)
	}
	return err
}

// ParseAddress reads a public address, with any sub-path.
func ParseAddress(text string) (*url.URL, error) {
	base, err := url.Parse(text)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "" || base.User != nil || base.RawQuery != "" || base.Fragment != "" ||
		strings.HasPrefix(base.Path, "//") {
		return nil, errBaseURL.With("text", text)
	}
	// Browsers name an origin in small letters, and without its scheme's usual port.
	usualPort := map[string]string{"http": ":80", "https": ":443"}[base.Scheme]
	return &url.URL{Scheme: base.Scheme, Host: strings.TrimSuffix(strings.ToLower(base.Host), usualPort), Path: strings.TrimRight(base.Path, "/")}, nil
}

func baseURLText(v *Values) string {
	if v.BaseURL == nil {
		return ""
	}
	return v.BaseURL.String()
}

func parseProxies(v *Values, list string) error {
	var ranges []netip.Prefix
	for _, text := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }) {
		prefix, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			prefix, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil {
			return errProxy.With("text", text)
		}
		if !slices.Contains(ranges, prefix.Masked()) {
			ranges = append(ranges, prefix.Masked())
		}
	}
	v.TrustedProxies = ranges
	return nil
}

func proxiesText(v *Values) string {
	texts := make([]string, len(v.TrustedProxies))
	for i, proxy := range v.TrustedProxies {
		if texts[i] = proxy.String(); proxy.IsSingleIP() {
			texts[i] = proxy.Addr().String()
		}
	}
	return strings.Join(texts, ", ")
}

// parseNtfyServer takes a bare name for HTTPS. ntfy runs on no sub-path, so a path would be a topic that all players shared.
func parseNtfyServer(v *Values, text string) error {
	if v.NtfyServer = ""; text == "" {
		return nil
	}
	address := text
	if !strings.Contains(text, "://") {
		address = "https://" + text
	}
	server, err := ParseAddress(address)
	if err != nil || server.Path != "" {
		return errNtfy.With("text", text)
	}
	v.NtfyServer = server.String()
	return nil
}

func parseBackupFolder(v *Values, text string) error {
	if text != "" && !filepath.IsAbs(text) {
		return errFolder.With("text", text)
	}
	v.BackupFolder = text
	return nil
}
