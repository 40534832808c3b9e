package driver

import (
	"fmt"
	"math"
	"slices"
)

const webDriverShift, webDriverControl = "\ue008", "\ue009"

func (t *firefoxTab) perform(sources ...object) error {
	if err := t.comeToFront(); err != nil {
		return err
	}
	return t.command("input.performActions", object{"actions": sources})
}

func (t *firefoxTab) comeToFront() error {
	if t.front.Swap(t) == t {
		return nil
	}
	if err := t.command("browsingContext.activate", object{}); err != nil {
		return err
	}
	_, err := t.Eval(`async () => { while (!document.hasFocus()) await new Promise(requestAnimationFrame) }`)
	return err
}

// point has some pointers act at the same time.
func (t *firefoxTab) point(count int, actions func(pointer int) []object) error {
	kind := map[bool]string{true: "touch", false: "mouse"}[t.touch]
	sources := make([]object, count)
	for i := range sources {
		sources[i] = object{"type": "pointer", "id": fmt.Sprint(kind, i), "parameters": object{"pointerType": kind}, "actions": actions(i)}
	}
	return t.perform(sources...)
}

func moveTo(p Point) object {
	return object{"type": "pointerMove", "x": math.Round(p.X), "y": math.Round(p.Y)}
}

func (t *firefoxTab) Press(at ...Point) error {
	t.pressed = len(at)
	return t.point(len(at), func(i int) []object { return []object{moveTo(at[i]), {"type": "pointerDown", "button": 0}} })
}

func (t *firefoxTab) Slide(to ...Point) error {
	return t.point(len(to), func(i int) []object { return []object{moveTo(to[i])} })
}

func (t *firefoxTab) Lift() error {
	return t.point(t.pressed, func(int) []object { return []object{{"type": "pointerUp", "button": 0}} })
}

// Pan turns the wheel, since the protocol's fingers reach the page but never scroll it.
func (t *firefoxTab) Pan(from, to Point) error {
	return t.perform(object{"type": "wheel", "id": "wheel", "actions": []object{{
		"type": "scroll", "x": int(from.X), "y": int(from.Y), "deltaX": int(from.X - to.X), "deltaY": int(from.Y - to.Y),
	}}})
}

func (t *firefoxTab) Type(key Key) error {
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
	return t.perform(object{"type": "key", "id": "keyboard", "actions": holdTogether(append(chord, key.Name))})
}

func (t *firefoxTab) Insert(text string) error {
	_, err := t.Eval(`(text) => document.execCommand("insertText", false, text)`, text)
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

func (t *firefoxTab) ChooseFile(selector, path string) error {
	field, err := t.call(t.context, `(selector) => document.querySelector(selector)`, selector)
	if err != nil {
		return err
	}
	return t.command("input.setFiles", object{"element": object{"sharedId": field.SharedID}, "files": []string{path}})
}
