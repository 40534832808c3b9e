package branchline

// WaybillPoints is what each Waybill pays.
const WaybillPoints = 3

// Pay is what a train earns, by source.
type Pay struct {
	Cars int `json:"cars"`
	// Caboose is the cars' points again, if one is the tail.
	Caboose   int `json:"caboose"`
	Timetable int `json:"timetable"`
	Waybills  int `json:"waybills"`
}

// Total adds up the points.
func (p Pay) Total() int { return p.Cars + p.Caboose + p.Timetable + p.Waybills }

// Fills reports whether a train has the two cars of a Waybill side by side.
func (c Cars) Fills(card Card) bool {
	pair, ok := card.Waybill()
	for ; ok && c != 0; c >>= carBits {
		if first, _ := c.uncouple(West, 2); first == pair {
			return true
		}
	}
	return false
}

// payOf prices a train without a timetable card, and returns the cards that are left.
func payOf(train Cars, held hand) (pay Pay, left hand) {
	for i := range train.Len() {
		if train.At(i).Worked() {
			pay.Cars++
		}
	}
	if train.At(0) == Caboose {
		pay.Caboose = pay.Cars
	}
	left = held
	for _, card := range held {
		if train.Fills(card) {
			pay.Waybills += WaybillPoints
			left = left.without(card)
		}
	}
	return pay, left
}

// Departure is one way to run a train.
type Departure struct {
	// Move is "extra", or "send" and the card.
	Move string `json:"move"`
	// Service is zero for an extra.
	Service Service `json:"service"`
	Pay     Pay     `json:"pay"`
}

// departures lists the cards that a train meets, oldest first, and then the extra.
func departures(train Cars, held hand, timetable []Service) []Departure {
	if train == 0 {
		return nil
	}
	var list []Departure
	pay, _ := payOf(train, held)
	for _, service := range timetable {
		if service.missing(train) == 0 {
			sent := Departure{Move: send + " " + service.Needs, Service: service, Pay: pay}
			sent.Pay.Timetable = service.Bonus
			list = append(list, sent)
		}
	}
	return append(list, Departure{Move: extra, Pay: pay})
}

// bestDeparture is the first of those that pay most.
func bestDeparture(list []Departure) (best Departure) {
	for i, departure := range list {
		if i == 0 || departure.Pay.Total() > best.Pay.Total() {
			best = departure
		}
	}
	return best
}
