package hand

import (
	"strconv"
	"strings"

	"parlor/engine/poker/card"
)

// Kind is a kind of action.
type Kind uint8

// The kinds of action, with their notation.
const (
	DealHole  Kind = iota + 1 // d dh p1 AsKd
	DealBoard                 // d db 9h6cKc
	RunTimes                  // d runs 2, which PHH has no notation for
	BringIn                   // p1 pb
	Fold                      // p1 f
	Call                      // p1 cc, which also checks
	Raise                     // p1 cbr 600, which also bets and completes
	Discard                   // p1 sd 2c, or p1 sd to stand pat
	Show                      // p1 sm AsKd, or p1 sm - for the cards as dealt
	Muck                      // p1 sm
)

// Action is one step of a hand.
type Action struct {
	Kind Kind
	// Player counts from 0, so p1 is 0. It means nothing for the board.
	Player int
	// Amount is what a raise makes the player's whole bet on this street, or
	// how many times the board is run.
	Amount Chips
	Cards  card.List
}

func label(player int) string { return "p" + strconv.Itoa(player+1) }

// String writes the action in PHH notation.
func (a Action) String() string {
	who := label(a.Player)
	switch a.Kind {
	case DealHole:
		return "d dh " + who + " " + a.Cards.String()
	case DealBoard:
		return "d db " + a.Cards.String()
	case RunTimes:
		return "d runs " + strconv.FormatInt(int64(a.Amount), 10)
	case BringIn:
		return who + " pb"
	case Fold:
		return who + " f"
	case Call:
		return who + " cc"
	case Raise:
		return who + " cbr " + strconv.FormatInt(int64(a.Amount), 10)
	case Discard:
		return strings.TrimSpace(who + " sd " + a.Cards.String())
	case Show:
		if len(a.Cards) == 0 {
			return who + " sm -"
		}
		return who + " sm " + a.Cards.String()
	case Muck:
		return who + " sm"
	default:
		return who + " ?"
	}
}

// ParseAction reads an action in PHH notation. A comment after # is dropped.
func ParseAction(text string) (Action, error) {
	bare, _, _ := strings.Cut(text, "#")
	actor, rest := firstWord(bare)
	verb, rest := firstWord(rest)
	var action Action
	var ok bool
	if actor == "d" {
		action, ok = parseDeal(verb, rest)
	} else if action, ok = parseChoice(verb, rest); ok {
		action.Player, ok = parsePlayer(actor)
	}
	if !ok {
		return Action{}, errNotation.With("action", text)
	}
	return action, nil
}

func firstWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	for i := range len(text) {
		if text[i] == ' ' || text[i] == '\t' {
			return text[:i], strings.TrimSpace(text[i:])
		}
	}
	return text, ""
}

func parsePlayer(word string) (int, bool) {
	digits, ok := strings.CutPrefix(word, "p")
	number, err := strconv.ParseUint(digits, 10, 8)
	return int(number) - 1, ok && err == nil && number > 0
}

func parseDeal(verb, rest string) (Action, bool) {
	switch verb {
	case "dh":
		who, rest := firstWord(rest)
		player, ok := parsePlayer(who)
		cards, err := card.Parse(rest)
		return Action{Kind: DealHole, Player: player, Cards: cards}, ok && err == nil && len(cards) > 0
	case "db":
		cards, err := card.Parse(rest)
		return Action{Kind: DealBoard, Cards: cards}, err == nil && len(cards) > 0
	case "runs":
		times, err := strconv.ParseUint(rest, 10, 8)
		return Action{Kind: RunTimes, Amount: Chips(times)}, err == nil
	default:
		return Action{}, false
	}
}

func parseChoice(verb, rest string) (Action, bool) {
	switch {
	case verb == "f":
		return Action{Kind: Fold}, rest == ""
	case verb == "cc":
		return Action{Kind: Call}, rest == ""
	case verb == "pb":
		return Action{Kind: BringIn}, rest == ""
	case verb == "cbr":
		amount, err := strconv.ParseUint(rest, 10, 63)
		return Action{Kind: Raise, Amount: Chips(amount)}, err == nil
	case verb == "sd":
		cards, err := card.Parse(rest)
		return Action{Kind: Discard, Cards: cards}, err == nil
	case verb == "sm" && rest == "":
		return Action{Kind: Muck}, true
	case verb == "sm" && rest == "-":
		return Action{Kind: Show}, true
	case verb == "sm":
		cards, err := card.Parse(rest)
		return Action{Kind: Show, Cards: cards}, err == nil
	default:
		return Action{}, false
	}
}
