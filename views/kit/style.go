package kit

import (
	"fmt"

	"github.com/a-h/templ"
)

// Style makes a style attribute, which templ would otherwise strip of CSS
// variables. The values must be the program's own, never a player's text.
func Style(format string, values ...any) templ.OrderedAttributes {
	return templ.OrderedAttributes{{Key: "style", Value: fmt.Sprintf(format, values...)}}
}
