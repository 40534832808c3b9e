// Package textfile reads a text file as UTF-8 with "\n" for its line ends.
package textfile

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"unicode/utf8"
)

const chunkSize = 64 << 10

var (
	// A byte order mark is dropped anywhere, since joined files have several.
	byteOrderMark = []byte("\uFEFF")
	dosEndOfFile  = []byte("\x1a")
)

// NewReader reads UTF-8, UTF-16 with its byte order mark, and Windows-1252.
// Anything else ends with [ErrEncoding]. Its memory does not grow with the file.
func NewReader(file io.Reader) io.Reader {
	source := &decoder{file: bufio.NewReader(file)}
	chunks := bufio.NewScanner(source)
	chunks.Buffer(make([]byte, chunkSize), chunkSize)
	chunks.Split(wholeLines)
	return &reader{source: source, chunks: chunks}
}

type reader struct {
	source *decoder
	chunks *bufio.Scanner
	unread []byte
	err    error
}

func (r *reader) Read(p []byte) (int, error) {
	for len(r.unread) == 0 && r.err == nil {
		r.unread, r.err = r.next()
	}
	if len(r.unread) == 0 {
		return 0, r.err
	}
	n := copy(p, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

// next may return the lines above a fault along with it.
func (r *reader) next() (_ []byte, err error) {
	if !r.chunks.Scan() {
		return nil, cmp.Or(r.chunks.Err(), io.EOF)
	}
	text := r.chunks.Bytes()
	if r.chunks.Err() != nil {
		// The part of a line before an error would be blamed in its place.
		text = text[:bytes.LastIndexByte(text, '\n')+1]
	}
	if r.source.garbled(text) {
		sound := 0
		for line := range bytes.Lines(text) {
			if r.source.garbled(line) {
				break
			}
			sound += len(line)
		}
		text, err = text[:sound], ErrEncoding
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	return bytes.ReplaceAll(text, byteOrderMark, nil), err
}

// wholeLines cuts after the last "\n", or before the last character of a full chunk without one.
func wholeLines(data []byte, atEOF bool) (advance int, chunk []byte, err error) {
	end := bytes.LastIndexByte(data, '\n') + 1
	switch {
	case atEOF && len(data) > 0:
		return len(data), bytes.TrimSuffix(data, dosEndOfFile), nil
	case end == 0 && len(data) == chunkSize:
		for end = len(data) - 1; end > len(data)-utf8.UTFMax && !utf8.RuneStart(data[end]); {
			end--
		}
	case end == 0:
		return 0, nil, nil
	}
	return end, data[:end], nil
}
