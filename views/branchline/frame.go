package branchline

import (
	"slices"

	"parlor/engine/branchline"
)

// How long things take, in milliseconds.
const (
	shuntingTime  = 1000
	loadingTime   = 1200
	arrivalTime   = 900
	departureTime = 2200
)

// frame is a picture of a whole town in which one thing happens.
type frame struct {
	pieces []piece
	length int64
	// effect names its sound.
	effect string
	tags   []tag
}

// tag is a gain that floats up: points, or else a Move.
type tag struct {
	point
	points int
}

// parked stands the cars of every track but some.
func parked(town branchline.Town, except ...branchline.Track) (pieces []piece) {
	for _, track := range tracks {
		if !slices.Contains(except, track) {
			for place, f := range standingOn(town, track) {
				pieces = append(pieces, stand(f, track.Side(), routeOf(track), berth(track, place)))
			}
		}
	}
	return pieces
}

func resting(town branchline.Town, side branchline.Side) (pieces []piece) {
	tray := trayOf(town, side)
	for place, f := range tray {
		pieces = append(pieces, stand(f, side, through, inTray(place, len(tray))))
	}
	return pieces
}

func still(town branchline.Town) frame {
	return frame{pieces: append(parked(town), resting(town, branchline.West)...)}
}

// shunting shows an action, from the town before it.
func shunting(town branchline.Town, a branchline.Action) frame {
	shown := frame{length: shuntingTime, effect: "clank"}
	switch a.Verb {
	case branchline.Pull:
		shown.pieces = slices.Concat(parked(town, a.Track), pulling(town, a))
	case branchline.Drop:
		shown.pieces = slices.Concat(parked(town, a.Track), pushed(town, a, 3, 7), dropping(town, a))
	case branchline.Fly:
		shown.pieces = slices.Concat(parked(town, a.Track), pushed(town, a, 5, 10), flying(town, a))
	case branchline.Run:
		shown.pieces = slices.Concat(parked(town), runningAround(town, a.End))
	case branchline.Burn:
		shown.pieces, shown.effect, shown.tags = still(town).pieces, "", []tag{{point: point{townWidth / 2, trayLevel}}}
	}
	return shown
}

// pulling clears the points, backs up to the cut, draws it out and comes to rest.
func pulling(town branchline.Town, a branchline.Action) (pieces []piece) {
	side, spur, tray := a.Track.Side(), routeOf(a.Track), resting(town, a.Track.Side())
	leave := func(p piece, place int) piece {
		return p.roll(spur, through.ahead(cleared, place), 7).roll(through, inTray(place, len(tray)+a.Count), 3)
	}
	for place, f := range standingOn(town, a.Track) {
		p := stand(f, side, spur, berth(a.Track, place)).wait(10)
		if place < a.Count {
			pieces = append(pieces, leave(p, a.Count-1-place))
		} else {
			pieces = append(pieces, p.roll(spur, berth(a.Track, place-a.Count), 10))
		}
	}
	for place, p := range tray {
		coupled := p.roll(through, through.ahead(cleared, place), 3).roll(spur, spur.ahead(berth(a.Track, 0), place+1), 7)
		pieces = append(pieces, leave(coupled, a.Count+place))
	}
	return pieces
}

func dropping(town branchline.Town, a branchline.Action) []piece {
	spur, tray := routeOf(a.Track), resting(town, a.Track.Side())
	for place, p := range tray {
		p = p.roll(through, through.ahead(cleared, place), 3).roll(spur, spur.ahead(berth(a.Track, a.Count-1), place), 7)
		if kept := place - a.Count; kept >= 0 {
			tray[place] = p.roll(spur, through.ahead(cleared, kept), 7).roll(through, inTray(kept, len(tray)-a.Count), 3)
		} else {
			tray[place] = p.wait(10)
		}
	}
	return tray
}

