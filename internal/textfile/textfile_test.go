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

const (
	latin    = "Seat 1: César “Müller” (€5)\n\nSeat 2: João, Größe, créée, „Gruß“, «\u00a0voilà\u00a0», Þórður\n"
	cyrillic = "#player1 Пётр\n>a: 8H ПЁС +12 12\n>b: 9H СЛОВО\n"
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
	for name, c := range map[string]struct {
		encoding encoding.Encoding
		text     string
	}{
		"UTF-8":         {unicode.UTF8, latin + cyrillic + "🎲"},
		"UTF-8, marked": {unicode.UTF8BOM, latin},
		"UTF-16LE":      {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), cyrillic + "🎲"},
		"UTF-16BE":      {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), cyrillic},
		"Windows-1252":  {charmap.Windows1252, latin},
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			for _, copies := range []int{1, 4000} {
				want := strings.Repeat(c.text, copies)
				if got := clean(t, iotest.HalfReader(saved(t, c.encoding, strings.ReplaceAll(want, "\n", lineEnd)))); got != want {
					t.Errorf("%s with %q, %d times: got %.200q", name, lineEnd, copies, got)
				}
			}
		}
	}
}

func TestTheFirstLetterBeyondASCIIMayComeLate(t *testing.T) {
	for _, saving := range []encoding.Encoding{unicode.UTF8, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		for _, before := range []int{1023, 1024, 4095, 4096, 1<<16 - 1, 1 << 20} {
			want := strings.Repeat("abcdefg\n", before)[:before] + "é" + latin
			if got := clean(t, saved(t, saving, want)); got != want {
				t.Errorf("%v after %d bytes: %q", saving, before, got[before:])
			}
		}
	}
}

func saved(t *testing.T, saving encoding.Encoding, text string) io.Reader {
	t.Helper()
	file, err := saving.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReader(file)
}

func TestOtherEncodingsAreRefusedAndNotGarbled(t *testing.T) {
	for _, start := range []string{"", strings.Repeat("a line\n", 20_000)} {
		for name, file := range map[string]io.Reader{
			"UTF-16LE unmarked":        saved(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), start+cyrillic),
			"UTF-16BE unmarked":        saved(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), start+latin),
			"UTF-32LE":                 saved(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), start+latin),
			"UTF-32BE":                 saved(t, utf32.UTF32(utf32.BigEndian, utf32.UseBOM), start+latin),
			"Windows-1251":             saved(t, charmap.Windows1251, start+"Seat 1: Пётр\n"),
			"KOI8-R":                   saved(t, charmap.KOI8R, start+cyrillic),
			"Greek":                    saved(t, charmap.Windows1253, start+"Γιώργος"),
			"UTF-8, then Windows-1252": strings.NewReader("Zoë\n" + start + "Zo\xeb\n"),
			"Windows-1252, then UTF-8": strings.NewReader("Zo\xeb\n" + start + "Zoë\n"),
			"UTF-8, cut short":         strings.NewReader("Zoë\n" + start + "Zo\xc3"),
		} {
			text, err := io.ReadAll(textfile.NewReader(file))
			if !errors.Is(err, textfile.ErrEncoding) || strings.ContainsAny(string(text), "\x00ÃÏ\ufffd") {
				t.Errorf("%s after %d bytes: %v, with %q", name, len(start), err, text[max(0, len(text)-40):])
			}
		}
	}
}

func TestTheLinesAboveABadByteAreRead(t *testing.T) {
	for _, lines := range []int{0, 40_000} {
		want := "Zoë\n" + strings.Repeat("a\n", lines)
		if text, err := io.ReadAll(textfile.NewReader(strings.NewReader(want + "Zo\xeb\na\n"))); !errors.Is(err, textfile.ErrEncoding) || string(text) != want {
			t.Errorf("%d lines: %d bytes and %v", lines, len(text), err)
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
		"":                   "",
		"\ufeffa\n\ufeffb\n": "a\nb\n",
		"Zoë":                "Zoë",
		"Zo\xeb":             "Zoë",
		"Zo\ufffd\x00\n":     "Zo\ufffd\x00\n",
		"Zo\xeb\r\n\x1a":     "Zoë\n",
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

// FuzzReader holds that whatever comes in, and in whatever pieces, one clean text or a refusal comes out.
func FuzzReader(f *testing.F) {
	for _, seed := range []string{"\uFEFFa\r\nb\r", "\xff\xfea\x00\n\x00", "\x00\x00\xfe\xff\x00\x00\x00a", "caf\xe9\n\xea\xee\xf2\x1a"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		text, err := io.ReadAll(textfile.NewReader(bytes.NewReader(file)))
		if errors.Is(err, textfile.ErrEncoding) {
			return
		}
		if !utf8.Valid(text) || bytes.Contains(text, []byte("\r")) || string(text) != clean(t, iotest.OneByteReader(bytes.NewReader(file))) {
			t.Fatalf("read as %q", text)
		}
	})
}
