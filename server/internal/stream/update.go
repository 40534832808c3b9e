package stream

import (
	"strconv"
)

// Update is the present state of one feed of a page. It always lists every
// fragment's hash, and carries HTML only where the page is thought to lack it.
// So an update can be repeated or skipped, and a page that missed one can tell.
type Update struct {
	Feed string
	// Edition names what the page around the fragments was made for: the
	// assets, the viewer and the language. A page of another edition reloads.
	Edition string
	// Run names the server's process. Versions compare within one run only.
	Run       string
	Version   int64
	Fragments []Drawn
	Clock     *Clock
}

// Drawn is a fragment in an update.
type Drawn struct {
	ID, Hash string
	// Sent is set if the page lacks HTML, which may be empty.
	Sent bool
	HTML string
}

// Clock is the table time at which an update was made.
type Clock struct {
	Millis  int64
	Ticking bool
}

// News reports whether the update has any HTML.
func (u *Update) News() bool {
	for _, fragment := range u.Fragments {
		if fragment.Sent {
			return true
		}
	}
	return false
}

// Forget leaves only the hashes.
func (u *Update) Forget() {
	u.Clock = nil
	for i := range u.Fragments {
		u.Fragments[i].Sent, u.Fragments[i].HTML = false, ""
	}
}

// MarshalJSON gives the update as static/js/live/updates.js describes it.
func (u Update) MarshalJSON() ([]byte, error) { return u.appendJSON(nil), nil }

// appendJSON is written out, since encoding/json took a sixth of all that a
// move costs. A test holds it against that package.
func (u *Update) appendJSON(out []byte) []byte {
	out = appendString(append(out, `{"feed":`...), u.Feed)
	out = appendString(append(out, `,"edition":`...), u.Edition)
	out = appendString(append(out, `,"run":`...), u.Run)
	out = strconv.AppendInt(append(out, `,"version":`...), u.Version, 10)
	out = append(out, `,"hashes":{`...)
	for _, fragment := range u.Fragments {
		out = appendMember(out, fragment.ID, fragment.Hash)
	}
	if u.News() {
		out = append(out, `},"html":{`...)
	}
	for _, fragment := range u.Fragments {
		if fragment.Sent {
			out = appendMember(out, fragment.ID, fragment.HTML)
		}
	}
	if u.Clock != nil {
		out = strconv.AppendInt(append(out, `},"clock":{"millis":`...), u.Clock.Millis, 10)
		out = strconv.AppendBool(append(out, `,"ticking":`...), u.Clock.Ticking)
	}
	return append(out, "}}"...)
}

func appendMember(out []byte, name, value string) []byte {
	if out[len(out)-1] != '{' {
		out = append(out, ',')
	}
	return appendString(append(appendString(out, name), ':'), value)
}

// appendString leaves bytes that are no UTF-8 to the browser, which reads them as U+FFFD.
func appendString(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	out = append(out, '"')
	plain := 0
	for i := range len(text) {
		c := text[i]
		if !escaped[c] {
			continue
		}
		if out = append(out, text[plain:i]...); c < ' ' {
			out = append(out, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		} else {
			out = append(out, '\\', c)
		}
		plain = i + 1
	}
	return append(append(out, text[plain:]...), '"')
}

var escaped = func() (set [256]bool) {
	for c := range ' ' {
		set[c] = true
	}
	set['"'], set['\\'] = true, true
	return set
}()
