package branchline

// Side is an end of the town, or of a cut.
type Side uint8

// The sides.
const (
	West Side = iota
	East
)

// Other is the opposite side.
func (s Side) Other() Side { return 1 - s }

// String is "west" or "east".
func (s Side) String() string { return [...]string{"west", "east"}[s] }

// Track is one of a town's six tracks.
type Track uint8

// The tracks: three in the west, then three in the east.
const (
	In Track = iota
	Mine
	Mill
	Out
	Fuel
	Depot
)

var tracks = [...]Track{In, Mine, Mill, Out, Fuel, Depot}

// trayRoom counts the cars on both sides of the engine.
const trayRoom = 4

// String is the track's name in moves, such as "in".
func (t Track) String() string { return [...]string{"in", "mine", "mill", "out", "fuel", "depot"}[t] }

// Side is the end of the tray that serves the track.
func (t Track) Side() Side { return Side(t / Out) }

// Serves is the kind of car that the track's industry works, or 0 without one.
func (t Track) Serves() Car { return [...]Car{Mine: Hopper, Mill: Boxcar, Fuel: Tank, Depot: Coach}[t] }

// Holds is how many cars fit on the track.
func (t Track) Holds() int {
	if t.Serves() == 0 {
		return longestCut
	}
	return 2
}

// opening is the end of the track that faces the tray.
func (t Track) opening() Side { return t.Side().Other() }

// Town is one player's yard.
type Town struct {
	// Tracks is indexed by [Track].
	Tracks [6]Cars
	// Tray holds the cars on each [Side] of the engine.
	Tray [2]Cars
}

func firstTown() (town Town) {
	town.Tracks[Mine], town.Tracks[Depot] = Cars(Hopper|worked), Cars(Coach|worked)
	return town
}

func (t *Town) room(track Track) int { return track.Holds() - t.Tracks[track].Len() }

func (t *Town) roomInTray() int { return trayRoom - t.Tray[West].Len() - t.Tray[East].Len() }

// After returns the town after an action, which must be one that it allows:
// one that was logged, or a [Target] without a refusal.
func (t Town) After(a Action) Town {
	switch from := a.From(); a.Verb {
	case Pull:
		var cut Cars
		cut, t.Tracks[a.Track] = t.Tracks[a.Track].uncouple(a.Track.opening(), a.Count)
		t.Tray[from] = t.Tray[from].couple(from, cut)
	case Drop, Fly:
		var cut Cars
		cut, t.Tray[from] = t.Tray[from].uncouple(from, a.Count)
		t.Tracks[a.Track] = t.Tracks[a.Track].couple(a.Track.opening(), cut)
	case Run:
		t.Tray[from], t.Tray[from.Other()] = 0, t.Tray[West].couple(East, t.Tray[East])
	}
	return t
}

// load is the Load/Unload phase: it works each waiting car on its own industry.
func (t *Town) load() (points int) {
	for _, track := range [...]Track{Mine, Mill, Fuel, Depot} {
		for i := range t.Tracks[track].Len() {
			if t.Tracks[track].At(i) == track.Serves() {
				t.Tracks[track] |= Cars(worked) << (i * carBits)
				points++
			}
		}
	}
	return points
}