// pushed moves a track's cars deeper in, while a cut arrives.
func pushed(town branchline.Town, a branchline.Action, before, during int) (pieces []piece) {
	spur := routeOf(a.Track)
	for place, f := range standingOn(town, a.Track) {
		p := stand(f, a.Track.Side(), spur, berth(a.Track, place))
		pieces = append(pieces, p.wait(before).roll(spur, berth(a.Track, place+a.Count), during).wait(strides-before-during))
	}
	return pieces
}

// flying takes a run-up; the engine goes straight on, and the cut turns off behind it.
func flying(town branchline.Town, a branchline.Action) []piece {
	spur, tray := routeOf(a.Track), resting(town, a.Track.Side())
	kept := len(tray) - a.Count
	run := spur.distance(through.ahead(cleared, 1)) - spur.distance(berth(a.Track, a.Count-1))
	for place, p := range tray {
		start := through.ahead(cleared, place-kept+1)
		if p = p.roll(through, start, 5); place < kept {
			tray[place] = p.roll(through, start-run, 10).roll(through, inTray(place, kept), 5)
		} else {
			tray[place] = p.roll(spur, berth(a.Track, len(tray)-1-place), 10).wait(5)
		}
	}
	return tray
}

// runningAround takes the engine over the loop, and so in front of its cars.
func runningAround(town branchline.Town, end branchline.Side) (pieces []piece) {
	const nearEnd, farEnd = 8, townWidth - 8
	tray, at := resting(town, end), town.Tray[end].Len()
	for place, p := range tray {
		if place < at {
			pieces = append(pieces, p.wait(15).roll(through, inTray(place+1, len(tray)), 5))
		} else if place > at {
			pieces = append(pieces, p.roll(through, through.ahead(farEnd, place-at), 5).wait(5).roll(through, inTray(place, len(tray)), 10))
		}
	}
	return append(pieces, tray[at].roll(through, farEnd, 5).roll(loop, nearEnd, 10).roll(through, inTray(0, len(tray)), 5))
}

// loading shows the town after Load/Unload, and which of its cars were worked.
func loading(before, after branchline.Town) frame {
	shown, waiting := still(after), still(before).pieces
	for i, p := range shown.pieces {
		if p.figure != waiting[i].figure {
			shown.pieces[i].fresh = true
			shown.tags = append(shown.tags, tag{point: p.last().point, points: 1})
			shown.length, shown.effect = loadingTime, "rumble"
		}
	}
	return shown
}

// arriving rolls the last cars of in onto it from the junction.
func arriving(town branchline.Town, count int) frame {
	const in = branchline.In
	shown := frame{pieces: append(parked(town, in), resting(town, branchline.West)...), length: arrivalTime}
	standing := standingOn(town, in)
	for place, f := range standing {
		p := stand(f, in.Side(), routeOf(in), berth(in, place))
		if place >= len(standing)-count {
			p = stand(f, in.Side(), routeOf(in), berth(in, place+in.Holds())-wheelbase).roll(routeOf(in), berth(in, place), strides)
		}
		shown.pieces = append(shown.pieces, p)
	}
	return shown
}

// departing has the road crew's engine back in, and take the train away.
func departing(town branchline.Town, pay int) frame {
	const out, backing = branchline.Out, 6
	spur, train := routeOf(out), standingOn(town, out)
	gone := func(p piece, place int) piece { return p.roll(spur, berth(out, place+out.Holds()+1), strides-backing) }
	pieces := append(parked(town, out), resting(town, branchline.West)...)
	for place, f := range train {
		pieces = append(pieces, gone(stand(f, out.Side(), spur, berth(out, place)).wait(backing), place))
	}
	road := stand(locomotive, out.Side(), spur, berth(out, out.Holds()+1)).roll(spur, berth(out, len(train)), backing)
	paid := tag{point: point{mirror(out.Side(), berth(out, 1)), levelOf(out) + 66}, points: pay}
	return frame{pieces: append(pieces, gone(road, len(train))), length: departureTime, effect: "whistle", tags: []tag{paid}}
}
