package history

import (
	"slices"
	"strings"
	"unicode"

	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
)

// starsText is what the lines of one hand say, before any rule is applied.
type starsText struct {
	facts   Hand
	variant hand.Variant
	stakes  [2]hand.Chips
	cap     hand.Chips
	button  int
	seats   []*starsSeat
	steps   []starsStep
	summary starsSummary

	smallBlind, bigBlind *starsSeat
	// first and line are the numbers of the header and of the line being read.
	first, line int
	// fault is an amount or a card on that line that could not be read.
	fault error
	// strange is the first line that looks like an action but is none.
	strange *starsStep
}

type starsSeat struct {
	hand.Entry
	name    string
	number  int
	dealtIn bool
	// shown and mucked are the cards that were turned up, or that the summary gives away.
	shown, mucked       card.List
	collected, returned statedAmount
	summed              statedAmount
	cashedOut           *hand.Chips
}

// statedAmount is a sum of amounts, with the line of the last.
type statedAmount struct {
	hand.Chips
	line int
}

func (s *statedAmount) add(amount hand.Chips, line int) { s.Chips, s.line = s.Chips+amount, line }

// starsStep is a player's action, a deal, or with heading a new street.
type starsStep struct {
	hand.Action
	seat    *starsSeat
	heading string
	line    int
	text    string
}

// mostSeats is more than any game can deal to.
const mostSeats = 24

func parseStars(p passage) (*starsText, error) {
	t := &starsText{first: p.line, line: p.line}
	header, body, _ := strings.Cut(p.text, "\n")
	if hasCents(body) {
		t.facts.Decimals = centDecimals
	}
	if err := t.readHeader(header); err != nil {
		return t, atLine(t.line, err)
	}
	if strings.Count(strings.TrimSpace(body), "\n") >= mostItems {
		return t, atLine(t.line, errTooMany.With("most", mostItems))
	}
	read := t.readPlay
	for line := range strings.Lines(body) {
		t.line++
		switch line = strings.TrimSpace(line); line {
		case "":
		case "*** SUMMARY ***":
			read = t.readSummary
		case "Hand cancelled":
			for _, seat := range t.seats {
				t.facts.Names = append(t.facts.Names, seat.name)
			}
			return t, ErrCancelled
		default:
			if read(line); t.fault != nil {
				return t, atLine(t.line, t.fault)
			}
		}
	}
	return t, nil
}

// hasCents reports whether any stack has a fraction.
func hasCents(body string) bool {
	for {
		before, after, found := strings.Cut(body, " in chips")
		if !found {
			return false
		}
		if body = after; strings.HasSuffix(strings.TrimRight(before, "0123456789"), ".") {
			return true
		}
	}
}

// amount reads the first word of a text as money.
func (t *starsText) amount(text string) hand.Chips {
	word, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	number := strings.TrimFunc(word, func(r rune) bool { return !unicode.IsDigit(r) && r != '-' })
	if comma := strings.LastIndexByte(number, ','); comma >= 0 && comma == len(number)-1-centDecimals {
		number = strings.ReplaceAll(number[:comma], ".", "") + "." + number[comma+1:]
	}
	amount, err := parseChips(strings.ReplaceAll(number, ",", ""), t.facts.Decimals)
	if (err != nil || amount < 0) && t.fault == nil {
		t.fault = errNumber.With("text", word)
	}
	return amount
}

// cards reads each group in brackets.
func (t *starsText) cards(text string) (groups []card.List) {
	for {
		_, text, _ = strings.Cut(text, "[")
		inside, rest, found := strings.Cut(text, "]")
		if !found {
			return groups
		}
		cards, err := card.Parse(inside)
		if err != nil && t.fault == nil {
			t.fault = errCards.With("text", inside)
		}
		groups, text = append(groups, cards), rest
	}
}

func (t *starsText) allCards(text string) card.List { return slices.Concat(t.cards(text)...) }

// who finds the seat whose name, with some words after it, begins the text.
// Names can hold anything, so the longest wins.
func (t *starsText) who(text, words string) (found *starsSeat, rest string) {
	for _, seat := range t.seats {
		if after, ok := strings.CutPrefix(text, seat.name); ok && strings.HasPrefix(after, words) && (found == nil || len(seat.name) > len(found.name)) {
			found, rest = seat, after[len(words):]
		}
	}
	return found, rest
}

func (t *starsText) readPlay(line string) {
	if len(t.steps) == 0 && t.readSeat(line) {
		return
	}
	actor, words := t.who(line, ": ")
	if seat, rest := t.who(line, " collected "); seat != nil && (actor == nil || len(seat.name) >= len(actor.name)) {
		seat.collected.add(t.amount(rest), t.line)
		return
	}
	if actor != nil && t.readAction(actor, words, line) {
		return
	}
	if seat, rest := t.who(line, " cashed out the hand"); seat != nil {
		if amount, ok := strings.CutPrefix(rest, " for "); ok {
			seat.cashedOut = new(t.amount(amount))
		}
		return
	}
	t.readDealer(line)
}

func (t *starsText) readSeat(line string) bool {
	number, rest, _ := strings.Cut(strings.TrimPrefix(line, "Seat "), ": ")
	end := strings.LastIndex(rest, " in chips")
	start := strings.LastIndex(rest[:max(end, 0)], " (")
	if !strings.HasPrefix(line, "Seat ") || start < 0 || len(t.seats) > mostSeats {
		return false
	}
	seat := &starsSeat{name: strings.TrimLeft(rest[:start], " "), number: wholeNumber(number)}
	seat.Stack, t.seats = t.amount(rest[start+2:end]), append(t.seats, seat)
	return true
}

func (t *starsText) readDealer(line string) {
	step := starsStep{line: t.line, text: line}
	if heading, ok := strings.CutPrefix(line, "*** "); ok {
		step.heading, _, _ = strings.Cut(heading, " ***")
		step.Cards = t.allCards(heading)
		t.steps = append(t.steps, step)
	} else if rest, ok := strings.CutPrefix(line, "Dealt to "); ok {
		if step.seat, rest = t.who(rest, " ["); step.seat == nil {
			return
		}
		if groups := t.cards("[" + rest); len(groups) > 0 {
			step.Kind, step.Cards, step.seat.dealtIn = hand.DealHole, groups[len(groups)-1], true
			t.steps = append(t.steps, step)
		}
	} else if rest, ok := strings.CutPrefix(line, "Uncalled bet "); ok {
		_, name, _ := strings.Cut(rest, " returned to ")
		if seat, _ := t.who(name+" ", " "); seat != nil {
			seat.returned.add(t.amount(rest), t.line)
		}
	} else if strings.HasPrefix(line, "Table '") {
		t.readTable(line)
	} else if t.strange == nil && looksLikeAction(line) {
		t.strange = &step
	}
}

func looksLikeAction(line string) bool {
	return strings.Contains(line, ": ") && !slices.ContainsFunc([]string{
		` said, "`, "sits out", "sitting out", " the table", "timed out", "connected", "has returned", "doesn't show", "after the button",
	}, func(aside string) bool { return strings.Contains(line, aside) })
}
