package kit

import (
	"bytes"
	"context"
	"io"
	"slices"
	"sync"

	"github.com/a-h/templ"
	templruntime "github.com/a-h/templ/runtime"
	"github.com/cespare/xxhash/v2"
)

// Part marks one element of a fragment, such as a row, that a stream sends only when it has changed. The
// element's first attribute must be its id. Parts may lie inside one another.
func Part(element templ.Component) templ.Component { return part{element} }

type part struct{ element templ.Component }

func (p part) Render(ctx context.Context, w io.Writer) error {
	d := drawingOf(w)
	if d == nil {
		return p.element.Render(ctx, w)
	}
	start, at := d.Len(), len(d.parts)
	d.parts = append(d.parts, span{})
	err := p.element.Render(ctx, w)
	drawingOf(w)
	d.parts[at] = span{start, d.Len(), xxhash.Sum64(d.Bytes()[start:]), len(d.parts) - at - 1}
	return err
}

// Drawing is a fragment's HTML, and where its parts lie.
type Drawing struct {
	bytes.Buffer
	// parts are in the order in which they begin.
	parts []span
	// patch is the memory that Since writes in.
	patch []byte
}

type span struct {
	start, end int
	hash       uint64
	// inner counts the parts that lie inside this one.
	inner int
}

var drawings = sync.Pool{New: func() any { return new(Drawing) }}

// NewDrawing returns an empty one. Release must follow.
func NewDrawing() *Drawing { return drawings.Get().(*Drawing) }

// Release lets the drawing's memory serve another.
func (d *Drawing) Release() {
	d.clear()
	drawings.Put(d)
}

func (d *Drawing) clear() {
	d.Reset()
	d.parts = d.parts[:0]
}

// drawingOf returns the drawing that a template writes to, if any, with all that it has written so far.
func drawingOf(w io.Writer) *Drawing {
	if buffer, ok := w.(*templruntime.Buffer); ok {
		if w = buffer.Underlying; buffer.Flush() != nil {
			return nil // The next write fails too.
		}
	}
	d, _ := w.(*Drawing)
	return d
}

// Outline is enough of a drawing to tell which of its parts a later one has too.
type Outline []mark

type mark struct {
	hash uint64
	// next is the index of the part that is this one's next sibling, or 0.
	next int
}

// Outline writes over an earlier one.
func (d *Drawing) Outline(reuse Outline) Outline {
	outline := reuse[:0]
	for i, p := range d.parts {
		outline = append(outline, mark{p.hash, d.next(i)})
	}
	return outline
}

func (d *Drawing) next(part int) int {
	next := part + 1 + d.parts[part].inner
	if next == len(d.parts) || len(bytes.TrimSpace(d.Bytes()[d.parts[part].end:d.parts[next].start])) > 0 {
		return 0
	}
	return next
}

// Since returns the HTML for a page that shows an earlier drawing, and whether it needs that one. Each run
// of parts that the page has becomes a stub with the first and the last id, which live/morph.js fills.
func (d *Drawing) Since(shown Outline) (html string, patch bool) {
	text, out, done := d.Bytes(), d.patch[:0], 0
	for first := 0; first < len(d.parts); first++ {
		at := slices.IndexFunc(shown, func(m mark) bool { return m.hash == d.parts[first].hash })
		if at < 0 {
			continue
		}
		last := first
		for next := d.next(last); next > 0 && shown[at].next > 0 && shown[shown[at].next].hash == d.parts[next].hash; next = d.next(last) {
			last, at = next, shown[at].next
		}
		if from, to := d.id(first), d.id(last); from != nil && to != nil {
			for _, piece := range [][]byte{text[done:d.parts[first].start], []byte(`<template data-keep='`), from, []byte(" "), to, []byte(`'></template>`)} {
				out = append(out, piece...)
			}
			done = d.parts[last].end
		}
		first = last + d.parts[last].inner
	}
	if done == 0 {
		return d.String(), false
	}
	out = append(out, text[done:]...)
	d.patch = out
	return string(d.patch), true
}

// id is nil for a part that does not begin with one.
func (d *Drawing) id(part int) []byte {
	_, attributes, _ := bytes.Cut(d.Bytes()[d.parts[part].start:d.parts[part].end], []byte(" "))
	rest, ok := bytes.CutPrefix(attributes, []byte(`id="`))
	if id, _, _ := bytes.Cut(rest, []byte(`"`)); ok {
		return id
	}
	return nil
}
