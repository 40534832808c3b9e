package tiles

import (
	"fmt"

	"parlor/engine"
)

// What can be wrong with a line of a GCG file. Each continues "line 3: ".
var (
	errGCGLine       = engine.NewError(engine.Malformed, "file-line", "line {line}: {cause}")
	errGCGLongLine   = engine.NewError(engine.Malformed, "file-long-line", "it is longer than {max} MB")
	errGCGNoMark     = engine.NewError(engine.Malformed, "gcg-no-mark", `an event begins with ">"`)
	errGCGNoNickname = engine.NewError(engine.Malformed, "gcg-no-nickname", `an event begins with ">nickname:"`)
	errGCGSeat       = engine.NewError(engine.Malformed, "gcg-seat", "a game has at most four players, numbered from 1")
	errGCGNamesake   = engine.NewError(engine.Malformed, "gcg-namesake", "two players have the nickname {found}")
	errGCGStranger   = engine.NewError(engine.Malformed, "gcg-stranger", "{found} is not one of the players")
	errGCGEvent      = engine.NewError(engine.Malformed, "gcg-event", "an event needs a move, its score and the running total")
	errGCGPoints     = engine.NewError(engine.Malformed, "gcg-points", "{found} is not a score")
	errGCGTotal      = engine.NewError(engine.Malformed, "gcg-total", "{found} is not a running total")
	errGCGBracket    = engine.NewError(engine.Malformed, "gcg-bracket", "{found} lacks its closing bracket")
	errGCGLetter     = engine.NewError(engine.Malformed, "gcg-letter", "{cause} (this game has the letter {letter}; Parlor knows English and Russian tiles only)")
	errGCGTiles      = engine.NewError(engine.Malformed, "gcg-tiles", "{cause} (this game has {found} tiles; Parlor knows English and Russian ones only)")
	errGCGBoard      = engine.NewError(engine.Malformed, "gcg-board", "{cause} (this game has the board {found}; Parlor knows the standard one only)")
	errGCGScore      = engine.NewError(engine.Malformed, "gcg-score", "the file scores {recorded} for {move}, but the rules give {computed}")
	errGCGSum        = engine.NewError(engine.Malformed, "gcg-sum", "the file gives a total of {recorded}, but the scores add up to {computed}")
	errGCGEnded      = engine.NewError(engine.Malformed, "gcg-ended", "the game has already ended")
)

// What a wrong score was for. They are refusals so that pages translate them.
var (
	gcgWithdrawal = engine.NewError(engine.Malformed, "gcg-withdrawal", "withdrawing {word}")
	gcgExchange   = engine.NewError(engine.Malformed, "gcg-exchange", "an exchange")
	gcgLeftover   = engine.NewError(engine.Malformed, "gcg-leftover", "the leftover tiles {tiles}")
	gcgOther      = engine.NewError(engine.Malformed, "gcg-other", "this line")
)

func excerpt(text string) string { return fmt.Sprintf("%.40q", text) }
