package tiles

import "parlor/engine"

// View is the game as one seat, or a spectator, may know it.
//
// Tiles are spelled as in GCG: a capital is a letter tile, "?" a blank on a
// rack, and a small letter a blank that stands for that letter. A view shares its
// slices and maps with the match, so they must not be changed.
type View struct {
	// Seat is the viewer's, or [engine.Spectator].
	Seat engine.Seat `json:"seat"`
	// Language is "en" or "ru".
	Language string `json:"language"`
	// List names the uploaded word list that the game was set up with, if any. ListGone
	// is set if this server lacks it; the built-in list then judges words.
	List     string `json:"list,omitempty"`
	ListGone bool   `json:"listGone,omitempty"`
	list     *ownList
	// Challenge is "void", "single" or "double".
	Challenge string `json:"challenge"`
	// Board has 15 rows of 15 letters, with "." for an empty square.
	Board []string `json:"board"`
	// Rack is the viewer's own, sorted.
	Rack string `json:"rack"`
	// Bag counts the tiles that are left to draw.
	Bag int `json:"bag"`
	// Unseen holds the bag and the other racks together, sorted.
	Unseen string `json:"unseen"`
	// Players has an entry for each seat.
	Players []PlayerView `json:"players"`
	// Turn is the seat that is awaited, or -1 once the game is over.
	Turn engine.Seat `json:"turn"`
	// PlayedOut is set while a last play waits for "accept" or a challenge.
	PlayedOut bool `json:"playedOut"`
	// Challengeable is the number of the event that the viewer may challenge
	// with "challenge N", or 0.
	Challengeable int `json:"challengeable"`
	// PlayedUnder is HouseWords as they stood when that play was made. A challenge goes by them.
	PlayedUnder map[string]bool `json:"playedUnder,omitempty"`
	// Scoreless counts the successive turns without points; [MostScoreless] end the game.
	Scoreless int `json:"scoreless"`
	// History is the score sheet, oldest first.
	History []Event `json:"history"`
	// Hint is the play that the viewer was offered in this turn.
	Hint *Play `json:"hint,omitempty"`
	// Lookup says whether words may be looked up now.
	Lookup bool `json:"lookup"`
	// Disputes are complaints about the word list that await the host.
	Disputes []Dispute `json:"disputes,omitempty"`
	// Rulings are the latest in this game, oldest first.
	Rulings []Ruling `json:"rulings,omitempty"`
	// HouseWords are the host's rulings: true adds a word, false removes it.
	HouseWords map[string]bool `json:"houseWords,omitempty"`
	Over       bool            `json:"over"`
}

// PlayerView is what everyone knows of a seat.
type PlayerView struct {
	Score int `json:"score"`
	// RackSize counts the tiles that the seat holds.
	RackSize  int `json:"rackSize"`
	HintsLeft int `json:"hintsLeft"`
	// Resigned is also set for a seat that forfeited on time.
	Resigned bool `json:"resigned,omitempty"`
	// Clock is set in a game with a tournament clock.
	Clock *Clock `json:"clock,omitempty"`
}

// Clock is one seat's tournament clock.
type Clock struct {
	// LeftMillis is the time that remained when the clock last stopped or started.
	// It is negative in overtime.
	LeftMillis int64 `json:"leftMillis"`
	// Running is set on the seat's turn; the clock then shows zero at the table time ZeroAtMillis.
	Running      bool  `json:"running"`
	ZeroAtMillis int64 `json:"zeroAtMillis,omitempty"`
}

// EventKind says what happened in an [Event].
type EventKind string

// The kinds of event.
const (
	Played         EventKind = "play"
	Exchanged      EventKind = "exchange"
	Passed         EventKind = "pass"
	TimedOut       EventKind = "timeout"   // a turn's clock ran out, which passes
	Withdrawn      EventKind = "withdrawn" // the seat's play was challenged off
	Upheld         EventKind = "upheld"    // the seat's play survived a challenge
	LostTurn       EventKind = "lost-turn" // the seat challenged wrongly, in double
	Resigned       EventKind = "resign"
	Forfeited      EventKind = "forfeit"     // ten minutes of overtime
	RackGained     EventKind = "rack-gained" // the seat played out, and gains the leftover tiles
	RackLost       EventKind = "rack-lost"   // the seat loses what its own leftover tiles are worth
	OvertimeScored EventKind = "overtime"    // the penalty for overtime, at the end
)

// Event is one row of the score sheet.
type Event struct {
	// Number counts from 1.
	Number int         `json:"number"`
	Seat   engine.Seat `json:"seat"`
	Kind   EventKind   `json:"kind"`
	// Play is set for Played, Withdrawn and Upheld.
	Play *Play `json:"play,omitempty"`
	// Count is how many tiles were exchanged.
	Count int `json:"count,omitempty"`
	// Leftover holds the tiles of RackGained and RackLost.
	Leftover string `json:"leftover,omitempty"`
	// Points is what the event adds to the seat's score, and Total that score after it.
	Points int `json:"points"`
	Total  int `json:"total"`
	// StandIn marks a turn that a bot took for the seat's person.
	StandIn bool `json:"standIn,omitempty"`
}

// Play is a set of tiles laid in one line, and what it makes.
type Play struct {
	// Position is as in GCG: "8D" runs across, "D8" down.
	Position string      `json:"position"`
	Tiles    []Placement `json:"tiles"`
	// Words has the main word first.
	Words []Word `json:"words"`
	// Score adds up the words, and the 50 for a Bingo: a play of seven tiles.
	Score int  `json:"score"`
	Bingo bool `json:"bingo,omitempty"`
}

// Placement is one new tile. Rows and columns count from 0.
type Placement struct {
	Row    int    `json:"row"`
	Column int    `json:"column"`
	Tile   string `json:"tile"`
}

// Word is one run of letters that a play makes.
type Word struct {
	Text  string `json:"text"`
	Score int    `json:"score"`
	// Invalid is set in a preview of the void mode, and in a withdrawn play,
	// on a word that is not in the list.
	Invalid bool `json:"invalid,omitempty"`
}

// Dispute is a complaint about the word list.
type Dispute struct {
	Seat engine.Seat `json:"seat"`
	Word string      `json:"word"`
	// Allow is what the seat asks for: true to add the word, false to remove it.
	Allow bool `json:"allow"`
}

// Ruling is what the host said of a word, or how else a dispute ended.
type Ruling struct {
	Word string `json:"word"`
	// Outcome is "allow", "forbid" or "dismiss", or "lapse" if the game ended first.
	Outcome string `json:"outcome"`
	// After counts the events that came before it. It is no event itself, since logs name those by number.
	After int `json:"after"`
}

// Preview is what a draft, such as "H8=C I8=? J8=t", would do. [engine.Game.Preview] returns it.
type Preview struct {
	// Play is nil while the draft is empty, or is not a play.
	Play *Play `json:"play,omitempty"`
	// Problem says why the draft cannot be played as it lies.
	Problem *engine.Error `json:"problem,omitempty"`
}

// Verdict is what [engine.Game.Ask] says of a word.
type Verdict struct {
	Word  string `json:"word"`
	Valid bool   `json:"valid"`
	// House is set when the host ruled so.
	House bool `json:"house,omitempty"`
}
