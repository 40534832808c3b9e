package engine

// SecretVoter is a game with votes in which it is a secret who takes part.
type SecretVoter[State any] interface {
	// SecretVote reports whether such a vote is open, and the index of the line that opened it.
	// Each seat then knows only of its own turn. Another's line that [Rules.Redact] has
	// changed since is shown as the [House]'s, and [Rules.Reduce] must take it so.
	SecretVote(state State) (from int, open bool)
}

// HasSecretVotes reports whether the game is a [SecretVoter].
func (g *Game) HasSecretVotes() bool { return g.secretVote != nil }

// TurnsAreSecret reports whether each of [Match.Turns] may now be known only to its own seat.
func (m Match) TurnsAreSecret() bool {
	_, open := m.secretVote()
	return open
}

func (m Match) secretVote() (from int, open bool) {
	if m.game == nil || m.game.secretVote == nil {
		return 0, false
	}
	return m.game.secretVote(m.state)
}
