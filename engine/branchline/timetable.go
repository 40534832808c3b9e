package branchline

import "strings"

// Service is a timetable card.
type Service struct {
	// Needs has a letter for each car that it asks for; F is any worked freight.
	Needs string `json:"needs"`
	Bonus int    `json:"bonus"`
}

const postedServices = 3

var services = [...]Service{
	{"FFF", 3}, {"HH", 4}, {"BB", 4}, {"TT", 4}, {"CC", 4}, {"CFF", 4},
	{"CCF", 5}, {"CFK", 5}, {"FFFK", 5}, {"HBT", 6}, {"CCFF", 7}, {"HBTC", 8},
}

func findService(among []Service, needs string) (Service, bool) {
	for _, service := range among {
		if strings.EqualFold(service.Needs, needs) {
			return service, true
		}
	}
	return Service{}, false
}

// Met says, for each letter of Needs, whether the train has a car for it.
func (s Service) Met(train Cars) (met [longestCut]bool) {
	var used [longestCut]bool
	// No card names a kind of freight beside an F, so the first fit is the best.
	for need := range len(s.Needs) {
		for i := range train.Len() {
			car, letter := train.At(i), s.Needs[need]
			if !used[i] && (carLetters[car] == letter || letter == 'F' && car.Worked() && car.freight()) {
				used[i], met[need] = true, true
				break
			}
		}
	}
	return met
}

func (s Service) missing(train Cars) int {
	missing := len(s.Needs)
	for _, met := range s.Met(train) {
		if met {
			missing--
		}
	}
	return missing
}
