package branchline

import "parlor/engine/branchline"

// example is a picture of the rule book: a town, and what the rules make of an action there.
type example struct {
	town   branchline.Town
	action branchline.Action
}

func cut(letters string) branchline.Cars {
	cars, _ := branchline.ParseCars(letters)
	return cars
}

func sampleTown() branchline.Town {
	return branchline.Town{
		Tracks: [...]branchline.Cars{branchline.In: cut("hb"), branchline.Mine: cut("H"), branchline.Out: cut("BC"), branchline.Depot: cut("c")},
		Tray:   [...]branchline.Cars{cut("Kt"), cut("C")},
	}
}

func examples() []example {
	town := sampleTown()
	return []example{
		{town, branchline.Action{Verb: branchline.Pull, Track: branchline.In, Count: 1}},
		{town, branchline.Action{Verb: branchline.Drop, Track: branchline.Mine, Count: 1}},
		{town, branchline.Action{Verb: branchline.Run, End: branchline.West}},
		{town, branchline.Action{Verb: branchline.Fly, Track: branchline.Out, Count: 2}},
	}
}

// lineOf lays the action's track beside the tray, from west to east.
func (e example) lineOf(town branchline.Town) [][]figure {
	tray, track := trayOf(town, branchline.West), figuresOf(town.Tracks[e.action.Track])
	switch {
	case e.action.Verb == branchline.Run:
		return [][]figure{tray}
	case e.action.Track.Side() == branchline.West:
		return [][]figure{track, tray}
	}
	return [][]figure{tray, track}
}

func sampleWaybill() branchline.Card {
	card, _ := branchline.ParseCard("TH")
	return card
}
