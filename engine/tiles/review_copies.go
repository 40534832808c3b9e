package tiles

import "parlor/engine"

// playsCompared is how many first plays show that two games are one.
const playsCompared = 3

// Opening returns a line that the log of the same game at a table would have, or "".
func (rules) Opening(file engine.Match) string {
	if plays := file.State().(*state).standingPlays(); len(plays) > 0 {
		return "play " + plays[0].Play.notation()
	}
	return ""
}

// CheckApart refuses a file that begins as a game in play does. Its review would advise a player of that game.
func (rules) CheckApart(file, live engine.Match) error {
	copied, played := file.State().(*state).standingPlays(), live.State().(*state).standingPlays()
	shared := min(len(copied), len(played), playsCompared)
	if shared == 0 || live.Over() {
		return nil
	}
	for i := range shared {
		if copied[i].Play.notation() != played[i].Play.notation() {
			return nil
		}
	}
	return errInPlay
}
