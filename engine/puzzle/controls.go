package puzzle

import "slices"

// Gesture is a way to play that one script offers for any kind.
type Gesture string

// The gestures. All but the last two send "set SLOT=MARK …".
const (
	// Cycle steps a tapped piece through the keys' marks.
	Cycle Gesture = "cycle"
	// Pad puts a key's mark, or a note of it, in the chosen piece.
	Pad Gesture = "pad"
	// Paint spreads the chosen key's mark over the pieces that a drag crosses.
	Paint Gesture = "paint"
	// Link steps the slot between two cells through the keys' marks.
	Link Gesture = "link"
	// Rectangle marks the top left cell with the bottom right cell plus one.
	Rectangle Gesture = "rectangle"
	// Rotate marks a piece with its clockwise quarter turns, plus [Pinned].
	Rotate Gesture = "rotate"
	// Line sends "trace FIRST LAST" for a straight run of cells.
	Line Gesture = "line"
	// Path sends "trace CELL CELL …" for cells in any order, each once.
	Path Gesture = "path"
)

// Pinned is added to a [Rotate] mark when the player locks the tile.
const Pinned Mark = 4

// Controls is how a puzzle is played.
type Controls struct {
	Gesture Gesture
	// Keys are the marks on offer, in the order of a cycle. Mark 0 comes first.
	Keys []Key
	// Notes says that the keys' marks can be pencilled in.
	Notes bool
}

// Key is one mark that a player can make.
type Key struct {
	Mark Mark
	// Press is what types it on a keyboard.
	Press string
	Label Message
	// Face is its look in cell 0, for a button and for a tap to show at once.
	Face []Shape
}

func (c Controls) allows(p Puzzle, entry Entry) bool {
	switch c.Gesture {
	case Line, Path:
		return false
	case Rotate:
		return entry.Mark < 2*Pinned
	case Rectangle:
		width, height := p.Size()
		last := int(entry.Mark) - 1
		return entry.Mark == 0 || last >= entry.Slot && last < width*height && last%width >= entry.Slot%width
	}
	return slices.ContainsFunc(c.Keys, func(key Key) bool { return key.Mark == entry.Mark })
}

// noteMask has a bit for each mark that can be pencilled in.
func (c Controls) noteMask() (mask uint64) {
	for _, key := range c.Keys {
		if c.Notes && key.Mark > 0 && key.Mark <= highestNote {
			mask |= 1 << key.Mark
		}
	}
	return mask
}
