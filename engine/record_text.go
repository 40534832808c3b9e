package engine

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

const (
	recordVersion = "1"
	// longestRecordLine leaves room for a generated grid or an uploaded puzzle.
	longestRecordLine = 4 << 20
	houseSign         = "-"
)

var recordHeader = regexp.MustCompile(`(?im)^\s*parlor[\s\p{Zs}]+record\b`)

// RecordFormat is Parlor's own record file, which holds any of these games.
// docs/records.md describes it.
func (games Games) RecordFormat() Format {
	return Format{
		Name: "parlor", Title: "Parlor record", Extension: ".parlor",
		Detect: recordHeader.MatchString, Read: games.readRecords, Write: games.writeRecord,
	}
}

func (games Games) writeRecord(w io.Writer, record Record) error {
	game, err := games.Find(record.Game)
	if err != nil {
		return err
	}
	match, err := game.Replay(record.Setup, record.Lines)
	if err != nil {
		return err
	}
	text := bufio.NewWriter(w)
	fmt.Fprintf(text, "parlor record %s\ngame %s\n", recordVersion, game.ID)
	for _, option := range game.Options {
		fmt.Fprintf(text, "option %s %s\n", option.Name, quoteIfNeeded(match.setup.Options[option.Name]))
	}
	if record.Setup.Round != 0 {
		fmt.Fprintf(text, "round %d\n", record.Setup.Round)
	}
	if record.Setup.Carry != "" {
		fmt.Fprintf(text, "carry %s\n", quoteIfNeeded(record.Setup.Carry))
	}
	for seat, name := range record.Players[:min(len(record.Players), match.setup.Options.Seats())] {
		if name != "" {
			fmt.Fprintf(text, "player %d %q\n", seat, name)
		}
	}
	for _, line := range record.Lines {
		author := houseSign
		if line.Seat != House {
			author = strconv.Itoa(int(line.Seat))
		}
		if line.By == ByStandIn {
			fmt.Fprintln(text, "# a bot, in the player's place:")
		}
		fmt.Fprintf(text, "%-10s %s %s\n", line.At, author, quoteIfNeeded(line.Text))
	}
	if match.Over() {
		fmt.Fprintf(text, "scores %s\n", spellScores(match.Result().Scores()))
	}
	fmt.Fprint(text, "end\n\n")
	return text.Flush()
}

func spellScores(scores []int64) string { return strings.Trim(fmt.Sprint(scores), "[]") }

func quoteIfNeeded(text string) string {
	quoted := strconv.Quote(text)
	if text != "" && text == tidySpaces(text) && quoted[1:len(quoted)-1] == text {
		return text
	}
	return quoted
}

func unquote(text string) (string, error) {
	if !strings.HasPrefix(text, `"`) {
		return tidySpaces(text), nil
	}
	plain, err := strconv.Unquote(text)
	if err != nil {
		return "", errRecordQuote
	}
	return plain, nil
}

func tidySpaces(text string) string { return strings.Join(strings.Fields(text), " ") }

