package branchline

import (
	"context"
	"fmt"
	"net/url"

	"github.com/a-h/templ"

	"parlor/engine/branchline"
	"parlor/views"
)

// control is something to tap. It carries all that the tap does, so the script needs no rule.
type control struct {
	id string
	// does is "draft", "move" or "refuse", and value the whole next draft, the move or the reason.
	does, value string
	advised     bool
}

func (c control) attributes() templ.Attributes {
	return templ.Attributes{"id": "branchline-" + c.id, "type": "button", "data-" + c.does: c.value, "data-advised": c.advised}
}

func (c control) refused() bool { return c.does == "refuse" }

// committing sends a move, unless that would leave the guide.
func (t table) committing(ctx context.Context, id, move string) control {
	c := control{id: id, does: "move", value: move, advised: t.advice() == move}
	if t.guided() && !c.advised {
		c.does, c.value = "refuse", views.T(ctx, "branchline.guide.stay")
	} else if move == "end" {
		c.value = t.preview.Move()
	}
	return c
}

// acting adds an action to the draft, or says what it lacks.
func (t table) acting(ctx context.Context, id string, action branchline.Action) control {
	c := control{id: id, does: "draft", value: t.taking(action), advised: t.advice() == action.String()}
	for _, target := range t.preview.Targets {
		if target.Action == action && target.Refusal != nil {
			c.does, c.value = "refuse", views.Refusal(ctx, target.Refusal)
		}
	}
	return c
}

func (t table) undo() control {
	return control{id: "undo", does: "draft", value: t.undoing(), advised: t.preview.Astray}
}

func (t table) hintURL(ctx context.Context) string {
	return views.URL(ctx, "t", t.Code, "ask") + "?q=" + url.QueryEscape("hint\n"+branchline.Draft{Actions: t.preview.Actions}.String())
}

// spot is a control that lies on the town.
type spot struct {
	control
	label string
	// caption is shown on a lit target.
	caption       string
	middle        point
	width         float64
	lit, selected bool
	// toggles marks what can be selected, and chosen what was tapped to.
	toggles, chosen bool
}

func (s spot) style() string {
	// A track's target takes in its sign.
	above, below := 32.0, 13.0
	if s.width > carLength {
		above, below = 50, 9
	}
	percent := func(part, whole float64) string { return number(100*part/whole, 2) + "%" }
	return fmt.Sprintf("left:%s;top:%s;width:%s;height:%s",
		percent(s.middle.x-s.width/2, townWidth), percent(s.middle.y-above, townHeight), percent(s.width, townWidth), percent(above+below, townHeight))
}

// spots are the tray's, and then the tracks': their cars, or the places for the selected cars.
func (t table) spots(ctx context.Context) []spot {
	if !t.view.Switches() {
		return nil
	}
	spots := t.traySpots(ctx)
	for _, target := range t.preview.Targets {
		a, selected := target.Action, t.preview.Selected
		s := spot{label: actionText(ctx, a), middle: point{y: levelOf(a.Track)}, width: carLength}
		switch {
		case a.Verb == branchline.Pull && selected.Count == 0:
			s.control = t.acting(ctx, fmt.Sprint("pull-", a.Track, "-", a.Count), a)
			s.middle.x = mirror(a.Track.Side(), berth(a.Track, a.Count-1))
			s.label += ": " + carName(ctx, standingOn(t.preview.Town, a.Track)[a.Count-1])
		case a.Verb == branchline.Drop || a.Verb == branchline.Fly:
			s.control = t.acting(ctx, fmt.Sprint("track-", a.Track), a)
			s.middle.x = mirror(a.Track.Side(), (berth(a.Track, 0)+berth(a.Track, a.Track.Holds()-1))/2)
			s.width, s.lit, s.caption = carLength*float64(a.Track.Holds())+6, !s.refused(), views.T(ctx, "branchline.verb."+a.Verb.String())
		case a.Verb == branchline.Run && selected.Engine:
			s.control = t.acting(ctx, fmt.Sprint("run-", a.End), a)
			s.middle, s.width = point{mirror(a.End, 48), trayLevel}, 76
			s.lit, s.caption = !s.refused(), views.T(ctx, "branchline.verb.run")
		default:
			continue
		}
		spots = append(spots, s)
	}
	return spots
}

func (t table) traySpots(ctx context.Context) (spots []spot) {
	tray, engineAt := trayOf(t.preview.Town, branchline.West), t.preview.Town.Tray[branchline.West].Len()
	for place, f := range tray {
		var s spot
		switch {
		case place < engineAt:
			s = t.carSpot(ctx, f, branchline.Selection{Side: branchline.West, Count: place + 1})
		case place > engineAt:
			s = t.carSpot(ctx, f, branchline.Selection{Side: branchline.East, Count: len(tray) - place})
		default:
			s = t.engineSpot(ctx)
		}
		s.middle, s.width = point{inTray(place, len(tray)), trayLevel}, carLength
		spots = append(spots, s)
	}
	return spots
}

func (t table) carSpot(ctx context.Context, f figure, selection branchline.Selection) spot {
	selected := t.preview.Selected
	s := t.selecting(fmt.Sprint("car-", selection.Side, "-", selection.Count), selection)
	s.selected = selected.Side == selection.Side && selected.Count >= selection.Count
	s.label = views.T(ctx, "branchline.select."+selection.Side.String(), "n", selection.Count, "car", carName(ctx, f))
	if a, err := branchline.ParseAction(t.advice()); err == nil {
		drops := (a.Verb == branchline.Drop || a.Verb == branchline.Fly) && a.From() == selection.Side && a.Count == selection.Count
		// Cars that are selected stand in the way of a pull.
		s.advised = drops && !s.chosen || a.Verb == branchline.Pull && s.chosen
	}
	return s
}

// engineSpot runs around at once if there is only one way to.
func (t table) engineSpot(ctx context.Context) spot {
	tray := t.preview.Town.Tray
	if tray[branchline.West] == 0 || tray[branchline.East] == 0 {
		run := branchline.Action{Verb: branchline.Run}
		if tray[branchline.West] == 0 {
			run.End = branchline.East
		}
		return spot{control: t.acting(ctx, "engine", run), label: actionText(ctx, run)}
	}
	s := t.selecting("engine", branchline.Selection{Engine: true})
	a, err := branchline.ParseAction(t.advice())
	s.label, s.selected, s.advised = views.T(ctx, "branchline.select.engine"), s.chosen, err == nil && a.Verb == branchline.Run && !s.chosen
	return s
}

func (t table) selecting(id string, selection branchline.Selection) spot {
	return spot{control: control{id: id, does: "draft", value: t.toggling(selection)}, toggles: true, chosen: t.preview.Selected == selection}
}
