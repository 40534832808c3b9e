package branchline

import (
	"fmt"
	"slices"
	"strings"

	"parlor/engine"
)

// Draft is what a seat has prepared: one line for each action, then "select"
// and "hint" lines if it has either.
type Draft struct {
	Actions  []Action  `json:"actions,omitempty"`
	Selected Selection `json:"selected"`
	// Hint is a move that the seat was advised to make next.
	Hint string `json:"hint,omitempty"`
}

// Selection is the engine, or the Count outermost cars on one Side of it. The
// zero value selects nothing.
type Selection struct {
	Engine bool `json:"engine,omitempty"`
	Side   Side `json:"side,omitempty"`
	Count  int  `json:"count,omitempty"`
}

const (
	selectLine = "select "
	hintLine   = "hint "
)

func (s Selection) String() string {
	if s.Engine {
		return "engine"
	}
	return fmt.Sprint(s.Side, " ", s.Count)
}

func (d Draft) String() string {
	lines := d.moves()[:len(d.Actions)]
	if d.Selected != (Selection{}) {
		lines = append(lines, selectLine+d.Selected.String())
	}
	if d.Hint != "" {
		lines = append(lines, hintLine+d.Hint)
	}
	return strings.Join(lines, "\n")
}

// Move is the draft's actions and "end", to be sent as one.
func (d Draft) Move() string { return strings.Join(d.moves(), "\n") }

func (d Draft) moves() []string {
	var moves []string
	for _, action := range d.Actions {
		moves = append(moves, action.String())
	}
	return append(moves, end)
}

// Preview is where a draft leads, and what can be done from there.
type Preview struct {
	Draft
	Town  Town   `json:"town"`
	Hand  []Card `json:"hand"`
	Moves int    `json:"moves"`
	// Targets are each pull, run and burn, and each drop or fly of the selected cars.
	Targets []Target `json:"targets,omitempty"`
	// Loads counts the cars that Load/Unload would work.
	Loads int `json:"loads"`
	// Departures are the ways to run the train that stands on out.
	Departures []Departure `json:"departures,omitempty"`
	// Lesson is [View.Lesson] after the draft, and Taught the move that it
	// teaches. Astray is set instead once the draft has left the guide.
	Lesson int    `json:"lesson,omitempty"`
	Taught string `json:"taught,omitempty"`
	Astray bool   `json:"astray,omitempty"`
}

// Target is an action, with its refusal if it cannot be taken.
type Target struct {
	Action  Action        `json:"action"`
	Refusal *engine.Error `json:"refusal,omitempty"`
}

// follow takes the lines' actions up to the first line that is none, or is refused.
func (p position) follow(lines []string) (actions []Action, reached position) {
	for _, line := range lines {
		action, err := p.read(line)
		if err != nil {
			break
		}
		actions, p = append(actions, action), p.after(action)
	}
	return actions, p
}

// readDraft keeps what makes sense of any text, for a seated viewer.
func (v View) readDraft(text string) (draft Draft, reached position) {
	reached = v.position()
	lines := engine.MoveLines(text)
	if v.Switches() {
		draft.Actions, reached = reached.follow(lines)
		for _, selection := range reached.selections() {
			if slices.Contains(lines, selectLine+selection.String()) {
				draft.Selected = selection
			}
		}
	}
	if len(lines) > 0 && v.awaited() {
		if move, ok := strings.CutPrefix(lines[len(lines)-1], hintLine); ok && slices.Contains(v.legal(reached), move) {
			draft.Hint = move
		}
	}
	return draft, reached
}

func (p *position) selections() []Selection {
	list := []Selection{{Engine: true}}
	for side, cars := range p.town.Tray {
		for i := range cars.Len() {
			list = append(list, Selection{Side: Side(side), Count: i + 1})
		}
	}
	return list
}

func (rules) Revise(v View, text string) string {
	if !v.awaited() {
		return ""
	}
	draft, _ := v.readDraft(text)
	return draft.String()
}

func (rules) Preview(v View, text string) any {
	if v.Seat < 0 {
		return nil
	}
	draft, at := v.readDraft(text)
	loaded := at.town
	preview := Preview{
		Draft: draft, Town: at.town, Hand: at.hand.cards(), Moves: int(at.moves), Loads: loaded.load(),
		Departures: departures(at.town.Tracks[Out], at.hand, v.Timetable),
	}
	if v.Switches() {
		preview.Targets = at.targets(draft.Selected)
	}
	preview.teach(v.Lesson)
	return preview
}

func (p *position) targets(selected Selection) []Target {
	actions := []Action{{Verb: Run, End: West}, {Verb: Run, End: East}}
	for _, track := range tracks {
		for i := range p.town.Tracks[track].Len() {
			actions = append(actions, Action{Verb: Pull, Track: track, Count: i + 1})
		}
		if selected.Count > 0 {
			verb := Fly
			if track.Side() == selected.Side {
				verb = Drop
			}
			actions = append(actions, Action{Verb: verb, Track: track, Count: selected.Count})
		}
	}
	for _, card := range p.hand.cards() {
		actions = append(actions, Action{Verb: Burn, Card: card})
	}
	targets := make([]Target, len(actions))
	for i, action := range actions {
		targets[i] = Target{Action: action, Refusal: p.refusal(action)}
	}
	return targets
}