func cutWord(text string) (word, rest string) {
	if i := strings.IndexFunc(text, unicode.IsSpace); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

func (games Games) readRecords(text io.Reader, options ReadOptions) iter.Seq[Reading] {
	return func(yield func(Reading) bool) {
		scanner := bufio.NewScanner(text)
		scanner.Buffer(nil, longestRecordLine)
		var current *recordReader
		number := 0
		for scanner.Scan() {
			number++
			line := strings.TrimSpace(scanner.Text())
			if line == "" || line[0] == '#' {
				continue
			}
			if current == nil || recordHeader.MatchString(line) {
				if current != nil && !yield(current.finish(number-1)) {
					return
				}
				current = &recordReader{games: games, options: options}
			}
			current.take(number, line)
		}
		if current == nil {
			current = &recordReader{}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			current.fail(number+1, errRecordLongLine.With("max", longestRecordLine>>20))
		} else {
			current.fail(number+1, err)
		}
		yield(current.finish(number))
	}
}

// recordReader reads one record, replaying it as it goes. It stops at the first fault.
type recordReader struct {
	games        Games
	options      ReadOptions
	reading      Reading
	game         *Game
	names        map[int]string
	match        Match
	begun, ended bool
	// badWord is what proofreading has said ever since the line badWordLine.
	badWord     error
	badWordLine int
}

func (r *recordReader) fail(number int, err error) {
	if err != nil && r.reading.Err == nil {
		r.reading.Err = errRecordLine.With("line", number).Because(err)
	}
}

func (r *recordReader) take(number int, line string) {
	if r.reading.Err != nil {
		return
	}
	r.fail(number, r.parse(line))
	if r.options.Words && r.match.game != nil {
		if err := r.match.Proofread(); err == nil || r.badWord == nil || err.Error() != r.badWord.Error() {
			r.badWord, r.badWordLine = err, number
		}
	}
}

func (r *recordReader) parse(line string) error {
	word, rest := cutWord(line)
	word = strings.ToLower(word)
	switch {
	case !r.begun:
		r.begun = true
		return checkRecordHeader(line)
	case r.ended:
		return errRecordAfterEnd
	case r.match.game == nil && slices.Contains([]string{"game", "option", "round", "carry", "player"}, word):
		return r.parseSetup(word, rest)
	}
	if err := r.start(); err != nil {
		return err
	}
	switch word {
	case "scores":
		return r.checkScores(rest)
	case "end":
		r.ended = true
		return nil
	}
	return r.parseMove(word, rest)
}

func checkRecordHeader(line string) error {
	if !recordHeader.MatchString(line) {
		return errRecordHeader
	}
	if version := strings.Join(strings.Fields(line)[2:], " "); version != recordVersion {
		return errRecordVersion.With("found", excerpt(version), "version", recordVersion)
	}
	return nil
}

func (r *recordReader) parseSetup(word, rest string) (err error) {
	record := &r.reading.Record
	name, value := cutWord(rest)
	switch word {
	case "game":
		if r.game, err = r.games.Find(strings.ToLower(rest)); err == nil {
			record.Game = r.game.ID
		}
	case "option":
		if record.Setup.Options == nil {
			record.Setup.Options = Options{}
		}
		record.Setup.Options[strings.ToLower(name)], err = unquote(value)
	case "round":
		if record.Setup.Round, err = strconv.Atoi(rest); err != nil || record.Setup.Round < 0 {
			return errRecordRound.With("found", excerpt(rest))
		}
	case "carry":
		record.Setup.Carry, err = unquote(rest)
	case "player":
		seat, seatErr := strconv.Atoi(name)
		if seatErr != nil || r.game == nil || seat < 0 || seat >= r.game.Seats.Max {
			return errRecordNoSeat.With("found", excerpt(name))
		}
		if r.names == nil {
			r.names = map[int]string{}
		}
		r.names[seat], err = unquote(value)
	}
	return err
}

func (r *recordReader) start() (err error) {
	if r.match.game != nil {
		return nil
	}
	if r.game == nil {
		return errRecordNoGame
	}
	record := &r.reading.Record
	if r.match, err = r.game.Start(record.Setup); err != nil {
		return errRecordSetup.Because(err)
	}
	record.Setup = r.match.setup
	record.Players = make([]string, record.Setup.Options.Seats())
	for seat := range record.Players {
		record.Players[seat] = r.names[seat]
	}
	r.reading.ID = strconv.Itoa(record.Setup.Round + 1)
	return nil
}

func (r *recordReader) parseMove(when, rest string) error {
	line := Line{Seat: House}
	var err error
	if line.At, err = time.ParseDuration(when); err != nil || line.At < 0 {
		return errRecordTime.With("found", excerpt(when))
	}
	author, text := cutWord(rest)
	if author != houseSign {
		seat, err := strconv.ParseUint(author, 10, 16)
		if err != nil {
			return errRecordSeat.With("found", excerpt(author))
		}
		line.Seat = Seat(seat)
	}
	if line.Text, err = unquote(text); err != nil {
		return err
	}
	if r.options.Bounded {
		// Chance, bots and clocks can take a real game somewhat past its limits.
		if err := r.match.checkSize(len(line.Text), 2); err != nil {
			return err
		}
	}
	r.match, err = r.match.Apply(line)
	return err
}

func (r *recordReader) checkScores(recorded string) error {
	if !r.match.Over() {
		return errRecordNotOver
	}
	if computed := spellScores(r.match.Result().Scores()); computed != tidySpaces(recorded) {
		return errRecordScores.With("recorded", recorded, "computed", computed)
	}
	return nil
}

func (r *recordReader) finish(lastLine int) Reading {
	if !r.ended {
		r.fail(lastLine, errRecordCut)
	}
	r.fail(r.badWordLine, r.badWord)
	if r.match.game != nil {
		r.reading.Record.Lines = r.match.Lines(0)
		for i, standing := range r.match.Result() {
			r.reading.Result = append(r.reading.Result, float64(standing.Score))
			if seat := Seat(i); standing.Place == 0 && !r.match.Seated(seat) {
				r.reading.Record.Players[seat] = ""
				r.reading.Empty = append(r.reading.Empty, seat)
			}
		}
	}
	return r.reading
}
