package branchline

import (
	"slices"
	"strings"

	"parlor/engine"
)

// Draft is what a seat has prepared: one line for each action, and then a
// "hint" line if it has one.
type Draft struct {
	Actions []Action `json:"actions,omitempty"`
	// Hint is a move that the seat was advised to make next.
	Hint string `json:"hint,omitempty"`
}

const hintLine = "hint "

// String writes the draft as a table stores it.
func (d Draft) String() string {
	lines := d.moves()[:len(d.Actions)]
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
	// Targets are the actions for which there are cars or cards, refused or not.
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
	Action Action `json:"action"`
	// Moves is how many it would leave.
	Moves   int           `json:"moves"`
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
	}
	if len(lines) > 0 && v.awaited() {
		if move, ok := strings.CutPrefix(lines[len(lines)-1], hintLine); ok && slices.Contains(v.legal(reached), move) {
			draft.Hint = move
		}
	}
	return draft, reached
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
		preview.Targets = at.targets()
	}
	preview.teach(v.Lesson)
	return preview
}

func (p *position) targets() []Target {
	actions := []Action{{Verb: Run, End: West}, {Verb: Run, End: East}}
	for _, track := range tracks {
		for i := range p.town.Tracks[track].Len() {
			actions = append(actions, Action{Verb: Pull, Track: track, Count: i + 1})
		}
		for i := range p.town.Tray[track.Side()].Len() {
			actions = append(actions, Action{Verb: Drop, Track: track, Count: i + 1})
		}
		for i := range p.town.Tray[track.Side().Other()].Len() {
			actions = append(actions, Action{Verb: Fly, Track: track, Count: i + 1})
		}
	}
	for _, card := range p.hand.cards() {
		actions = append(actions, Action{Verb: Burn, Card: card})
	}
	targets := make([]Target, len(actions))
	for i, action := range actions {
		targets[i] = Target{Action: action, Moves: int(p.moves), Refusal: p.refusal(action)}
		if targets[i].Refusal == nil {
			targets[i].Moves = int(p.after(action).moves)
		}
	}
	return targets
}
