// Package qr draws QR codes, for pages and for a terminal.
package qr

import (
	"fmt"
	"strings"

	"github.com/skip2/go-qrcode"
)

// Code is a QR code's modules, by row; true is dark.
type Code [][]bool

// Encode makes the code for a text.
func Encode(text string) (Code, error) {
	symbol, err := qrcode.New(text, qrcode.Medium)
	if err != nil {
		return nil, err
	}
	symbol.DisableBorder = true
	return symbol.Bitmap(), nil
}

// margin is the light border, in modules, that scanners need.
const margin = 4

func (c Code) dark(x, y int) bool { return y >= 0 && y < len(c) && x >= 0 && x < len(c) && c[y][x] }

// SVG draws the code dark on light, whatever the page's theme.
func (c Code) SVG() string {
	var path strings.Builder
	for y := range c {
		for x := 0; x < len(c); x++ {
			start := x
			for c.dark(x, y) {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %dh%dv1H%[1]dz", start+margin, y+margin, x-start)
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fffdf6" d="M0 0h%[1]dv%[1]dH0z"/><path fill="#10241c" d="%s"/></svg>`, len(c)+2*margin, path.String())
}

// Text draws the code in half blocks. With colour it is black on white in any
// terminal; without, it assumes light text on a dark ground.
func (c Code) Text(colour bool) string {
	const border = margin / 2
	var text strings.Builder
	for y := -border; y < len(c)+border; y += 2 {
		if colour {
			text.WriteString("\x1b[97;40m")
		}
		for x := -border; x < len(c)+border; x++ {
			switch upper, lower := c.dark(x, y), c.dark(x, y+1); {
			case upper && lower:
				text.WriteRune(' ')
			case upper:
				text.WriteRune('▄')
			case lower:
				text.WriteRune('▀')
			default:
				text.WriteRune('█')
			}
		}
		if colour {
			text.WriteString("\x1b[0m")
		}
		text.WriteByte('\n')
	}
	return text.String()
}
