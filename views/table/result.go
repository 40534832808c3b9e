package table

import (
	"cmp"
	"context"
	"slices"
	"unicode/utf8"

	"github.com/a-h/templ"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/screen"
)

// everyone is the table as its result shows it, with the leavers who count.
func (t Table) everyone() Table {
	t.Snapshot = t.WithLeavers()
	return t
}

// won reports whether the viewer came first, seated or gone.
func (t Table) won() bool {
	all := t.WithLeavers()
	return kit.Won(all.Result, all.Seat)
}

// ownVerdict is the game's own verdict, if it has one. Places mean little then.
func (t Table) ownVerdict(ctx context.Context) string {
	if own, ok := t.Screen.(screen.WithVerdict); ok && t.View != nil {
		return own.Verdict(ctx, t.Snapshot)
	}
	return ""
}

// ResultHeading stands above the verdict.
func (t Table) ResultHeading(ctx context.Context) string {
	return cmp.Or(t.ownName(ctx), kit.GameName(ctx, t.Game.ID)+" · "+kit.T(ctx, "result.over"))
}

// GameName says what is played at this table.
func (t Table) GameName(ctx context.Context) string {
	return cmp.Or(t.ownName(ctx), kit.GameName(ctx, t.Game.ID))
}

func (t Table) ownName(ctx context.Context) string {
	if own, ok := t.Screen.(screen.WithOwnName); ok && t.View != nil {
		return own.OwnName(ctx, t.Snapshot)
	}
	return ""
}

// Verdict says how the game ended, in the game's own words if it has them.
func (t Table) Verdict(ctx context.Context) string {
	all := t.WithLeavers()
	return cmp.Or(t.ownVerdict(ctx), kit.Verdict(ctx, all.Seats, all.Result, all.Seat))
}

func (t Table) finalScore(ctx context.Context, seat engine.Seat) string {
	if own, ok := t.Screen.(screen.WithFinalScore); ok && t.View != nil {
		return own.FinalScore(ctx, t.Snapshot, seat)
	}
	return kit.Grouped(ctx, t.Result[seat].Score)
}

// roomPoints is what the game brought the viewer on its room's scoreboard.
func (t Table) roomPoints() int {
	if t.Room == "" || !slices.Contains(kit.Ranking(t.Result), t.Seat) {
		return 0
	}
	return domain.PointsBySeat(t.Result)[t.Seat]
}

// podiumOf lists a podium's steps, the best first. A team has one step, unless
// there is no other side. Of a crowd it has the first three sides and those that
// tie with them; if they do not fit, equals share a step.
func podiumOf(result engine.Result) (steps [][]engine.Seat) {
	sides := result.Sides()
	if len(sides) == 1 {
		sides = slices.Collect(slices.Chunk(sides[0], 1))
	}
	place := func(side []engine.Seat) int { return result[side[0]].Place }
	if len(sides) > kit.PodiumSteps {
		third := place(sides[2])
		sides = slices.DeleteFunc(sides, func(side []engine.Seat) bool { return place(side) > third })
	}
	for i, side := range sides {
		if len(sides) > kit.PodiumSteps && i > 0 && place(side) == place(sides[i-1]) {
			steps[len(steps)-1] = slices.Concat(steps[len(steps)-1], side)
		} else {
			steps = append(steps, side)
		}
	}
	return steps
}

// stepScore is the score that all on a step have, or nothing if they differ.
func (t Table) stepScore(ctx context.Context, step []engine.Seat) string {
	score := t.finalScore(ctx, step[0])
	if slices.ContainsFunc(step, func(seat engine.Seat) bool { return t.finalScore(ctx, seat) != score }) {
		return ""
	}
	return score
}

func (t Table) stepNames(ctx context.Context, step []engine.Seat) string {
	names, _ := kit.MentionAll(ctx, t.Seats, func(seat engine.Seat) bool { return slices.Contains(step, seat) })
	return names
}

// fitted has a long score, such as a sum of money, set small enough for its step.
func fitted(score string) templ.OrderedAttributes {
	const roomFor = 4
	if letters := utf8.RuneCountInString(score); letters > roomFor {
		return append(kit.Style("--letters:%d", letters), templ.KV[string, any]("class", "fitted"))
	}
	return nil
}
