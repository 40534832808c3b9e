package branchline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlor/engine"
)

// Verb is a kind of switching action.
type Verb uint8

// The verbs.
const (
	Pull Verb = iota
	Drop
	Fly
	Run
	Burn
)

var verbNames = []string{"pull", "drop", "fly", "run", "burn"}

// String is the first word of a move, such as "pull".
func (v Verb) String() string { return verbNames[v] }

// Action is one step of switching.
type Action struct {
	Verb Verb
	// Track and Count are for Pull, Drop and Fly, End for Run, and Card for Burn.
	Track Track
	End   Side
	Card  Card
	Count int
}

// From is the side of the engine whose cars the action changes or passes.
func (a Action) From() Side {
	switch a.Verb {
	case Run:
		return a.End
	case Fly:
		return a.Track.Side().Other()
	}
	return a.Track.Side()
}

// spends returns the card that the action costs; without one it costs a Move.
func (a Action) spends() (Card, bool) {
	if a.Verb == Fly {
		return FlyingSwitch, true
	}
	return a.Card, a.Verb == Burn
}

// String writes the action as a move.
func (a Action) String() string {
	switch a.Verb {
	case Run:
		return "run " + a.End.String()
	case Burn:
		return "burn " + a.Card.String()
	}
	return fmt.Sprint(a.Verb, " ", a.Track, " ", a.Count)
}

// ParseAction reads a switching move, such as "pull in 2", in any case.
func ParseAction(text string) (Action, error) {
	words := strings.Fields(strings.ToLower(text))
	if len(words) == 0 || !slices.Contains(verbNames, words[0]) {
		return Action{}, engine.ErrUnknownMove.With("move", text)
	}
	a := Action{Verb: Verb(slices.Index(verbNames, words[0]))}
	var ok bool
	switch {
	case a.Verb == Run && len(words) == 2:
		a.End, ok = named(words[1], West, East)
	case a.Verb == Burn && len(words) == 2:
		a.Card, ok = ParseCard(words[1])
	case a.Verb <= Fly && len(words) == 3:
		var err error
		a.Track, ok = named(words[1], tracks[:]...)
		a.Count, err = strconv.Atoi(words[2])
		ok = ok && err == nil && a.Count >= 1
	}
	if !ok {
		return Action{}, errNotation.With("move", text)
	}
	return a, nil
}

func named[T fmt.Stringer](name string, values ...T) (found T, ok bool) {
	for _, value := range values {
		if value.String() == name {
			return value, true
		}
	}
	return found, false
}
