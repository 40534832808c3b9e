package branchline

import (
	"slices"

	"parlor/engine"
)

// position is all that one seat's switching reads and changes.
type position struct {
	town  Town
	hand  hand
	moves int32
}

// shortage is why an action cannot be taken; it is zero if it can.
type shortage struct {
	refusal    *engine.Error
	have, need int
}

// lacks holds the guards that all actions share: Moves or a card, then cars, then room.
func (p *position) lacks(a Action) shortage {
	switch card, spends := a.spends(); {
	case !spends && p.moves < 1:
		return shortage{refusal: errNoMoves}
	case a.Verb == Fly && !p.hand.has(card):
		return shortage{refusal: errNoFlyingSwitch}
	case spends && !p.hand.has(card):
		return shortage{refusal: errNoCard}
	}
	coupled := p.town.Tray[a.From()].Len()
	var cars, room shortage
	switch a.Verb {
	case Pull:
		cars = shortage{errFewOnTrack, p.town.Tracks[a.Track].Len(), a.Count}
		room = shortage{errTrayRoom, p.town.roomInTray(), a.Count}
	case Drop, Fly:
		cars = shortage{errFewCoupled, coupled, a.Count}
		room = shortage{errTrackRoom, p.town.room(a.Track), a.Count}
	case Run:
		cars = shortage{errFewCoupled, coupled, 1}
	}
	switch {
	case cars.have < cars.need:
		return cars
	case room.have < room.need:
		return room
	}
	return shortage{}
}

func (p *position) refusal(a Action) *engine.Error {
	short := p.lacks(a)
	if short.refusal == nil {
		return nil
	}
	return short.refusal.With("have", short.have, "need", short.need)
}

func (p position) after(a Action) position {
	p.town = p.town.After(a)
	if card, spends := a.spends(); spends {
		p.hand = p.hand.without(card)
	} else {
		p.moves--
	}
	if a.Verb == Burn {
		p.moves++
	}
	return p
}

// read returns the action that a move names, if it can be taken.
func (p *position) read(move string) (Action, error) {
	a, err := ParseAction(move)
	if err != nil {
		return a, err
	}
	if refusal := p.refusal(a); refusal != nil {
		return a, refusal
	}
	return a, nil
}

// actions appends all that can be taken.
func (p *position) actions(list []Action) []Action {
	for _, track := range tracks {
		for verb := Pull; verb <= Fly; verb++ {
			// What is lacking for one cut is lacking for a longer one.
			for a := (Action{Verb: verb, Track: track, Count: 1}); p.lacks(a).refusal == nil; a.Count++ {
				list = append(list, a)
			}
		}
	}
	for end := West; end <= East; end++ {
		if a := (Action{Verb: Run, End: end}); p.lacks(a).refusal == nil {
			list = append(list, a)
		}
	}
	for i, card := range p.hand {
		if card != 0 && card != FaceDown && !slices.Contains(p.hand[:i], card) {
			list = append(list, Action{Verb: Burn, Card: card})
		}
	}
	return list
}
