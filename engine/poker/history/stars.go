package history

import (
	"bytes"
	"io"
	"iter"
	"regexp"
	"strings"

	"parlor/engine/poker/hand"
)

var starsHeader = regexp.MustCompile(`PokerStars (?:Zoom |Home |Game |Hand )+#(\d+):`)

// IsPokerStars recognises PokerStars' English text by the start of a file.
func IsPokerStars(head string) bool {
	return starsHeader.MatchString(strings.ReplaceAll(head, noBreakSpace, " "))
}

// ReadPokerStars plays each hand of a PokerStars history in UTF-8, as [ReadPHH]
// does. A hand that was called off comes with [ErrCancelled].
func ReadPokerStars(file io.Reader) iter.Seq2[Hand, error] {
	return func(yield func(Hand, error) bool) {
		for p := range passages(file, splitStars()) {
			var h Hand
			err := p.err
			switch first, _, _ := strings.Cut(p.text, "\n"); {
			case err != nil:
			case starsHeader.MatchString(first):
				h, err = readStars(p)
			case strings.Contains(p.text, "*** SUMMARY ***"):
				err = atLine(p.line, errHeader)
			default:
				continue // a mail's heading, or a rule between hands
			}
			if !yield(h, err) {
				return
			}
		}
	}
}

// splitStars also finds a header in mid-line, where files were joined, and the
// table's line of a hand whose header is lost.
func splitStars() splitter {
	afterSummary := false
	return func(line []byte) int {
		bare := bytes.TrimSpace(line)
		if afterSummary && bytes.HasPrefix(bare, []byte("Table '")) {
			afterSummary = false
			return 0
		}
		afterSummary = afterSummary || string(bare) == "*** SUMMARY ***"
		if !bytes.Contains(line, []byte("PokerStars ")) {
			return -1
		}
		at := starsHeader.FindIndex(line)
		if at == nil || bytes.Contains(line[:at[0]], []byte(` said, "`)) {
			return -1
		}
		afterSummary = false
		return at[0]
	}
}

func readStars(p passage) (Hand, error) {
	text, err := parseStars(p)
	if err != nil {
		return text.facts, err
	}
	order := text.order()
	h, err := text.play(order)
	// Stud has no button to say who gets an odd chip.
	for turn := 1; err != nil && text.variant.Game.IsStud() && h.Hand != nil && h.WentToShowdown() && turn < len(order); turn++ {
		order = append(order[1:], order[0])
		if other, err := text.play(order); err == nil {
			return other, nil
		}
	}
	return h, err
}

// starsGames lists a name before any other that it ends with.
var starsGames = []struct {
	name string
	game hand.Game
}{
	{"6+ Hold'em", hand.ShortDeck},
	{"Hold'em", hand.Holdem},
	{"5 Card Omaha Hi/Lo", hand.Omaha5HiLo},
	{"5 Card Omaha", hand.Omaha5},
	{"6 Card Omaha", hand.Omaha6},
	{"Omaha Hi/Lo", hand.OmahaHiLo},
	{"Omaha", hand.Omaha},
	{"Courchevel Hi/Lo", hand.CourchevelHiLo},
	{"Courchevel", hand.Courchevel},
	{"7 Card Stud Hi/Lo", hand.StudHiLo},
	{"7 Card Stud", hand.Stud},
	{"Razz", hand.Razz},
	{"5 Card Draw", hand.FiveCardDraw},
	{"Single Draw 2-7 Lowball", hand.SingleDraw},
	{"Triple Draw 2-7 Lowball", hand.TripleDraw},
	{"Badugi", hand.Badugi},
}

var runNames = []string{"FIRST", "SECOND", "THIRD", "FOURTH"}
