package branchline

import (
	"math"

	"parlor/engine/branchline"
)

// A town is drawn in these units, as static/art/branchline.svg draws its track.
const (
	townWidth  = 360.0
	townHeight = 296.0
	carLength  = 36.0
	// wheelbase is how far a car's wheels are from its middle.
	wheelbase = 11.0
	trayLevel = 118.0
	loopLevel = 136.0
	// points is where a side's tracks leave the tray's, and cleared where a car is past them.
	points  = 205.0
	cleared = points + 2*wheelbase
	beyond  = 600.0
)

type point struct{ x, y float64 }

// route is a way through the town as seen from the west. The east is its mirror image.
type route []point

var (
	through = route{{-beyond, trayLevel}, {beyond, trayLevel}}
	loop    = route{{-beyond, trayLevel}, {22, trayLevel}, {50, loopLevel}, {310, loopLevel}, {338, trayLevel}, {beyond, trayLevel}}
	spurs   = [...]route{spur(154, 56), spur(139.4, 204), spur(86, 274)}
)

func spur(bend, level float64) route {
	return route{{-beyond, level}, {bend, level}, {points, trayLevel}, {beyond, trayLevel}}
}

var tracks = [...]branchline.Track{branchline.In, branchline.Mine, branchline.Mill, branchline.Out, branchline.Fuel, branchline.Depot}

func routeOf(track branchline.Track) route { return spurs[int(track)%len(spurs)] }

func levelOf(track branchline.Track) float64 { return routeOf(track)[0].y }

// berth is where a track's car stands, counting from the opening.
func berth(track branchline.Track, place int) float64 {
	return 5 + carLength*(float64(track.Holds()-place)-0.5)
}

// inTray is where one of the tray's pieces rests.
func inTray(place, pieces int) float64 {
	return townWidth/2 + carLength*(float64(place)-float64(pieces-1)/2)
}

// mirror turns a distance from one side's edge into one from the west, and back.
func mirror(side branchline.Side, x float64) float64 {
	if side == branchline.East {
		return townWidth - x
	}
	return x
}

func (p point) distanceTo(other point) float64 { return math.Hypot(other.x-p.x, other.y-p.y) }

// distance measures along the rails as far as x.
func (r route) distance(x float64) (distance float64) {
	for i, to := range r[1:] {
		from := r[i]
		distance += from.distanceTo(to) * max(0, min(1, (x-from.x)/(to.x-from.x)))
	}
	return distance
}

func (r route) at(distance float64) point {
	for i, to := range r[1:] {
		from := r[i]
		share := distance / from.distanceTo(to)
		if share <= 1 {
			return point{from.x + share*(to.x-from.x), from.y + share*(to.y-from.y)}
		}
		distance -= from.distanceTo(to)
	}
	return r[len(r)-1]
}

// ahead is the x that lies some cars further along the rails.
func (r route) ahead(x float64, cars int) float64 {
	return r.at(r.distance(x) + float64(cars)*carLength).x
}

// pose is where a piece stands, and how it leans, in radians.
type pose struct {
	point
	tilt float64
}

// pose stands a piece on both its wheels, which rounds the route's corners.
func (r route) pose(side branchline.Side, distance float64) pose {
	back, front := r.at(distance-wheelbase), r.at(distance+wheelbase)
	tilt := 0.85 * math.Atan2(front.y-back.y, front.x-back.x)
	if side == branchline.East {
		tilt = -tilt
	}
	return pose{point{mirror(side, (back.x+front.x)/2), (back.y + front.y) / 2}, tilt}
}
