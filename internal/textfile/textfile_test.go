package textfile_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"parlor/internal/textfile"
)

func clean(t *testing.T, file io.Reader) string {
	t.Helper()
	text, err := io.ReadAll(textfile.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	const latin, cyrillic = "Seat 1: César “Müller” (€5)\n\nSeat 2: João\n", "#player1 Пётр\n>a: 8H ПЁС +12 12\n>b: 9H СЛОВО\n"
	for name, c := range map[string]struct {
		encoding encoding.Encoding
		text     string
	}{
		"UTF-8":             {unicode.UTF8, latin + cyrillic + "🎲"},
		"UTF-8, marked":     {unicode.UTF8BOM, latin},
		"UTF-16LE":          {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), cyrillic + "🎲"},
		"UTF-16BE":          {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), cyrillic},
		"UTF-16LE unmarked": {unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), cyrillic},
		"UTF-16BE unmarked": {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), latin},
		"UTF-32LE":          {utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), latin},
		"UTF-32BE":          {utf32.UTF32(utf32.BigEndian, utf32.UseBOM), latin},
		"Windows-1252":      {charmap.Windows1252, latin},
		"Windows-1251":      {charmap.Windows1251, cyrillic},
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			for _, copies := range []int{1, 4000} {
				want := strings.Repeat(c.text, copies)
				saved, err := c.encoding.NewEncoder().String(strings.ReplaceAll(want, "\n", lineEnd))
				if err != nil {
					t.Fatal(err)
				}
				if got := clean(t, iotest.HalfReader(strings.NewReader(saved))); got != want {
					t.Errorf("%s with %q, %d times: got %.200q", name, lineEnd, copies, got)
				}
			}
		}
	}
}

func TestNothingIsSplitBetweenChunks(t *testing.T) {
	for padding := 1<<16 - 12; padding <= 1<<16; padding++ {
		start := strings.Repeat("a", padding)
		if got := clean(t, strings.NewReader(start+"🎲я\r\n\r\nz")); got != start+"🎲я\n\nz" {
			t.Errorf("after %d bytes: %q", padding, got[padding:])
		}
	}
}

func TestOddments(t *testing.T) {
	for saved, want := range map[string]string{
		"":                     "",
		"\ufeffa\n\ufeffb\n":   "a\nb\n",
		"Zoë\nZo\xeb\nZoë\n":   "Zoë\nZoë\nZoë\n",
		"\ufeffZo\xeb\r\n\x1a": "Zoë\n",
	} {
		if got := clean(t, strings.NewReader(saved)); got != want {
			t.Errorf("%q: got %q, want %q", saved, got, want)
		}
	}
}

func TestAReadErrorIsNotTakenForTheEnd(t *testing.T) {
	for _, size := range []int{10, 100_000} {
		_, err := io.ReadAll(textfile.NewReader(iotest.TimeoutReader(strings.NewReader(strings.Repeat("a\n", size)))))
		if !errors.Is(err, iotest.ErrTimeout) {
			t.Errorf("%d lines: got %v", size, err)
		}
	}
}

func BenchmarkCRLF(b *testing.B) {
	file := bytes.Repeat([]byte("Seat 1: César (€5.20 in chips)\r\n"), 1<<16)
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		if _, err := io.Copy(io.Discard, textfile.NewReader(bytes.NewReader(file))); err != nil {
			b.Fatal(err)
		}
	}
}

// FuzzReader holds that whatever comes in, and in whatever pieces, one clean text comes out.
func FuzzReader(f *testing.F) {
	for _, seed := range []string{"\uFEFFa\r\nb\r", "\xff\xfea\x00\n\x00", "\x00\x00\xfe\xff\x00\x00\x00a", "caf\xe9\n\xea\xee\xf2\x1a"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		text := clean(t, bytes.NewReader(file))
		if !utf8.ValidString(text) || strings.Contains(text, "\r") || text != clean(t, iotest.OneByteReader(bytes.NewReader(file))) {
			t.Fatalf("read as %q", text)
		}
	})
}
