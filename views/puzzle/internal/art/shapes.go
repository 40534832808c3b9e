package art

import (
	"context"
	"fmt"
	"html"
	"io"

	"github.com/a-h/templ"

	"parlor/engine/puzzle/paper"
)

// Shapes draws shapes inside an SVG of the class puzzle-picture. Each gets its
// role as its class, from which the style sheet gives it a colour.
func Shapes(shapes []paper.Shape) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		_, err := w.Write(appendShapes(nil, shapes))
		return err
	})
}

func appendShapes(svg []byte, shapes []paper.Shape) []byte {
	for i, shape := range shapes {
		box, centre := shape.Box, shape.Box.Centre()
		switch shape.Form {
		case paper.Text:
			// Figures stand on the baseline, and are 0.7 of the size high.
			svg = fmt.Appendf(svg, `<text class="%s" x="%d" y="%d" font-size="%d">%s</text>`,
				shape.Role, centre.X, centre.Y+shape.Size*35/100, shape.Size, html.EscapeString(shape.Text))
			continue
		case paper.Rect:
			svg = fmt.Appendf(svg, `<rect x="%d" y="%d" width="%d" height="%d`, box.X, box.Y, box.Width, box.Height)
			if shape.Radius > 0 {
				svg = fmt.Appendf(svg, `" rx="%d`, shape.Radius)
			}
		case paper.Circle:
			svg = fmt.Appendf(svg, `<circle cx="%d" cy="%d" r="%d`, centre.X, centre.Y, box.Width/2)
		default:
			if !joins(shapes, i) {
				svg = append(svg, `<path d="`...)
			}
			if svg = appendPoints(svg, shape); joins(shapes, i+1) {
				continue
			}
		}
		if svg = fmt.Appendf(svg, `" class="%s"`, shape.Role); shape.Role == paper.Marker {
			svg = fmt.Appendf(svg, ` style="color:var(--hue-%d)"`, shape.Hue)
		}
		if shape.Stroke > 0 {
			svg = fmt.Appendf(svg, ` stroke-width="%d"`, shape.Stroke)
		}
		svg = append(svg, "/>"...)
	}
	return svg
}

// joins reports whether a line can share the element of the one before it,
// which makes a grid one element and not forty.
func joins(shapes []paper.Shape, i int) bool {
	if i == 0 || i == len(shapes) {
		return false
	}
	a, b := shapes[i-1], shapes[i]
	return a.Form == paper.Polyline && b.Form == paper.Polyline && a.Role == b.Role && a.Stroke == b.Stroke && a.Role != paper.Marker
}

func appendPoints(svg []byte, shape paper.Shape) []byte {
	verb := 'M'
	for _, point := range shape.Points {
		svg, verb = fmt.Appendf(svg, "%c%d %d", verb, point.X, point.Y), 'L'
	}
	if shape.Form == paper.Polygon {
		svg = append(svg, 'z')
	}
	return svg
}

// BoxText is a box as a viewBox has it.
func BoxText(box paper.Box) string { return fmt.Sprint(box.X, box.Y, box.Width, box.Height) }

// Flat lists all of a picture's shapes, from the bottom up.
func Flat(picture paper.Picture) []paper.Shape {
	shapes := append([]paper.Shape(nil), picture.Under...)
	for _, piece := range picture.Pieces {
		shapes = append(shapes, piece.Shapes...)
	}
	return append(shapes, picture.Over...)
}
