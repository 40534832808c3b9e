package tiles

import (
	"strconv"
	"strings"

	"parlor/engine/tiles/internal/tileset"
)

// gcgEvent is an event line after its nickname: "?ACEHRT 8D CHeAT +24 24".
type gcgEvent struct {
	rack string
	// action is a position, or one of "-", "--", "-TILES" and "(WHAT)".
	action string
	// word is set for a play.
	word          string
	points, total int
}

func parseGCGEvent(fields []string) (event gcgEvent, err error) {
	next := func() (field string) {
		if len(fields) > 0 {
			field, fields = fields[0], fields[1:]
		}
		return field
	}
	if event.action = next(); !strings.ContainsAny(event.action, "0123456789-(") {
		event.rack, event.action = event.action, next()
	}
	// Some recorders write this for a rack that they did not see.
	if strings.EqualFold(event.rack, "UNKNOWN") {
		event.rack = ""
	}
	switch {
	case event.action == "":
		return event, errGCGEvent
	case event.action[0] != '-' && event.action[0] != '(':
		event.word = next()
	}
	points, total := next(), next()
	if total == "" {
		return event, errGCGEvent
	}
	if event.points, err = strconv.Atoi(strings.TrimPrefix(points, "+")); err != nil {
		return event, errGCGPoints.With("found", excerpt(points))
	}
	if event.total, err = strconv.Atoi(total); err != nil {
		return event, errGCGTotal.With("found", excerpt(total))
	}
	return event, nil
}

// isTurn reports whether the event's rack is the one that it was played from.
func (e gcgEvent) isTurn() bool { return e.action != "--" && e.action[0] != '(' }

// bracketed returns the WHAT of "(WHAT)", in capitals.
func (e gcgEvent) bracketed() (string, bool) {
	inner, opened := strings.CutPrefix(e.action, "(")
	inner, closed := strings.CutSuffix(inner, ")")
	return strings.ToUpper(inner), opened && closed
}

// tiles returns every sign in the event that should be a tile.
func (e gcgEvent) tiles() string {
	tiles := e.rack + e.word
	if inner, ok := e.bracketed(); ok && inner != "CHALLENGE" && inner != "TIME" {
		tiles += inner
	} else if e.action[0] == '-' {
		tiles += e.action
	}
	return tiles
}

// transcript words the event as a line of the log.
func (e gcgEvent) transcript(set *tileset.Set) (string, error) {
	inner, bracketed := e.bracketed()
	switch {
	case e.word != "":
		return "play " + e.action + " " + e.word, nil
	case e.action == "--":
		return "withdraw", nil
	case e.action == "-" || e.action == "-0":
		return "pass", nil
	case e.action[0] == '-':
		if count, err := strconv.ParseUint(e.action[1:], 10, 4); err == nil {
			return "exchange " + strings.Repeat(string(hiddenSign), int(count)), nil
		}
		return "exchange " + strings.ToUpper(e.action[1:]), nil
	case !bracketed:
		return "", errGCGBracket.With("found", excerpt(e.action))
	case inner == "CHALLENGE":
		return "bonus " + strconv.Itoa(e.points), nil
	case inner == "TIME":
		return "overtime " + strconv.Itoa(e.points), nil
	}
	return e.rackVerb(set, inner) + " " + inner, nil
}

// rackVerb tells by the recorded score which custom counted the leftover tiles.
func (e gcgEvent) rackVerb(set *tileset.Set, tiles string) string {
	value := 0
	for _, sign := range tiles {
		value += Points(set.Language, sign)
	}
	switch {
	case e.points < 0, e.points == 0 && e.rack != "":
		return "lose"
	case e.points == value:
		return "gain"
	}
	return "gain-twice"
}
