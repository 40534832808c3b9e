package kit

import (
	"context"
	"slices"

	"parlor/engine"
	"parlor/internal/domain"
)

// Ranking lists the seats that took part, the winner first.
func Ranking(result engine.Result) []engine.Seat { return slices.Concat(result.Sides()...) }

// Won reports whether a seat took first place.
func Won(result engine.Result, seat engine.Seat) bool {
	return seat >= 0 && int(seat) < len(result) && result[seat].Place == 1
}

// Verdict says who won, as the viewer would put it.
func Verdict(ctx context.Context, seats []domain.SeatSnapshot, result engine.Result, viewer engine.Seat) string {
	sides := result.Sides()
	names, count := MentionAll(ctx, seats, func(seat engine.Seat) bool { return Won(result, seat) })
	teamWon := count > 1 && count == len(sides[0])
	switch {
	case count == 0:
		return T(ctx, "result.over")
	case teamWon && len(sides) == 1:
		return T(ctx, "result.allied")
	case teamWon && Won(result, viewer):
		return T(ctx, "result.team-wins")
	case teamWon, count == 2 && len(sides) > 2:
		return T(ctx, "result.both-win", "names", names)
	case count > 1:
		return T(ctx, "result.tie")
	case Won(result, viewer):
		return T(ctx, "result.you-win")
	default:
		return T(ctx, "result.they-win", "name", names)
	}
}

// WonFromBehind reports whether the scores do not explain the places, as after a resignation.
func WonFromBehind(result engine.Result) bool {
	sides := result.Sides()
	if len(sides) < 2 {
		return false
	}
	first, second := result[sides[0][0]], result[sides[1][0]]
	return first.Place < second.Place && first.Score <= second.Score
}

// StatNames lists the statistics in the game's order, without those that are zero for all.
func StatNames(result engine.Result) []string {
	var names []string
	earned := map[string]bool{}
	for _, standing := range result {
		for _, stat := range standing.Stats {
			if !slices.Contains(names, stat.Name) {
				names = append(names, stat.Name)
			}
			earned[stat.Name] = earned[stat.Name] || stat.Value != 0
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return !earned[name] })
}

// StatOf finds a seat's statistic; one that it lacks has no kind.
func StatOf(standing engine.Standing, name string) engine.Stat {
	if i := slices.IndexFunc(standing.Stats, func(stat engine.Stat) bool { return stat.Name == name }); i >= 0 {
		return standing.Stats[i]
	}
	return engine.Stat{Name: name}
}

// StatText writes a statistic as its kind asks.
func StatText(ctx context.Context, stat engine.Stat) string {
	switch {
	case stat.Kind == engine.Count || stat.Kind == engine.Best:
		return Grouped(ctx, stat.Value)
	case stat.Of == 0:
		return "–"
	case stat.Kind == engine.Share:
		return T(ctx, "ui.percent", "number", Decimal(ctx, 100*float64(stat.Value)/float64(stat.Of), 0))
	}
	return Decimal(ctx, float64(stat.Value)/float64(stat.Of), 1)
}

// PodiumSteps is how many fit side by side on a podium.
const PodiumSteps = 4

// PlaceText is an ordinal, such as "22nd".
func PlaceText(ctx context.Context, place int) string {
	return T(ctx, "result.place."+VisitOf(ctx).Language.Ordinal(place), "place", place)
}
