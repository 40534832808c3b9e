// Package textfile reads a text file as people really save it, whatever its
// encoding and line ends, as clean UTF-8 with "\n".
package textfile

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const (
	chunkSize = 64 << 10
	// byteOrderMark is dropped anywhere, since joined files have several.
	byteOrderMark = "\uFEFF"
	dosEndOfFile  = "\x1a"
)

// NewReader decodes UTF-8, UTF-16 and UTF-32. A line that is none of these is
// read as Windows-1252, which covers Latin-1, or as Windows-1251 if the text
// looks Cyrillic. Its memory does not grow with the file.
func NewReader(file io.Reader) io.Reader { return &reader{file: file} }

type reader struct {
	file io.Reader
	// raw is read but not yet cleaned, and clean not yet handed out.
	raw, clean, scratch []byte
	codePage            *charmap.Charmap
	afterCR             bool
	err                 error
}

func (r *reader) Read(p []byte) (int, error) {
	for len(r.clean) == 0 {
		if r.err != nil {
			return 0, r.err
		}
		r.fill()
	}
	n := copy(p, r.clean)
	r.clean = r.clean[n:]
	return n, nil
}

func (r *reader) fill() {
	if r.raw == nil {
		r.file, r.raw = narrow(bufio.NewReader(r.file)), make([]byte, 0, chunkSize)
	}
	for len(r.raw) < chunkSize && r.err == nil {
		var n int
		n, r.err = r.file.Read(r.raw[len(r.raw):chunkSize])
		r.raw = r.raw[:len(r.raw)+n]
	}
	chunk := r.raw
	if r.err == nil {
		chunk = wholeLines(chunk)
	} else {
		chunk = bytes.TrimSuffix(chunk, []byte(dosEndOfFile))
	}
	r.scratch = r.appendLineEnds(r.scratch[:0], chunk)
	r.raw = r.raw[:copy(r.raw, r.raw[len(chunk):])]

	r.clean = r.scratch
	if !utf8.Valid(r.clean) {
		r.clean = r.decodeLegacy(r.clean)
	}
	if bytes.Contains(r.clean, []byte(byteOrderMark)) {
		r.clean = bytes.ReplaceAll(r.clean, []byte(byteOrderMark), nil)
	}
}

// wholeLines cuts a chunk after its last line, or else before its last character.
func wholeLines(chunk []byte) []byte {
	if end := bytes.LastIndexAny(chunk, "\r\n"); end >= 0 {
		return chunk[:end+1]
	}
	for end := len(chunk) - 1; end >= len(chunk)-utf8.UTFMax; end-- {
		if utf8.RuneStart(chunk[end]) {
			return chunk[:end]
		}
	}
	return chunk
}

func (r *reader) appendLineEnds(clean, chunk []byte) []byte {
	for len(chunk) > 0 {
		if r.afterCR && chunk[0] == '\n' {
			chunk = chunk[1:]
		}
		var line []byte
		line, chunk, r.afterCR = bytes.Cut(chunk, []byte{'\r'})
		if clean = append(clean, line...); r.afterCR {
			clean = append(clean, '\n')
		}
	}
	return clean
}

func (r *reader) decodeLegacy(text []byte) []byte {
	if r.codePage == nil {
		r.codePage = guessCodePage(text)
	}
	decoded := make([]byte, 0, len(text)+len(text)/4)
	for line := range bytes.Lines(text) {
		if utf8.Valid(line) {
			decoded = append(decoded, line...)
			continue
		}
		for _, b := range bytes.TrimPrefix(line, []byte(byteOrderMark)) {
			decoded = utf8.AppendRune(decoded, r.codePage.DecodeByte(b))
		}
	}
	return decoded
}
