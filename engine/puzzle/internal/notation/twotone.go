package notation

import "parlor/engine/puzzle/paper"

// longestSkip is what "z" skips without placing anything.
const longestSkip = 25

// TwoTone reads givens of two kinds: a letter skips 0 to 24 cells and places
// the lower or the upper mark, by its case. The last may land one past the board.
func TwoTone(body string, cells int, lower, upper paper.Mark) (paper.Board, error) {
	board, at := make(paper.Board, cells), 0
	for i := range len(body) {
		skip, mark := int(body[i])-'a', lower
		if body[i] < 'a' {
			skip, mark = int(body[i])-'A', upper
		}
		if skip < 0 || skip > longestSkip {
			return nil, Unexpected(body[i:])
		}
		if at += skip; skip < longestSkip {
			if at < cells {
				board[at].Mark = mark
			}
			at++
		}
	}
	if at != cells && at != cells+1 {
		return nil, Miscount(max(0, at-1), cells)
	}
	return board, nil
}

// InTwoTones writes what [TwoTone] reads.
func InTwoTones(board paper.Board, upper paper.Mark) string {
	var text []byte
	skip := 0
	for at := range len(board) + 1 {
		if at < len(board) && board[at].Mark == 0 {
			skip++
			continue
		}
		first := byte('a')
		if at < len(board) && board[at].Mark == upper {
			first = 'A'
		}
		for ; skip >= longestSkip; skip -= longestSkip {
			text = append(text, first+longestSkip)
		}
		text, skip = append(text, first+byte(skip)), 0
	}
	return string(text)
}
