package hand

// Phase is what kind of action a hand waits for.
type Phase uint8

// The phases.
const (
	Dealing Phase = iota
	Betting
	Drawing
	Showdown
	Over
)

// String returns the phase's name in lower case.
func (p Phase) String() string {
	return [...]string{"dealing", "betting", "drawing", "showdown", "over"}[p]
}

// Turn is what a hand waits for.
type Turn struct {
	Phase Phase
	// Player is who acts or is dealt to. It is -1 for the board, and at the end.
	Player int
	// Cards is how many the dealer owes, or the most that can be discarded.
	Cards int

	CanFold, CanCheck, CanCall, CanBringIn, CanRaise, CanMuck bool
	// Call is what calling, or bringing in, adds to the player's bet.
	Call Chips
	// MinRaise and MaxRaise bound what a raise makes the player's whole bet.
	MinRaise, MaxRaise Chips
	// Opens is set when there is no bet yet, so that a raise is a bet.
	Opens bool
}

// Turn says what the hand waits for. With everyone all in, the showdown comes
// before the remaining cards, and again if any of those is dealt face down.
func (h *Hand) Turn() Turn {
	switch {
	case h.phase == Over:
		return Turn{Phase: Over, Player: -1}
	case h.phase == Showdown || h.tabling:
		return Turn{Phase: Showdown, Player: h.after(h.showsFirst-1, (*seat).mustShow), CanMuck: h.mayMuck()}
	case h.phase == Betting:
		return h.options(h.round.actor)
	case h.phase == Drawing:
		player := h.after(-1, (*seat).toDraw)
		return Turn{Phase: Drawing, Player: player, Cards: int(h.seats[player].hole.size)}
	}
	if player := h.after(-1, (*seat).isOwed); player >= 0 {
		return Turn{Phase: Dealing, Player: player, Cards: int(h.seats[player].owed)}
	}
	return Turn{Phase: Dealing, Player: -1, Cards: h.boards.owed}
}

// Default returns what a player who says nothing does: check or else fold,
// bring in, stand pat, and show unless the hands already shown win everything.
// It is the zero Action when no player is awaited.
func (h *Hand) Default() Action {
	turn := h.Turn()
	action := Action{Player: turn.Player}
	switch {
	case turn.Phase == Dealing || turn.Phase == Over:
		return Action{}
	case turn.Phase == Drawing:
		action.Kind = Discard
	case turn.Phase == Showdown && turn.CanMuck && h.beaten(turn.Player):
		action.Kind = Muck
	case turn.Phase == Showdown:
		action.Kind = Show
	case turn.CanBringIn:
		action.Kind = BringIn
	case turn.CanCheck:
		action.Kind = Call
	default:
		action.Kind = Fold
	}
	return action
}

// notNow refuses an action by saying what the hand waits for instead.
func (h *Hand) notNow() error {
	turn := h.Turn()
	who := label(turn.Player)
	switch {
	case turn.Phase == Over:
		return errOver
	case turn.Phase == Betting:
		return errAwaitsBet.With("player", who)
	case turn.Phase == Drawing:
		return errAwaitsDraw.With("player", who)
	case turn.Phase == Showdown:
		return errAwaitsShow.With("player", who)
	case turn.Player < 0:
		return errAwaitsBoard.With("count", turn.Cards)
	default:
		return errAwaitsHole.With("player", who, "count", turn.Cards)
	}
}
