package cli

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"parlor/engine/puzzle"
	"parlor/internal/textfile"
)

var errNoPuzzles = errors.New("the file holds no puzzle")

// eachPuzzleText hands on each line that is neither blank nor a "#" comment,
// or the whole text if it is a single puzzle's file.
func eachPuzzleText(kind *puzzle.Kind, file io.Reader, use func(line int, text string) error) error {
	// One byte past the limit is enough to have a text refused.
	reader := bufio.NewReaderSize(textfile.NewReader(file), puzzle.MaxText+1)
	if kind.HasFiles() {
		head, err := reader.Peek(reader.Size())
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if kind.IsFile(string(head)) {
			return use(1, string(head))
		}
	}
	outcome := errNoPuzzles
	for number := 1; ; number++ {
		line, err := reader.ReadSlice('\n')
		text := string(line)
		if trimmed := strings.TrimSpace(text); trimmed != "" && trimmed[0] != '#' {
			if outcome = use(number, text); outcome != nil {
				return outcome
			}
		}
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = reader.ReadSlice('\n')
		}
		if errors.Is(err, io.EOF) {
			return outcome
		} else if err != nil {
			return err
		}
	}
}

// flushingReader sends the answers so far before it waits for more input.
type flushingReader struct {
	input io.Reader
	out   *bufio.Writer
}

func (r flushingReader) Read(into []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.input.Read(into)
}
