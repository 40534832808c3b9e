package branchline

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"parlor/engine"
)

// chance is a kind of line that no player chooses, by its first word.
type chance string

const (
	nothingDue chance = ""
	drawDue    chance = "draw"
	postDue    chance = "post"
	cutDue     chance = "cut"
	// passDue is for a picker without room, who has nothing to decide.
	passDue chance = pass
)

const cutLength = 2

func (s *state) drawer() int {
	return slices.IndexFunc(s.seated(), func(p player) bool { return p.owed > 0 })
}

func (s *state) due() chance {
	switch {
	case s.drawer() >= 0:
		return drawDue
	case s.phase != NewTrain:
		return nothingDue
	case len(s.timetable) < postedServices:
		return postDue
	case len(s.cuts) <= s.seats:
		return cutDue
	case s.players[s.pickers[0]].town.room(In) < cutLength:
		return passDue
	}
	return nothingDue
}

func (rules) Roll(_ context.Context, s *state, random *rand.Rand) (string, error) {
	if s.guided && s.lines < len(script) {
		return script[s.lines].Text, nil
	}
	switch due := s.due(); due {
	case drawDue:
		var held []Card
		for _, p := range s.seated() {
			held = append(held, p.hand().cards()...)
		}
		return fmt.Sprint(due, " ", s.drawer(), " ", drawCard(s.terms.Flying, held, random)), nil
	case postDue:
		unposted := slices.DeleteFunc(slices.Clone(services[:]), func(service Service) bool { return slices.Contains(s.timetable, service) })
		return fmt.Sprint(due, " ", unposted[random.IntN(len(unposted))].Needs), nil
	case cutDue:
		return fmt.Sprint(due, " ", len(s.cuts)+1, " ", rollCut(random)), nil
	case passDue:
		return pass, nil
	}
	return "", errOutOfPlace
}

func rollCut(random *rand.Rand) (cut Cars) {
	for range cutLength {
		cut = cut.couple(East, Cars(die[random.IntN(len(die))]))
	}
	return cut
}

func (s *state) reduceChance(line engine.Line) error {
	var ok bool
	switch due := s.due(); due {
	case drawDue:
		card, fits := strings.CutPrefix(line.Text, fmt.Sprint(due, " ", s.drawer(), " "))
		ok = fits && s.draw(card)
	case postDue:
		needs, fits := strings.CutPrefix(line.Text, string(due)+" ")
		service, known := findService(services[:], needs)
		ok = fits && known && !slices.Contains(s.timetable, service)
		s.timetable = with(s.timetable, service)
	case cutDue:
		text, fits := strings.CutPrefix(line.Text, fmt.Sprint(due, " ", len(s.cuts)+1, " "))
		cars, _ := ParseCars(text)
		ok = fits && cars.Len() == cutLength
		s.cuts = with(s.cuts, Cut{Cars: cars})
	case passDue:
		if ok = line.Text == pass; ok {
			s.pick(0, line.At)
		}
	}
	if !ok {
		return errOutOfPlace
	}
	return nil
}

func (s *state) draw(name string) bool {
	var card Card
	ok := card.UnmarshalText([]byte(name)) == nil
	p := &s.players[s.drawer()]
	p.cards = with(p.cards, heldCard{Card: card, line: s.lines - 1})
	p.owed--
	return ok
}
