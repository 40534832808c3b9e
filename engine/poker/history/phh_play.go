package history

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parlor/engine/poker/card"
	"parlor/engine/poker/hand"
)

// phhReader plays one hand after another, and reuses its lists.
type phhReader struct {
	passage
	doc     document
	hand    Hand
	actions []hand.Action
	// places says where in the file's list each of actions stands.
	places []int
}

func (r *phhReader) read(p passage, doc document, count int) (Hand, error) {
	r.passage, r.doc, r.hand = p, doc, doc.describe(count)
	r.hand.Decimals = r.decimals()
	setup := r.setup()
	if r.err != nil {
		return r.hand, r.err
	}
	unreadable := r.parseActions()
	err := r.play(setup, unreadable)
	if err == nil {
		return r.hand, nil
	}
	played := r.hand
	if other, ok := withBlindsAsPosted(setup); ok && r.play(other, unreadable) == nil {
		return r.hand, nil
	}
	return played, err
}

// cutAmount splits a bet into its first words and its amount.
func cutAmount(action string) (words, amount string, ok bool) {
	action, _, _ = strings.Cut(action, "#")
	at := strings.Index(action, "cbr")
	if at < 0 {
		return "", "", false
	}
	return action[:at+len("cbr")], strings.TrimSpace(action[at+len("cbr"):]), true
}

// parseActions stops at the first that it cannot read.
func (r *phhReader) parseActions() error {
	r.actions, r.places = r.actions[:0], r.places[:0]
	for place, text := range r.doc.list("actions") {
		action, err := hand.ParseAction(text)
		if err != nil || action.Kind == hand.Raise && r.hand.Decimals > 0 {
			if bare, _, _ := strings.Cut(text, "#"); strings.TrimSpace(bare) == "" {
				continue
			}
			if words, amount, ok := cutAmount(text); ok {
				var chips hand.Chips
				if chips, err = parseChips(strings.ReplaceAll(amount, ",", ""), r.hand.Decimals); err == nil {
					action, err = hand.ParseAction(words + " " + strconv.FormatInt(int64(chips), 10))
				}
			}
		}
		if err != nil {
			return r.atAction(place, err)
		}
		// Showing unknown cards says nothing, and the real ones may follow.
		if action.Kind != hand.Show || len(action.Cards) == 0 || action.Cards.Set() != 0 {
			r.actions, r.places = append(r.actions, action), append(r.places, place)
		}
	}
	return r.addLaterRuns()
}

// addLaterRuns deals each of _later_runs as the end of the first board was dealt.
func (r *phhReader) addLaterRuns() error {
	runs := r.doc.list("_later_runs")
	if len(runs) == 0 {
		return nil
	}
	first, _ := card.Parse(runs[0])
	var streets []int
	for i, lacking := len(r.actions)-1, len(first); i >= 0 && lacking > 0; i-- {
		if r.actions[i].Kind == hand.DealBoard {
			streets, lacking = slices.Insert(streets, 0, i), lacking-len(r.actions[i].Cards)
		}
	}
	var deals []hand.Action
	for _, run := range runs {
		cards, err := card.Parse(run)
		if err != nil || len(streets) == 0 {
			return atLine(r.lineOf("_later_runs"), errCards.With("text", run))
		}
		for _, street := range streets {
			size := min(len(cards), len(r.actions[street].Cards))
			deals, cards = append(deals, hand.Action{Kind: hand.DealBoard, Cards: cards[:size]}), cards[size:]
		}
	}
	r.insert(streets[len(streets)-1]+1, deals...)
	r.insert(streets[0], hand.Action{Kind: hand.RunTimes, Amount: hand.Chips(len(runs) + 1)})
	return nil
}

func (r *phhReader) insert(at int, actions ...hand.Action) {
	r.actions = slices.Insert(r.actions, at, actions...)
	r.places = slices.Insert(r.places, at, slices.Repeat([]int{r.places[max(at-1, 0)]}, len(actions))...)
}

func (r *phhReader) play(setup hand.Setup, unreadable error) error {
	start, err := hand.New(setup)
	if r.hand.Hand = start; err != nil {
		return atLine(r.lineOf("variant"), r.hand.inOwnTerms(err))
	}
	if r.hand.apply(r.actions...) != nil {
		if err := r.playSingly(); err != nil {
			return err
		}
	}
	if unreadable != nil {
		return unreadable
	}
	if err := r.hand.finishShowdown(); err != nil {
		return atLine(r.lineOf("actions"), err)
	}
	return r.checkResult()
}

// playSingly finds the action at fault. It passes over a needless check, and
// keeps cards that were shown in mid-hand for the end.
func (r *phhReader) playSingly() error {
	var early []hand.Action
	for i, action := range r.actions {
		switch err := r.hand.apply(action); {
		case err == nil, action.Kind == hand.Call && r.hand.idle(action.Player):
		case action.Kind == hand.Show && action.Player < r.hand.Players() && !r.hand.Over() &&
			(r.hand.Turn().Phase != hand.Showdown || !r.hand.Player(action.Player).Live()):
			early = append(early, action)
		default:
			return r.atAction(r.places[i], err)
		}
	}
	if r.hand.Over() {
		_ = r.hand.apply(early...) // they decide nothing
	}
	return nil
}

func (r *phhReader) offsetOf(key string) int {
	if at := regexp.MustCompile(`(?m)^[ \t]*["']?` + key + `["']?[ \t]*=`).FindStringIndex(r.text); at != nil {
		return at[0]
	}
	return 0
}

func (r *phhReader) lineAt(offset int) int { return r.line + strings.Count(r.text[:offset], "\n") }
func (r *phhReader) lineOf(key string) int { return r.lineAt(r.offsetOf(key)) }

func (r *phhReader) atAction(place int, err error) error {
	actions, offset := r.doc.list("actions"), r.offsetOf("actions")
	for _, text := range actions[:place+1] {
		if at := strings.Index(r.text[offset:], text); at >= 0 {
			offset += at + len(text)
		}
	}
	return atLine(r.lineAt(offset), errAction.With("number", place+1, "action", actions[place], "cause", err))
}
