package puzzle

import (
	"slices"

	"parlor/engine/puzzle/paper"
)

// edit is what one move changed, on a stack of earlier edits. Each seat has
// its own stack, so that on a shared board nobody undoes a friend's work.
type edit struct {
	changes []change
	below   *edit
}

type change struct {
	slot          int
	before, after paper.Slot
}

func differences(before, after paper.Board) []change {
	var changes []change
	for slot := range before {
		if before[slot] != after[slot] {
			changes = append(changes, change{slot, before[slot], after[slot]})
		}
	}
	return changes
}

// revert takes the top edit off one stack, and puts its opposite on another.
// A slot that someone else has marked since is left alone.
func revert(board paper.Board, from, to **edit) paper.Board {
	reverted := slices.Clone(board)
	for _, c := range (*from).changes {
		if board[c.slot].Mark == c.after.Mark {
			reverted[c.slot] = c.before
		}
	}
	*from, *to = (*from).below, &edit{differences(board, reverted), *to}
	return reverted
}
