package branchline

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"parlor/engine/branchline"
)

// figure names a drawing of the sprite: a car's letter, or one of these.
type figure string

const (
	locomotive figure = "engine"
	anyFreight figure = "F"
)

func figuresOf(cars branchline.Cars) []figure { return lettered(cars.String()) }

func lettered(letters string) (figures []figure) {
	for _, letter := range letters {
		if letter == '@' {
			figures = append(figures, locomotive)
		} else {
			figures = append(figures, figure(letter))
		}
	}
	return figures
}

func (f figure) waiting() bool { return f != locomotive && f[0] >= 'a' }

// kind is the same for a car before and after it is worked.
func (f figure) kind() string { return strings.ToLower(string(f)) }

// trayOf lists the engine and its cars from one side's end.
func trayOf(town branchline.Town, side branchline.Side) []figure {
	figures := lettered(town.Tray[branchline.West].String() + "@" + town.Tray[branchline.East].String())
	if side == branchline.East {
		slices.Reverse(figures)
	}
	return figures
}

// standingOn lists a track's cars from its opening.
func standingOn(town branchline.Town, track branchline.Track) []figure {
	figures := figuresOf(town.Tracks[track])
	if track.Side() == branchline.West {
		slices.Reverse(figures)
	}
	return figures
}

// strides is how many steps the keyframes of branchline-roll have.
const strides = 20

// piece is a figure and its journey: one pose if it stands, else one more than strides.
type piece struct {
	figure figure
	side   branchline.Side
	poses  []pose
	// fresh marks a car that has just been worked.
	fresh bool
}

func stand(f figure, side branchline.Side, on route, x float64) piece {
	return piece{figure: f, side: side, poses: []pose{on.pose(side, on.distance(x))}}
}

func (p piece) last() pose { return p.poses[len(p.poses)-1] }

// roll goes on to x in some strides, starting and stopping gently.
func (p piece) roll(along route, x float64, steps int) piece {
	from, to := along.distance(mirror(p.side, p.last().x)), along.distance(x)
	for step := range steps {
		eased := (1 - math.Cos(math.Pi*float64(step+1)/float64(steps))) / 2
		p.poses = append(p.poses, along.pose(p.side, from+eased*(to-from)))
	}
	return p
}

func (p piece) wait(steps int) piece {
	p.poses = append(p.poses, slices.Repeat([]pose{p.last()}, steps)...)
	return p
}

func (p piece) rolls() bool { return len(p.poses) > 1 }

func (p piece) transform() string {
	return fmt.Sprintf("translate(%s %s)", number(p.last().x, 1), number(p.last().y, 1))
}

// journey gives each keyframe its matrix.
func (p piece) journey() string {
	var style strings.Builder
	for i, pose := range p.poses {
		sin, cos := math.Sincos(pose.tilt)
		fmt.Fprintf(&style, "--%d:%s,%s,%s,%[2]s,%[5]s,%[6]s;", i, number(cos, 2), number(sin, 2), number(-sin, 2), number(pose.x, 1), number(pose.y, 1))
	}
	return style.String()
}

func number(value float64, decimals int) string {
	scale := math.Pow10(decimals)
	// Adding zero turns −0 into 0.
	return strconv.FormatFloat(math.Round(value*scale)/scale+0, 'f', -1, 64)
}
