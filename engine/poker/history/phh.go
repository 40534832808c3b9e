package history

import (
	"bytes"
	"cmp"
	"io"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var phhKey = regexp.MustCompile(`(?m)(^|[{,.])\s*["']?(variant|starting_stacks|blinds_or_straddles|actions)["']?\s*=`)

// IsPHH recognises PHH by the start of a file.
func IsPHH(head string) bool { return phhKey.MatchString(strings.ReplaceAll(head, noBreakSpace, " ")) }

// ReadPHH plays each hand of a .phh or .phhs file in UTF-8. A hand that breaks
// the rules, or records another result than they give, comes with an error
// that names its line, and reading goes on.
func ReadPHH(file io.Reader) iter.Seq2[Hand, error] {
	return func(yield func(Hand, error) bool) {
		var reader phhReader
		count := 0
		for p := range passages(file, new(phhSplitter).split) {
			docs, err := parseTOML(p)
			if err == nil && len(docs) == 0 && tableName(p.text) != "" {
				err = atLine(p.line, errMissing.With("field", "variant"))
			}
			if err != nil {
				count++
				if !yield(Hand{ID: cmp.Or(statedNumber(p.text), tableName(p.text), strconv.Itoa(count))}, err) {
					return
				}
				continue
			}
			for _, doc := range docs {
				count++
				if !yield(reader.read(p, doc, count)) {
					return
				}
			}
		}
	}
}

var (
	tableHeader = regexp.MustCompile(`^\s*\[\[?\s*([\w-]+|"[^"]*"|'[^']*')\s*\]\]?\s*(#.*)?(\n|$)`)
	inlineHand  = regexp.MustCompile(`^"?\d+"?\s*=\s*\{`)
	handNumber  = regexp.MustCompile(`(?m)^\s*hand\s*=\s*["']?([\w-]+)`)
)

func tableName(text string) string {
	if match := tableHeader.FindStringSubmatch(text); match != nil {
		return strings.Trim(match[1], `"'`)
	}
	return ""
}

// statedNumber finds a hand's number in text that cannot be parsed.
func statedNumber(text string) string {
	if match := handNumber.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// phhSplitter begins a hand at each table, and at a second variant, which is
// how single hands look when their files have been joined.
type phhSplitter struct {
	hasVariant, inString bool
}

func (s *phhSplitter) split(line []byte) int {
	line = bytes.TrimSpace(line)
	switch {
	// A numbered table ends even a string that was never closed.
	case isNumberedTable(line), !s.inString && bytes.HasSuffix(line, []byte("}")) && inlineHand.Match(line),
		!s.inString && bytes.HasPrefix(line, []byte("[")) && tableHeader.Match(line) && !bytes.HasPrefix(bytes.TrimLeft(line, "[ \"'"), []byte("_")):
		*s = phhSplitter{}
		return 0
	case !s.inString && (bytes.HasPrefix(line, []byte("#")) || bytes.HasSuffix(line, []byte("]"))):
	case (bytes.Count(line, []byte(`"""`))+bytes.Count(line, []byte("'''")))%2 == 1:
		s.inString = !s.inString
	case !s.inString && bytes.HasPrefix(line, []byte("variant =")):
		if s.hasVariant {
			return 0
		}
		s.hasVariant = true
	}
	return -1
}

func isNumberedTable(line []byte) bool {
	return len(line) > 2 && line[0] == '[' && line[len(line)-1] == ']' && len(bytes.TrimLeft(line[1:], "0123456789")) == 1
}

// describe copies what a hand says about itself.
func (d *document) describe(count int) Hand {
	h := Hand{
		ID: cmp.Or(d.text("hand"), d.name), Table: d.text("table"),
		Currency:   cmp.Or(d.text("currency"), currencyIn(d.text("currency_symbol"))),
		Tournament: d.find("level") != nil || d.text("_tournament") == "true",
		Names:      make([]string, len(d.list("starting_stacks"))),
	}
	if h.ID == "" {
		h.ID = strconv.Itoa(count)
	}
	copy(h.Names, d.list("players"))
	for i := range h.Names {
		h.Names[i] = h.name(i)
	}
	if seats := d.list("seats"); len(seats) == len(h.Names) {
		for _, seat := range seats {
			h.Seats = append(h.Seats, wholeNumber(seat)-1)
		}
	}
	h.SeatCount = wholeNumber(d.text("seat_count"))
	if year := wholeNumber(d.text("year")); year > 0 {
		clock, _ := time.Parse(time.TimeOnly, d.text("time"))
		month, day := max(1, wholeNumber(d.text("month"))), max(1, wholeNumber(d.text("day")))
		h.Time = time.Date(year, time.Month(month), day, clock.Hour(), clock.Minute(), clock.Second(), 0, time.UTC)
	}
	return h
}

// wholeNumber is 0 for text that is none.
func wholeNumber(text string) int {
	if text == "" {
		return 0
	}
	number, _ := strconv.ParseInt(text, 10, 32)
	return int(number)
}
