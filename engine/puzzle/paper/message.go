package paper

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Message is a sentence that pages translate.
type Message struct {
	Key     string  `json:"key"`
	Details Details `json:"details,omitempty"`
}

// Details fill a message's gaps: names and values, in turn. A value that
// starts with "@" is itself the key of a message. In JSON they are an object.
type Details []string

// MarshalJSON writes an object of texts.
func (d Details) MarshalJSON() ([]byte, error) {
	named := map[string]string{}
	for i := 1; i < len(d); i += 2 {
		named[d[i-1]] = d[i]
	}
	return json.Marshal(named)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (d *Details) UnmarshalJSON(text []byte) error {
	var named map[string]string
	err := json.Unmarshal(text, &named)
	*d = nil
	for _, name := range slices.Sorted(maps.Keys(named)) {
		*d = append(*d, name, named[name])
	}
	return err
}

// In words the message with a catalogue's Text function.
func (m Message) In(text func(key string, details ...any) string) string {
	if m.Key == "" {
		return ""
	}
	details := make([]any, len(m.Details))
	for i, detail := range m.Details {
		details[i] = detail
		if key, nested := strings.CutPrefix(detail, "@"); nested {
			details[i] = text(key)
		} else if n, err := strconv.Atoi(detail); err == nil {
			details[i] = n
		}
	}
	return text(m.Key, details...)
}
