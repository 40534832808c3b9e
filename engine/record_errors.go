package engine

import "fmt"

// What can be wrong with a line of a record. Each continues "line 3: ".
var (
	errRecordQuote    = NewError(Malformed, "record-quote", "the quoted text is damaged")
	errRecordLongLine = NewError(Malformed, "file-long-line", "it is longer than {max} MB")
	errRecordAfterEnd = NewError(Malformed, "record-after-end", `only another record may follow "end"`)
	errRecordHeader   = NewError(Malformed, "record-header", `a record begins with "parlor record 1"`)
	errRecordVersion  = NewError(Malformed, "record-version", "the record has version {found}, and this Parlor reads version {version}; a newer Parlor may open it")
	errRecordRound    = NewError(Malformed, "record-round", "{found} is not a round's number")
	errRecordNoSeat   = NewError(Malformed, "record-no-seat", "the game has no seat {found}")
	errRecordNoGame   = NewError(Malformed, "record-no-game", "the record names no game")
	errRecordSetup    = NewError(Malformed, "record-setup", "the set-up above is refused: {cause}")
	errRecordTime     = NewError(Malformed, "record-time", "a move begins with a time such as 1m5s, not {found}")
	errRecordSeat     = NewError(Malformed, "record-seat", "{found} is not a seat")
	errRecordNotOver  = NewError(Malformed, "record-not-over", "the file records final scores, but by the rules the game is not over")
	errRecordScores   = NewError(Malformed, "record-scores", "the file records the scores {recorded}, but the rules give {computed}")
	errRecordCut      = NewError(Malformed, "record-cut-short", `the record is cut short: "end" is missing`)
	errRecordLine     = NewError(Malformed, "file-line", "line {line}: {cause}")
)

func excerpt(text string) string { return fmt.Sprintf("%.20q", text) }
