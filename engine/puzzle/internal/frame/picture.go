package frame

import (
	"fmt"

	"parlor/engine/puzzle/paper"
)

// Say returns a message, with details given as pairs of name and value.
func Say(key string, details ...any) paper.Message {
	message := paper.Message{Key: key}
	for _, detail := range details {
		message.Details = append(message.Details, fmt.Sprint(detail))
	}
	return message
}

// Show draws a board, with each piece's state filled in.
func Show(p Puzzle, board paper.Board) paper.Picture {
	picture, start := p.Draw(board), p.Start()
	for i := range picture.Pieces {
		if piece := &picture.Pieces[i]; piece.Slot >= 0 {
			piece.Mark, piece.Notes = board[piece.Slot].Mark, board[piece.Slot].Notes
			piece.Locked = start[piece.Slot].Mark != 0
		}
	}
	return picture
}
