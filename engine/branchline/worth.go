package branchline

// What a bot expects things to bring in later rounds, in points.
const (
	waitingOnIn       = 0.3
	waitingInTray     = 0.45
	waitingOnItsSide  = 0.6
	waitingAstray     = 0.15
	workedOnTrack     = 0.35
	workedWest        = 0.6
	workedEast        = 0.8
	firstCaboose      = 1.0
	unmatchedWaybill  = 0.9
	spareFlyingSwitch = 1.2
	unspentMove       = 0.5
	// heldBonus discounts a timetable card that a held train could still meet.
	heldBonus = 0.8
	// heldBlocking is what holding costs for each worked car that waits behind
	// the train. Without it a bot hoards.
	heldBlocking = 0.35
)

// appraiser values positions under one timetable.
type appraiser struct {
	timetable []Service
	lastRound bool
	// prospects remembers each train's, since a search meets the same few.
	prospects map[Cars]prospect
}

// prospect is a train's best bonus now, and its hope of one if it is held.
type prospect struct{ bonus, hope float64 }

// worth is what a position brings if switching ends there.
type worth struct {
	// points are scored this round, and value adds the hopes for later ones.
	points, value float64
	holds         bool
}

func newAppraiser(timetable []Service, lastRound bool) *appraiser {
	return &appraiser{timetable: timetable, lastRound: lastRound, prospects: map[Cars]prospect{}}
}

func (a *appraiser) prospect(train Cars) prospect {
	found, known := a.prospects[train]
	if known {
		return found
	}
	for _, service := range a.timetable {
		missing, bonus := service.missing(train), float64(service.Bonus)
		if missing == 0 {
			found.bonus = max(found.bonus, bonus)
		}
		if share := 1 - float64(missing)/float64(len(service.Needs)); missing <= longestCut-train.Len() {
			found.hope = max(found.hope, heldBonus*bonus*share*share)
		}
	}
	a.prospects[train] = found
	return found
}

func (a *appraiser) appraise(at position) worth {
	loaded := float64(at.town.load())
	stock, blocked := stockOf(&at.town)
	train := at.town.Tracks[Out]
	pay, left := payOf(train, at.hand)
	w := worth{points: loaded, value: loaded + stock + cardsWorth(left), holds: true}
	if train == 0 {
		return w
	}
	prospect, fare := a.prospect(train), float64(pay.Total())
	if held := fare + prospect.hope - blocked; !a.lastRound && held > fare+prospect.bonus {
		w.value += held
		return w
	}
	w.points, w.value, w.holds = w.points+fare+prospect.bonus, w.value+fare+prospect.bonus, false
	return w
}

// score is what a plan is chosen by: hopes are worthless in the last round.
func (a *appraiser) score(w worth) float64 {
	if a.lastRound {
		return w.points
	}
	return w.value
}

func cardsWorth(held hand) (value float64) {
	for _, card := range held {
		if card == FlyingSwitch {
			value += spareFlyingSwitch
		} else if card != 0 {
			value += unmatchedWaybill
		}
	}
	return value
}

// stockOf values the cars that are not on out, and what holding a train costs them.
func stockOf(town *Town) (value, blocked float64) {
	var caboose float64
	for _, track := range [...]Track{In, Mine, Mill, Fuel, Depot} {
		for cars := town.Tracks[track]; cars != 0; cars >>= carBits {
			switch car := cars.At(0); {
			case car == Caboose:
				caboose = firstCaboose
			case car.Worked():
				value, blocked = value+workedOnTrack, blocked+heldBlocking
			case track == In:
				value += waitingOnIn
			default:
				value += waitingAstray
			}
		}
	}
	for side, cars := range town.Tray {
		for ; cars != 0; cars >>= carBits {
			car := cars.At(0)
			switch industry, hasOne := car.industry(); {
			case !hasOne:
				caboose = firstCaboose
			case car.Worked():
				value, blocked = value+[...]float64{workedWest, workedEast}[side], blocked+2*heldBlocking
			case industry.Side() == Side(side):
				value += waitingOnItsSide
			default:
				value += waitingInTray
			}
		}
	}
	return value + caboose, blocked
}
