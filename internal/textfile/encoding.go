package textfile

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// narrow turns UTF-16 and UTF-32 into UTF-8, and leaves anything else as it is.
func narrow(file *bufio.Reader) io.Reader {
	head, err := file.Peek(512)
	var text io.Reader = file
	if err != nil {
		// Peek hands an error out only once.
		text = io.MultiReader(bytes.NewReader(head), failing{err})
	}
	if wide := wideEncoding(head); wide != nil {
		return wide.NewDecoder().Reader(text)
	}
	return text
}

type failing struct{ err error }

func (f failing) Read([]byte) (int, error) { return 0, f.err }

// wideEncoding goes by the byte order mark, or else by where the zero bytes lie.
func wideEncoding(head []byte) encoding.Encoding {
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	marked := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	zerosAt := func(parity int) bool { return zeros[parity] > len(head)/8 && zeros[1-parity] <= zeros[parity]/16 }
	switch {
	case marked("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case marked("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case marked("\xff\xfe"), !marked("\xfe\xff") && zerosAt(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case marked("\xfe\xff"), zerosAt(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// guessCodePage tells the two apart by their letters beyond ASCII: Cyrillic
// ones come in runs, and accented Latin ones singly or in pairs.
func guessCodePage(text []byte) *charmap.Charmap {
	const firstLetter = 0xC0
	letters, inRuns := 0, 0
	for line := range bytes.Lines(text) {
		if utf8.Valid(line) {
			continue
		}
		run := 0
		for _, b := range line {
			if b < firstLetter {
				run = 0
				continue
			}
			letters++
			if run++; run >= 3 {
				inRuns++
			}
		}
	}
	if inRuns*4 > letters {
		return charmap.Windows1251
	}
	return charmap.Windows1252
}
