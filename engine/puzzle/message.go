package puzzle

import (
	"fmt"
	"strconv"
	"strings"
)

// Message is a sentence that pages translate.
type Message struct {
	Key string `json:"key"`
	// Details are names and values, in pairs. A value that starts with "@" is
	// itself the key of a message.
	Details []string `json:"details,omitempty"`
}

// Say returns a message, with details given as pairs of name and value.
func Say(key string, details ...any) Message {
	message := Message{Key: key}
	for _, detail := range details {
		message.Details = append(message.Details, fmt.Sprint(detail))
	}
	return message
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
