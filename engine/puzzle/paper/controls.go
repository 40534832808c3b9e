package paper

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
