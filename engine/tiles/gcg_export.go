package tiles

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"parlor/engine"
	"parlor/engine/tiles/internal/tileset"
)

// writeGCG writes the racks that the record knows: all of them, once the game is over.
func writeGCG(w io.Writer, record engine.Record) error {
	if record.Game != gameID {
		return fmt.Errorf("GCG cannot hold a game of %s", record.Game)
	}
	match, err := New().Start(record.Setup)
	if err != nil {
		return err
	}
	s := match.State().(*state)
	var text bytes.Buffer
	nicknames := writeGCGHeaders(&text, s, record.Players)
	for i, line := range record.Lines {
		if match, err = match.Apply(line); err != nil {
			return fmt.Errorf("move %d (%s): %w", i+1, line.Text, err)
		}
		before := s
		s = match.State().(*state)
		for _, event := range s.history[len(before.history):] {
			text.WriteString(gcgLine(nicknames[event.Seat], event, line, before, s))
		}
	}
	for seat, p := range s.seated() {
		if tiles := p.rack.spell(s.set); tiles != "" && !s.over && p.playing() {
			fmt.Fprintf(&text, "#rack%d %s\n", seat+1, tiles)
		}
	}
	_, err = text.WriteTo(w)
	return err
}

func writeGCGHeaders(text *bytes.Buffer, s *state, names []string) (nicknames []string) {
	text.WriteString("#character-encoding UTF-8\n")
	if s.set == tileset.Russian {
		text.WriteString("#tile-distribution russian\n")
	}
	if s.list != nil {
		fmt.Fprintf(text, "#lexicon %s\n", strings.Join(strings.Fields(s.list.name), " "))
	}
	for seat := range s.seats {
		var words []string
		if seat < len(names) {
			// A reader drops byte order marks.
			name := strings.ReplaceAll(strings.ToValidUTF8(names[seat], "?"), "\uFEFF", "")
			words = strings.FieldsFunc(norm.NFC.String(name), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
		}
		if len(words) == 0 {
			words = []string{"Player", strconv.Itoa(seat + 1)}
		}
		nickname := strings.ReplaceAll(strings.Join(words, "_"), ":", "_")
		for slices.ContainsFunc(nicknames, func(taken string) bool { return strings.EqualFold(taken, nickname) }) {
			nickname += "_" + strconv.Itoa(seat+1)
		}
		nicknames = append(nicknames, nickname)
		fmt.Fprintf(text, "#player%d %s %s\n", seat+1, nickname, strings.Join(words, " "))
	}
	return nicknames
}

// gcgLine writes an event that a line of the log led to.
func gcgLine(nickname string, event Event, cause engine.Line, before, after *state) string {
	rack := after.players[event.Seat].rack.spell(after.set)
	playedFrom := before.players[event.Seat].rack.spell(before.set)
	action, sign := "-", "+"
	switch event.Kind {
	case Resigned, Forfeited:
		return "#resigned " + nickname + "\n"
	case Played:
		rack, action = playedFrom, event.Play.notation()
	case Exchanged:
		_, tiles := splitMove(cause.Text)
		if strings.ContainsRune(tiles, hiddenSign) {
			tiles = ""
		}
		rack, action = playedFrom, "-"+cmp.Or(tiles, strconv.Itoa(event.Count))
	case Withdrawn:
		action = "--"
	case Upheld:
		action = "(challenge)"
	case RackGained:
		rack, action = "", "("+event.Leftover+")"
	case RackLost:
		rack, action = event.Leftover, "("+event.Leftover+")"
	case OvertimeScored:
		action = "(time)"
	}
	if event.Points < 0 {
		sign = ""
	}
	return fmt.Sprintf(">%s: %s %s %s%d %d\n", nickname, rack, action, sign, event.Points, event.Total)
}
