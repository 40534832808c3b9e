package kit

import (
	"context"
	"strconv"
	"strings"
	"unicode"

	"parlor/engine"
	"parlor/internal/domain"
)

// BotLevels are the levels that pages offer.
var BotLevels = []engine.Level{engine.Easy, engine.Medium, engine.Hard}

// SeatName is what a seat is called: "Sam", "Sam 2", "Hard bot" or "Open seat".
func SeatName(ctx context.Context, seat domain.SeatSnapshot) string {
	name := seat.Name
	switch {
	case seat.Vacant():
		return T(ctx, "seat.open")
	case seat.Player == 0 && name == domain.DeletedName:
		name = T(ctx, "seat.former")
	case name == "" && seat.Bot != "":
		name = T(ctx, "bot."+string(seat.Bot)+".name")
	}
	if seat.Namesake > 0 {
		name += " " + strconv.Itoa(seat.Namesake)
	}
	return name
}

// Mention is a seat's name for use inside a sentence.
func Mention(ctx context.Context, seat domain.SeatSnapshot) string {
	return Isolate(SeatName(ctx, seat))
}

// Isolate keeps a right-to-left name from reordering the words around it.
func Isolate(name string) string {
	rightToLeft := func(r rune) bool {
		return r > unicode.MaxLatin1 && unicode.In(r, unicode.Hebrew, unicode.Arabic, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Bidi_Control)
	}
	if strings.ContainsFunc(name, rightToLeft) {
		return "\u2068" + name + "\u2069"
	}
	return name
}

// MentionAll names the occupied seats that pick accepts: "Ann, Bo and Sam".
func MentionAll(ctx context.Context, seats []domain.SeatSnapshot, pick func(engine.Seat) bool) (text string, count int) {
	var names []string
	for i, seat := range seats {
		if !seat.Vacant() && pick(engine.Seat(i)) {
			names = append(names, SeatName(ctx, seat))
		}
	}
	return ListNames(ctx, names), len(names)
}

// MostNamed is how many names a sentence holds before it counts the rest.
const MostNamed = 6

// ListNames joins names for a sentence, and counts those past [MostNamed].
func ListNames(ctx context.Context, names []string) string {
	var parts []string
	for i, name := range names {
		if i == MostNamed-1 && len(names) > MostNamed {
			parts = append(parts, T(ctx, "ui.others", "n", len(names)-i))
			break
		}
		parts = append(parts, Isolate(name))
	}
	return JoinAnd(ctx, parts)
}

// JoinAnd joins all the parts of a list, the last with "and".
func JoinAnd(ctx context.Context, parts []string) string {
	last := len(parts) - 1
	if last < 1 {
		return strings.Join(parts, "")
	}
	and := "ui.and"
	if soundsI(parts[last]) {
		and = "ui.and-before-i"
	}
	return T(ctx, and, "first", strings.Join(parts[:last], ", "), "last", parts[last])
}

// soundsI reports whether a word begins as Inés and Hilda do, and Hiedra does not.
func soundsI(word string) bool {
	word = strings.TrimPrefix(strings.ToLower(word), "h")
	return strings.HasPrefix(word, "í") || strings.HasPrefix(word, "i") && !strings.HasPrefix(word, "ie")
}

// TurnText says whose turn it is in a running game.
func TurnText(ctx context.Context, seats []domain.SeatSnapshot, viewer engine.Seat) string {
	if viewer != engine.Spectator && seats[viewer].Awaited {
		return T(ctx, "turn.yours")
	}
	switch names, count := MentionAll(ctx, seats, func(seat engine.Seat) bool { return seats[seat].Awaited }); {
	case count == 1:
		return T(ctx, "turn.theirs", "name", names)
	case count > 1:
		return T(ctx, "turn.several", "n", count)
	}
	for _, seat := range seats {
		if seat.Awaited {
			return T(ctx, "turn.vacant")
		}
	}
	return T(ctx, "turn.nobody")
}

// CountAwaited counts the seats that have a move to make.
func CountAwaited(seats []domain.SeatSnapshot) (count int) {
	for _, seat := range seats {
		if seat.Awaited {
			count++
		}
	}
	return count
}

// SeatedNames names all who sit at a table.
func SeatedNames(ctx context.Context, seats []domain.SeatSnapshot) string {
	names, _ := MentionAll(ctx, seats, func(engine.Seat) bool { return true })
	return names
}

// MoverName names who made a seat's move, for use inside a sentence: "Sam", or "Sam’s bot".
func MoverName(ctx context.Context, seat domain.SeatSnapshot, standIn bool) string {
	if standIn && !seat.IsBot() {
		return T(ctx, "absence.mover", "name", Mention(ctx, seat))
	}
	return Mention(ctx, seat)
}

// Away reports whether a seat's person is not connected. In a game over days that is no absence.
func Away(seat domain.SeatSnapshot) bool { return seat.Player != 0 && !seat.Present && !seat.OverDays }

// Brief shortens a seat's name, so that it leaves room in a status line.
func Brief(seat domain.SeatSnapshot) domain.SeatSnapshot {
	const longest = 12
	if letters := []rune(seat.Name); len(letters) > longest {
		seat.Name = string(letters[:longest-1]) + "…"
		if first, _, ok := strings.Cut(seat.Name, " "); ok && len(first) > 2 {
			seat.Name = first
		}
	}
	return seat
}
