package driver

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
)

const webDriverShift, webDriverControl = "\ue008", "\ue009"

// hands are [Hands] made of WebDriver's actions, which both of its protocols take.
type hands struct {
	perform func(sources ...object) error
	script  func(function string, args ...any) (json.RawMessage, error)
	touch   bool
	// pressed counts the pointers that are down.
	pressed int
}

// point has some pointers act at the same time.
func (h *hands) point(count int, actions func(pointer int) []object) error {
	kind := map[bool]string{true: "touch", false: "mouse"}[h.touch]
	sources := make([]object, count)
	for i := range sources {
		sources[i] = object{"type": "pointer", "id": fmt.Sprint(kind, i), "parameters": object{"pointerType": kind}, "actions": actions(i)}
	}
	return h.perform(sources...)
}

func moveTo(p Point) object {
	return object{"type": "pointerMove", "x": math.Round(p.X), "y": math.Round(p.Y)}
}

func (h *hands) Press(at ...Point) error {
	h.pressed = len(at)
	return h.point(len(at), func(i int) []object { return []object{moveTo(at[i]), {"type": "pointerDown", "button": 0}} })
}

func (h *hands) Slide(to ...Point) error {
	return h.point(len(to), func(i int) []object { return []object{moveTo(to[i])} })
}

func (h *hands) Lift() error {
	return h.point(h.pressed, func(int) []object { return []object{{"type": "pointerUp", "button": 0}} })
}

// Pan turns the wheel, since the protocol's fingers reach the page but never scroll it.
func (h *hands) Pan(from, to Point) error {
	return h.perform(object{"type": "wheel", "id": "wheel", "actions": []object{{
		"type": "scroll", "x": int(from.X), "y": int(from.Y), "deltaX": int(from.X - to.X), "deltaY": int(from.Y - to.Y),
	}}})
}

func (h *hands) Type(key Key) error {
	var chord []string
	if key.Control {
		chord = append(chord, webDriverControl)
	}
	if key.Shift {
		chord = append(chord, webDriverShift)
	}
	if named, found := namedKeys[key.Name]; found {
		key.Name = named.webDriver
	}
	return h.perform(object{"type": "key", "id": "keyboard", "actions": holdTogether(append(chord, key.Name))})
}

func (h *hands) Insert(text string) error {
	_, err := h.script(`(text) => document.execCommand("insertText", false, text)`, text)
	return err
}

func holdTogether(keys []string) (actions []object) {
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": key})
	}
	for _, key := range slices.Backward(keys) {
		actions = append(actions, object{"type": "keyUp", "value": key})
	}
	return actions
}
