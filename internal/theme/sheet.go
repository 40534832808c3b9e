package theme

import (
	"fmt"
	"strings"

	"github.com/lucasb-eyer/go-colorful"
)

// legible is WCAG's 4.5:1, with room for the pale washes that controls lay over a surface.
const legible = 5.2

// dimmestInk is the darkest text that stands on felt or wood.
const dimmestInk = "#e0c9a8"

// stark is what the high-contrast theme sets beyond its seeds.
const stark = "--on-felt:#fff;--on-felt-soft:#fff;--on-wood:#fff;--on-wood-soft:#fff;--paper:#fff;--paper-raised:#fff;--paper-sunk:#e8e8e8;" +
	"--paper-line:#555;--paper-edge:#000;--on-paper:#000;--on-paper-soft:#1a1a1a;--paper-accent:#4a3000;--paper-good:#00431f;--paper-bad:#800;" +
	"--piece:#fff;--piece-light:#fff;--piece-edge:#666;--on-piece:#000;--on-brass:#000;--nap:none;--grain:none;"

// CSS returns the theme's style sheet, which follows the base and dark ones.
func (t Theme) CSS() string {
	if t.Felt == "" {
		return ""
	}
	var css strings.Builder
	set := func(name string, colour colorful.Color) { fmt.Fprintf(&css, "--%s:%s;", name, colour.Hex()) }
	for _, material := range [][2]string{{"felt", t.Felt}, {"wood", t.Wood}} {
		light := darkenUnder(shift(parse(material[1]), +0.055), parse(dimmestInk))
		set(material[0]+"-light", light)
		set(material[0], shift(light, -0.055))
		set(material[0]+"-deep", shift(light, -0.145))
	}
	_, chroma, hue := parse(t.Felt).OkLch()
	set("on-felt-soft", colorful.OkLch(0.9, min(chroma, 0.03), hue).Clamped())
	metal := parse(t.Metal)
	set("brass", metal)
	set("brass-light", shift(metal, +0.1))
	set("brass-deep", shift(metal, -0.24))
	if t.Stark {
		css.WriteString(stark)
	}
	return ":root{" + css.String() + "}\n"
}

// parse reads a seed, which is a constant or has matched hexColour.
func parse(hex string) colorful.Color {
	colour, _ := colorful.Hex(hex)
	return colour
}

// shift changes a colour's lightness, and gives up as much chroma as it must to keep its hue.
func shift(colour colorful.Color, by float64) colorful.Color {
	lightness, chroma, hue := colour.OkLch()
	lightness = min(1, max(0, lightness+by))
	for chroma > 0.002 && !colorful.OkLch(lightness, chroma, hue).IsValid() {
		chroma -= 0.002
	}
	return colorful.OkLch(lightness, chroma, hue).Clamped()
}

func darkenUnder(surface, ink colorful.Color) colorful.Color {
	for luminance(surface) > luminance(ink) || contrast(surface, ink) < legible {
		surface = shift(surface, -0.01)
	}
	return surface
}

func contrast(a, b colorful.Color) float64 {
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

func luminance(colour colorful.Color) float64 {
	_, y, _ := colour.Xyz()
	return y
}
