package branchline

import "parlor/engine"

// Outcome is how a score stands against par.
type Outcome string

// The outcomes.
const (
	BelowPar    Outcome = "below-par"
	ParReached  Outcome = "par"
	GoldWhistle Outcome = "gold"
)

// Outcome judges a seat's score, or in a co-op game the team's.
func (v View) Outcome(seat engine.Seat) Outcome {
	score, players := v.Players[seat].Score, 1
	if v.Terms.Victory == Coop {
		score, players = 0, len(v.Players)
		for _, player := range v.Players {
			score += player.Score
		}
	}
	switch {
	case score >= v.Terms.Gold*players:
		return GoldWhistle
	case score >= v.Terms.Par*players:
		return ParReached
	}
	return BelowPar
}

// Result places all who reach par first and the others second, except in a versus game.
func (r rules) Result(s *state) engine.Result {
	v := r.View(s, engine.Spectator)
	result := make(engine.Result, s.seats)
	for seat, player := range v.Players {
		outcome := v.Outcome(engine.Seat(seat))
		result[seat] = engine.Standing{Score: int64(player.Score), Place: 1, Allied: s.terms.Victory == Coop, Stats: statistics(player.Reports, outcome)}
		if outcome == BelowPar {
			result[seat].Place = 2
		}
	}
	if s.terms.Victory == Versus {
		result.Rank(s.compareRivals)
	}
	return result
}

func statistics(reports []Report, outcome Outcome) []engine.Stat {
	var paid Pay
	var loaded, trains, best, used, unused, flown, whistles int
	for _, report := range reports {
		if switching := report.Switching; switching != nil {
			loaded, unused = loaded+switching.Loaded, unused+switching.Unused
			for _, action := range switching.Actions {
				if action.Verb == Fly {
					flown++
				} else if action.Verb != Burn {
					used++
				}
			}
		}
		if report.Train != nil {
			pay := report.Train.Pay
			paid = Pay{paid.Cars + pay.Cars, paid.Caboose + pay.Caboose, paid.Timetable + pay.Timetable, paid.Waybills + pay.Waybills}
			trains, best = trains+1, max(best, pay.Total())
		}
	}
	if outcome == GoldWhistle {
		whistles = 1
	}
	count := func(name string, value int) engine.Stat {
		return engine.Stat{Name: name, Kind: engine.Count, Value: int64(value)}
	}
	return []engine.Stat{
		count("loading", loaded), count("cars", paid.Cars), count("cabooses", paid.Caboose),
		count("timetable", paid.Timetable), count("waybills", paid.Waybills), count("trains", trains),
		{Name: "best-train", Kind: engine.Best, Value: int64(best)},
		{Name: "moves-used", Kind: engine.Share, Value: int64(used), Of: int64(used + unused)},
		count("flying-switches", flown), count("gold-whistles", whistles),
	}
}
