package engine

// HandsOver is a game that must know when a person takes a bot's seat.
type HandsOver interface {
	// HandOver returns the text to log for that seat. For a [Bookkeeper], the bot becomes a leaver, and the person starts even.
	HandOver(options Options) (text string, ok bool)
}

// HandOver returns the text that tells the game of a bot's successor, if it wants to know.
func (g *Game) HandOver(options Options) (text string, ok bool) {
	if keeper, keeps := g.original.(HandsOver); keeps {
		return keeper.HandOver(options)
	}
	return "", false
}

// KeepsBots reports whether nobody can take a bot's seat in play, since they would get its debts or its prize.
func (g *Game) KeepsBots(options Options) bool {
	_, parted := g.HandOver(options)
	return !parted && options.Price().Named()
}

// SeatCloser is a game with secrets that a player must not get by taking a bot's seat under a second name.
type SeatCloser[State any] interface {
	// Closed reports whether a seat holds such a secret.
	Closed(state State, seat Seat) bool
}

// Closed reports whether no newcomer may take a seat over from a bot.
func (m Match) Closed(seat Seat) bool {
	return m.game != nil && m.game.closed != nil && m.game.closed(m.state, seat)
}
