package history

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
)

// The limits on one hand bound the memory and the time that reading takes.
const (
	largestHand = 1 << 20
	// mostItems counts lines of PokerStars text, or TOML's keys, values and levels of nesting.
	mostItems = 10_000
)

// noBreakSpace stands for spaces in text that was copied from a web page.
const noBreakSpace = "\u00a0"

// passage is the text of one hand.
type passage struct {
	text string
	// line is the number of its first line.
	line int
	// err is why the text is not whole.
	err error
}

// A splitter says where in a line a new hand begins, or -1.
type splitter func(line []byte) int

// passages cuts a file into hands. The first passage is whatever precedes the first cut.
func passages(file io.Reader, split splitter) iter.Seq[passage] {
	return func(yield func(passage) bool) {
		reader := bufio.NewReaderSize(file, 64<<10)
		var text []byte
		first, number, whole := 1, 1, true
		flush := func(err error) bool {
			if err == nil && len(text) > largestHand {
				err = atLine(first, errTooLong.With("most", largestHand>>20))
			}
			done := passage{text: string(text), line: first, err: err}
			text, first = text[:0], number
			return done.text == "" && err == nil || yield(done)
		}
		for {
			line, err := reader.ReadSlice('\n')
			if bytes.Contains(line, []byte(noBreakSpace)) {
				line = bytes.ReplaceAll(line, []byte(noBreakSpace), []byte(" "))
			}
			if whole {
				line = bytes.TrimPrefix(line, []byte("\uFEFF"))
				if at := split(line); at >= 0 {
					if text, line = append(text, line[:at]...), line[at:]; !flush(nil) {
						return
					}
				}
			}
			if len(text) <= largestHand {
				text = append(text, line...)
			}
			switch whole = err == nil; {
			case whole:
				number++
			case errors.Is(err, io.EOF):
				flush(nil)
				return
			case !errors.Is(err, bufio.ErrBufferFull):
				flush(err)
				return
			}
		}
	}
}
