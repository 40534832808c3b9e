package tiles

import "parlor/engine"

// playsCompared is how many first plays show that two games are one.
const playsCompared = 3

// Traces lists lines of which the log of the same game at a table would have one.
// The board is alike across its diagonal, so they come both ways.
func (rules) Traces(file engine.Match) (lines []string) {
	for _, event := range file.State().(*state).standingPlays() {
		lines = append(lines, "play "+event.Play.notation(), "play "+event.Play.mirroredNotation())
	}
	return lines
}

// CheckApart refuses a file that begins as a game in play does, or has most of its
// tiles in the same squares. Its review would advise a player of that game.
func (rules) CheckApart(file, live engine.Match) error {
	copied, played := file.State().(*state), live.State().(*state)
	if !live.Over() && (copied.beginsLike(played) || copied.board.resembles(&played.board)) {
		return errInPlay
	}
	return nil
}

func (s *state) beginsLike(other *state) bool {
	own, others := s.standingPlays(), other.standingPlays()
	shared := min(len(own), len(others), playsCompared)
	for i := range shared {
		if own[i].Play.notation() != others[i].Play.notation() {
			return false
		}
	}
	return shared > 0
}

// resembles reports whether two thirds of the other's tiles lie on this board too, as they are or mirrored.
func (b *board) resembles(other *board) bool {
	var all, same, mirrored int
	for row := range other {
		for column, t := range other[row] {
			if t == noTile {
				continue
			}
			if all++; t == b[row][column] {
				same++
			}
			if t == b[column][row] {
				mirrored++
			}
		}
	}
	return all > 0 && 3*max(same, mirrored) >= 2*all
}
