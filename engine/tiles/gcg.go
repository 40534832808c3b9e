package tiles

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"parlor/engine"
)

const (
	longestGCGLine = 1 << 20
	// readOfGCGLine is how much of a line is looked at. Only notes and comments run on further.
	readOfGCGLine = 1 << 10
)

var (
	gcgSigns  = regexp.MustCompile(`(?im)^\s*(#player\d[\s\p{Zs}]|>[^:\n]+:.*[+-]\d+[\s\p{Zs}]+-?\d+)`)
	gcgTotals = regexp.MustCompile(`[+-]\d+\s+-?\d+`)
	// typography undoes what word processors do to hyphens.
	typography = strings.NewReplacer("−", "-", "–", "-", "—", "--", "…", "...")
)

func (rules) Formats() []engine.Format {
	return []engine.Format{{
		Name: "gcg", Title: "GCG", Extension: ".gcg",
		Detect: gcgSigns.MatchString, Read: readGCG, Write: writeGCG,
	}}
}

// gcgGame is one game of a file, split into its parts but not yet judged.
type gcgGame struct {
	id, distribution, layout string
	nicknames, names         [mostSeats]string
	entries                  []gcgEntry
	// inText is set after a header whose text may run on over several lines.
	inText bool
	// damage is a line that cannot be read. Nothing after it is.
	damage error
}

// gcgEntry is a line that says what a seat did or held.
type gcgEntry struct {
	line int
	seat engine.Seat
	// header is "rack" or "resigned", and empty for an event.
	header string
	fields []string
}

func atLine(number int, err error) error { return errGCGLine.With("line", number).Because(err) }

func readGCG(text io.Reader, options engine.ReadOptions) iter.Seq[engine.Reading] {
	return func(yield func(engine.Reading) bool) {
		scanner := bufio.NewScanner(text)
		scanner.Buffer(nil, longestGCGLine)
		game, number, first := &gcgGame{}, 0, true
		for scanner.Scan() {
			number++
			line := gcgText(scanner.Bytes())
			if game.endsBefore(line) {
				if !yield(game.judge(options)) {
					return
				}
				game, first = &gcgGame{}, false
			}
			if game.damage == nil {
				game.fail(number, game.take(number, line))
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			game.fail(number+1, errGCGLongLine.With("max", longestGCGLine>>20))
		} else {
			game.fail(number+1, err)
		}
		if first || game.damage != nil || game.nicknames != [mostSeats]string{} {
			yield(game.judge(options))
		}
	}
}

// gcgText is the part of a line that is read, with spaces for control characters.
func gcgText(line []byte) string {
	line = bytes.TrimSpace(line)
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, strings.ToValidUTF8(string(line[:min(len(line), readOfGCGLine)]), "")))
}

func (g *gcgGame) fail(number int, err error) {
	if err != nil && g.damage == nil {
		g.damage = atLine(number, err)
	}
}

// numbered reads the seat of a header such as "#player2".
func numbered(header, prefix string) (seat int, ok bool) {
	digits, ok := strings.CutPrefix(header, prefix)
	number, err := strconv.Atoi(digits)
	return number - 1, ok && err == nil
}

// endsBefore reports whether a line opens another game, as in files that were joined.
func (g *gcgGame) endsBefore(line string) bool {
	header, _ := splitMove(line)
	if seat, ok := numbered(header, "#player"); ok {
		return seat >= 0 && seat < mostSeats && g.names[seat] != "" && (len(g.entries) > 0 || g.damage != nil)
	}
	return header == "#character-encoding" && len(g.entries) > 0
}

func (g *gcgGame) take(number int, line string) error {
	switch {
	case len(g.entries) > longestTranscript:
		return errLongTranscript
	case strings.HasPrefix(line, "#"):
		return g.takeHeader(number, line)
	case strings.HasPrefix(line, ">"):
		return g.takeEvent(number, line[1:])
	}
	if nickname, rest, ok := strings.Cut(line, ":"); ok && !g.inText && g.seatOf(nickname) >= 0 && gcgTotals.MatchString(rest) {
		return errGCGNoMark
	}
	return nil
}

func (g *gcgGame) takeHeader(number int, line string) error {
	header, rest := splitMove(line)
	fields := strings.Fields(norm.NFC.String(rest))
	g.inText = false
	if seat, ok := numbered(header, "#player"); ok {
		return g.declare(seat, fields)
	}
	if seat, ok := numbered(header, "#rack"); ok && seat >= 0 && seat < mostSeats && len(fields) > 0 {
		g.entries = append(g.entries, gcgEntry{line: number, seat: engine.Seat(seat), header: "rack", fields: fields})
		return nil
	}
	switch header {
	case "#id":
		if len(fields) > 0 {
			g.id = fields[len(fields)-1]
		}
	case "#tile-distribution":
		g.distribution = strings.ToLower(rest)
	case "#board-layout":
		g.layout = rest
	case "#resigned":
		if seat := g.seatOf(norm.NFC.String(rest)); seat >= 0 {
			g.entries = append(g.entries, gcgEntry{line: number, seat: seat, header: "resigned"})
		}
	default:
		g.inText = true
	}
	return nil
}

func (g *gcgGame) declare(seat int, fields []string) error {
	switch {
	case seat < 0 || seat >= mostSeats:
		return errGCGSeat
	case len(fields) == 0:
		return nil
	}
	if other := slices.Index(g.nicknames[:], fields[0]); other >= 0 && other != seat {
		return errGCGNamesake.With("found", excerpt(fields[0]))
	}
	g.nicknames[seat], g.names[seat] = fields[0], fields[0]
	if len(fields) > 1 {
		g.names[seat] = strings.Join(fields[1:], " ")
	}
	return nil
}

// seatOf prefers the exact nickname, and is -1 for a stranger.
func (g *gcgGame) seatOf(nickname string) engine.Seat {
	if nickname == "" {
		return -1
	}
	seat := slices.Index(g.nicknames[:], nickname)
	if seat < 0 {
		seat = slices.IndexFunc(g.nicknames[:], func(known string) bool { return strings.EqualFold(known, nickname) })
	}
	if seat < 0 {
		seat = slices.Index(g.names[:], nickname)
	}
	return engine.Seat(seat)
}

func (g *gcgGame) takeEvent(number int, line string) error {
	nickname, rest := g.cutNickname(norm.NFC.String(line))
	rest = typography.Replace(rest)
	seat := g.seatOf(nickname)
	switch free := slices.Index(g.nicknames[:], ""); {
	case seat >= 0:
	case g.inText && !gcgTotals.MatchString(rest):
		// A note quotes someone.
		return nil
	case nickname == "":
		return errGCGNoNickname
	case free < 0 || g.names[0] != "" && g.names[1] != "":
		return errGCGStranger.With("found", excerpt(nickname))
	default:
		seat, g.nicknames[free] = engine.Seat(free), nickname
	}
	g.inText = false
	g.entries = append(g.entries, gcgEntry{line: number, seat: seat, fields: strings.Fields(rest)})
	return nil
}

// cutNickname allows for a declared nickname that holds a colon itself.
func (g *gcgGame) cutNickname(line string) (nickname, rest string) {
	for _, known := range g.nicknames {
		if rest, ok := strings.CutPrefix(line, known+":"); ok && strings.Contains(known, ":") {
			return known, rest
		}
	}
	nickname, rest, ok := strings.Cut(line, ":")
	if !ok {
		return "", ""
	}
	return strings.TrimSpace(nickname), rest
}
