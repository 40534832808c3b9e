package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"

	"parlor/engine"
)

// ErrEncoding refuses a file that cannot be decoded.
var ErrEncoding = engine.NewError(engine.Malformed, "file-encoding", "Parlor cannot read this file as text. Save it as UTF-8, or unpack it first if it is an archive.")

// sampleSize is as much as the library looks at.
const sampleSize = 1024

// Encoding asks the library about the rest of the line from a text's first byte
// beyond ASCII, since every encoding that it names agrees on what comes before.
func Encoding(text []byte) (_ encoding.Encoding, name string) {
	text, _, _ = bytes.Cut(text[asciiLength(text):], []byte("\n"))
	// The library ignores a sample's last character, which may be cut short.
	_, name, _ = charset.DetermineEncoding(slices.Concat(text[:min(len(text), sampleSize)], []byte{'\n'}), "")
	return charset.Lookup(name)
}

func asciiLength(text []byte) int {
	for i, b := range text {
		if b >= utf8.RuneSelf {
			return i
		}
	}
	return len(text)
}

// decoder passes ASCII through, and decodes from the first other byte on.
type decoder struct {
	file    *bufio.Reader
	decoded io.Reader
	name    string
}

func (d *decoder) Read(p []byte) (int, error) {
	if d.decoded == nil {
		if _, err := d.file.Peek(1); err != nil {
			return 0, err
		}
		head, _ := d.file.Peek(min(len(p), d.file.Buffered()))
		if n := asciiLength(head); n > 0 {
			return d.file.Read(p[:n])
		}
		head, err := d.file.Peek(sampleSize)
		if err != nil && !errors.Is(err, io.EOF) {
			return 0, err
		}
		found, name := Encoding(head)
		var decode transform.Transformer = found.NewDecoder()
		if name == "utf-8" {
			decode = encoding.UTF8Validator // Its decoder would hide bad bytes.
		}
		d.decoded, d.name = transform.NewReader(d.file, decode), name
	}
	n, err := d.decoded.Read(p)
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		err = ErrEncoding
	}
	return n, err
}

var (
	// wide is a character between two zero bytes: UTF-32, or UTF-16 without its mark.
	wide = regexp.MustCompile(`\x00[^\x00\r\n]\x00`)
	// notWestern is what another alphabet or UTF-8 becomes in Windows-1252: three
	// accented letters in a row, a pair such as "Ã©", or an unassigned byte.
	notWestern = regexp.MustCompile(`[À-ÿ¨¸]{3}|[ÂÃÐÑ][\x{a1}-¿]|â[€‚]|\x{FFFD}`)
)

// garbled reports whether decoded text was in an encoding that the library does not know.
func (d *decoder) garbled(text []byte) bool {
	if d.name == "windows-1252" {
		for line := range bytes.Lines(text) {
			if notWestern.Match(line[asciiLength(line):]) {
				return true
			}
		}
	}
	return wide.Match(text)
}
