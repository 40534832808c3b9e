package branchline

import "math"

// hour is the time of day, from 0 at sunrise to 1 at sunset. A game lasts one day.
type hour float64

const forenoon hour = 0.3

// light names the colours of the sky.
func (h hour) light() string {
	switch {
	case h == 0:
		return "sunrise"
	case h == 1:
		return "sunset"
	case h > 0.7:
		return "evening"
	}
	return "day"
}

// sun goes from east to west, between the signs.
func (h hour) sun() point {
	return point{math.Round(252 - 144*float64(h)), math.Round(17 - 9*math.Sin(math.Pi*float64(h)))}
}
