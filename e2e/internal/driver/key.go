package driver

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/go-rod/rod/lib/input"
)

// Key is a key press, named as KeyboardEvent.key names it.
type Key struct {
	Name           string
	Shift, Control bool
}

// namedKeys gives each protocol's code for the keys that type no character.
var namedKeys = map[string]struct {
	chromium  input.Key
	webDriver string
}{
	"Backspace":  {input.Backspace, "\ue003"},
	"Tab":        {input.Tab, "\ue004"},
	"Enter":      {input.Enter, "\ue006"},
	"Escape":     {input.Escape, "\ue00c"},
	"PageUp":     {input.PageUp, "\ue00e"},
	"PageDown":   {input.PageDown, "\ue00f"},
	"End":        {input.End, "\ue010"},
	"Home":       {input.Home, "\ue011"},
	"ArrowLeft":  {input.ArrowLeft, "\ue012"},
	"ArrowUp":    {input.ArrowUp, "\ue013"},
	"ArrowRight": {input.ArrowRight, "\ue014"},
	"ArrowDown":  {input.ArrowDown, "\ue015"},
	"Delete":     {input.Delete, "\ue017"},
}

// ParseKey reads "Enter", "Shift+Tab", "Control+z" or any one character. A capital is typed with Shift.
func ParseKey(text string) (key Key, err error) {
	key.Name, key.Control = strings.CutPrefix(text, "Control+")
	key.Name, key.Shift = strings.CutPrefix(key.Name, "Shift+")
	if _, named := namedKeys[key.Name]; named {
		return key, nil
	}
	if utf8.RuneCountInString(key.Name) != 1 {
		return key, fmt.Errorf("no key is called %q", text)
	}
	key.Shift = key.Shift || key.Name != strings.ToLower(key.Name)
	return key, nil
}
