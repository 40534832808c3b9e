package history

import (
	"fmt"
	"slices"

	"parlor/engine/poker/hand"
)

func (w *starsWriter) writeEvent(event hand.Event, before, after *hand.Hand) {
	if event.Kind == hand.DealHole || event.Kind == hand.Discard {
		w.writeHeading(event.Street)
	}
	switch event.Kind {
	case hand.DealHole:
		w.writeDeal(event, before)
	case hand.DealBoard:
		w.writeBoard(event, before)
	case hand.BringIn, hand.Fold, hand.Call, hand.Raise:
		w.act(event.Player, w.betWords(event, before), event.AllIn)
	case hand.Discard:
		w.act(event.Player, discardWords(event), false)
	}
	for i, name := range w.names {
		if returned := after.Player(i).Returned - before.Player(i).Returned; returned > 0 {
			w.line("Uncalled bet (%s) returned to %s", w.cash(returned), name)
		}
	}
}

func (w *starsWriter) writeHeading(street int) {
	if street == w.street {
		return
	}
	switch game := w.setup.Game; {
	case game.IsStud():
		w.line("*** %s ***", []string{"3rd STREET", "4th STREET", "5th STREET", "6th STREET", "RIVER"}[street])
	case game.Draws() == 0:
		w.line("*** HOLE CARDS ***")
	case street == 0:
		w.line("*** DEALING HANDS ***")
	case game.Draws() > 1:
		w.line("*** %s DRAW ***", runNames[street-1])
	}
	w.street = street
}

func (w *starsWriter) writeDeal(event hand.Event, before *hand.Hand) {
	if event.Cards.Set() == 0 {
		return
	}
	cards := bracketed(event.Cards)
	if held := before.Player(event.Player).Cards; held.Set() != 0 {
		cards = bracketed(held) + " " + cards
	}
	w.line("Dealt to %s %s", w.names[event.Player], cards)
}

func (w *starsWriter) writeBoard(event hand.Event, before *hand.Hand) {
	boards := before.Boards()
	run, cards := len(boards)-1, bracketed(event.Cards)
	if len(boards[run]) > 0 {
		cards = bracketed(boards[run]) + " " + cards
	}
	street := []string{"PRE-FLOP", "FLOP", "TURN", "RIVER", "RIVER"}[event.Street]
	if before.Runs() > 1 {
		street = runNames[run] + " " + street
	}
	w.line("*** %s *** %s", street, cards)
}

func (w *starsWriter) betWords(event hand.Event, before *hand.Hand) string {
	switch {
	case event.Kind == hand.Fold:
		return "folds"
	case event.Kind == hand.BringIn:
		return "brings in for " + w.cash(event.Paid)
	case event.Kind == hand.Call && event.Paid == 0:
		return "checks"
	case event.Kind == hand.Call:
		return "calls " + w.cash(event.Paid)
	case before.Turn().Opens:
		return "bets " + w.cash(event.Amount)
	default:
		return "raises " + w.cash(event.Paid-event.Facing) + " to " + w.cash(event.Amount)
	}
}

func discardWords(event hand.Event) string {
	if len(event.Cards) == 0 {
		return "stands pat"
	}
	words := fmt.Sprintf("discards %d card", len(event.Cards))
	if len(event.Cards) > 1 {
		words += "s"
	}
	if event.Cards.Set().Len() == len(event.Cards) {
		words += " " + bracketed(event.Cards)
	}
	return words
}

func (w *starsWriter) writeShowdown() {
	pots := w.Pots()
	for run := range w.Runs() {
		if w.Runs() > 1 {
			w.line("*** %s SHOW DOWN ***", runNames[run])
		} else if w.WentToShowdown() {
			w.line("*** SHOW DOWN ***")
		}
		w.writeShows(run)
		for index, pot := range slices.Backward(pots) {
			for _, award := range pot.Awards {
				if award.Run == run && award.Amount > 0 {
					w.line("%s collected %s from %s", w.names[award.Player], w.cash(award.Amount), potName(index, len(pots)))
				}
			}
		}
	}
}

// writeShows keeps the order of mucking, which can decide a side pot.
func (w *starsWriter) writeShows(run int) {
	told := make([]bool, w.Players())
	for _, action := range w.Actions() {
		if action.Kind != hand.Show && action.Kind != hand.Muck || told[action.Player] {
			continue
		}
		switch player := w.Player(action.Player); {
		case player.Mucked && action.Kind == hand.Muck:
			w.act(action.Player, "mucks hand", false)
		case player.Mucked || action.Kind == hand.Muck:
			continue
		default:
			w.act(action.Player, "shows "+bracketed(player.Cards)+w.handName(action.Player, run, " (", ")"), false)
		}
		told[action.Player] = true
	}
}

func (w *starsWriter) handName(player, run int, before, after string) string {
	best := w.Best(player)
	switch {
	case len(best) == 0 || run > 0:
		return ""
	case len(best) == 1:
		return before + best[0].String() + after
	default:
		return before + "HI: " + best[0].String() + "; LO: " + best[1].String() + after
	}
}

func potName(index, pots int) string {
	switch {
	case pots == 1:
		return "pot"
	case index == 0:
		return "main pot"
	case pots == 2:
		return "side pot"
	default:
		return fmt.Sprintf("side pot-%d", index)
	}
}

func (w *starsWriter) writeSummary() {
	var total hand.Chips
	var parts string
	pots := w.Pots()
	for index, pot := range pots {
		if total += pot.Amount + pot.Rake; len(pots) > 1 {
			name := potName(index, len(pots))
			parts += fmt.Sprintf(" %c%s %s.", name[0]-'a'+'A', name[1:], w.cash(pot.Amount))
		}
	}
	w.line("*** SUMMARY ***")
	w.line("Total pot %s%s | Rake %s", w.cash(total), parts, w.cash(w.Rake()))
	if w.Runs() == 2 {
		w.line("Hand was run twice")
	}
	for run, board := range w.Boards() {
		if w.Runs() > 1 {
			w.line("%s Board %s", runNames[run], bracketed(board))
		} else if len(board) > 0 {
			w.line("Board %s", bracketed(board))
		}
	}
	for _, i := range w.bySeat() {
		w.line("Seat %d: %s %s", w.seats[i], w.names[i], w.outcome(i))
	}
}

func (w *starsWriter) outcome(i int) string {
	switch player := w.Player(i); {
	case player.Folded:
		return "folded"
	case player.Shown && player.Live() && player.Won > 0:
		return "showed " + bracketed(player.Cards) + " and won (" + w.cash(player.Won) + ")" + w.handName(i, 0, " with ", "")
	case player.Shown && player.Live():
		return "showed " + bracketed(player.Cards) + " and lost" + w.handName(i, 0, " with ", "")
	case player.Won > 0:
		return "collected (" + w.cash(player.Won) + ")"
	default:
		return "mucked"
	}
}
