package branchline

import (
	"math/bits"
	"strings"
)

// Car is a kind of car, and whether it has been worked.
type Car uint8

// The kinds of car, as they arrive: waiting.
const (
	Hopper Car = iota + 1
	Boxcar
	Tank
	Coach
	Caboose

	worked Car = 8
)

// carLetters is indexed by a Car.
const carLetters = "?hbtcK???HBTC???"

// die is rolled for each new car.
var die = [...]Car{Hopper, Hopper, Boxcar, Boxcar, Tank, Tank, Coach, Coach, Caboose}

// Kind is the car as it was before any work.
func (c Car) Kind() Car { return c &^ worked }

// Worked reports whether the car has been to its industry.
func (c Car) Worked() bool { return c&worked != 0 }

// String is the car's letter: a capital once it is worked.
func (c Car) String() string { return string(carLetters[c&15]) }

func (c Car) freight() bool { return c.Kind() >= Hopper && c.Kind() <= Tank }

// industry is where a car is worked; a caboose has none.
func (c Car) industry() (Track, bool) {
	for _, track := range tracks {
		if track.Serves() == c.Kind() {
			return track, true
		}
	}
	return 0, false
}

// Cars is a cut of up to four cars. It is packed four bits to a car, the
// westmost lowest, so that the bots can compare towns by the million.
type Cars uint16

const (
	longestCut = 4
	carBits    = 4
)

// Len counts the cars.
func (c Cars) Len() int { return (bits.Len16(uint16(c)) + carBits - 1) / carBits }

// At returns a car by its place from the west.
func (c Cars) At(i int) Car { return Car(c >> (i * carBits) & 15) }

// String writes the cars from west to east.
func (c Cars) String() string {
	var text strings.Builder
	for i := range c.Len() {
		text.WriteString(c.At(i).String())
	}
	return text.String()
}

// ParseCars reads what [Cars.String] writes.
func ParseCars(text string) (cars Cars, ok bool) {
	if len(text) > longestCut {
		return 0, false
	}
	for i := range len(text) {
		car := strings.IndexByte(carLetters, text[i])
		if car < 1 {
			return 0, false
		}
		cars = cars.couple(East, Cars(car))
	}
	return cars, true
}

// couple adds a cut at one end.
func (c Cars) couple(end Side, cut Cars) Cars {
	if end == West {
		c, cut = cut, c
	}
	return c | cut<<(c.Len()*carBits)
}

// uncouple takes n cars off one end.
func (c Cars) uncouple(end Side, n int) (cut, rest Cars) {
	if end == West {
		return c & (1<<(n*carBits) - 1), c >> (n * carBits)
	}
	rest, cut = c.uncouple(West, c.Len()-n)
	return cut, rest
}
