package tiles

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/engine/tiles"
	"parlor/views/kit"
)

// graphMargin keeps a line off the graph's edge, in points.
const graphMargin = 12

// leadOf is how far a seat is ahead of the best of the others.
func leadOf(scores []int, seat engine.Seat) int {
	return scores[seat] - slices.Max(slices.Concat(scores[:seat], scores[seat+1:]))
}

// graph is the lead as each turn began, and at the end. Of two players, one line says it all.
type graph struct {
	seats     []engine.Seat
	leads     map[engine.Seat][]int
	turns     int
	high, low int
}

func (r *review) graph() graph {
	g := graph{seats: r.order(), leads: map[engine.Seat][]int{}, turns: len(r.Turns)}
	for _, seat := range g.seats {
		for _, turn := range r.Turns {
			g.leads[seat] = append(g.leads[seat], leadOf(turn.Scores, seat))
		}
		g.leads[seat] = append(g.leads[seat], leadOf(r.Scores, seat))
	}
	for _, seat := range g.drawn() {
		g.high, g.low = max(g.high, slices.Max(g.leads[seat])+graphMargin), min(g.low, slices.Min(g.leads[seat])-graphMargin)
	}
	return g
}

func (g graph) ofTwo() bool { return len(g.seats) == 2 }

func (g graph) drawn() []engine.Seat {
	if g.ofTwo() {
		return g.seats[:1]
	}
	return g.seats
}

// viewBox has a unit for each turn and each point, with zero on the level line.
func (g graph) viewBox() string { return fmt.Sprintf("0 %d %d %d", -g.high, g.turns, g.high-g.low) }

func (g graph) line(seat engine.Seat) string {
	var points strings.Builder
	for turn, lead := range g.leads[seat] {
		fmt.Fprintf(&points, "%d,%d ", turn, -lead)
	}
	return points.String()
}

func (g graph) area() string { return fmt.Sprintf("%s%d,0 0,0", g.line(g.seats[0]), g.turns) }

// dot places a mark on the line, in the middle of a turn.
func (g graph) dot(turn tiles.ReviewedTurn) templ.OrderedAttributes {
	leads := g.leads[turn.Event.Seat]
	if g.ofTwo() {
		leads = g.leads[g.seats[0]]
	}
	lead := float64(leads[turn.Number-1]+leads[turn.Number]) / 2
	return kit.Style("left:%.1f%%;top:%.1f%%", 100*(float64(turn.Number)-0.5)/float64(g.turns), 100*(float64(g.high)-lead)/float64(g.high-g.low))
}

func (g graph) legend(ctx context.Context, seat engine.Seat, name string) string {
	if most := slices.Max(g.leads[seat]); most > 0 {
		return kit.T(ctx, "tiles.review.led", "name", name, "lead", most)
	}
	return kit.T(ctx, "tiles.review.never-led", "name", name)
}
