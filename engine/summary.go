package engine

// Summarizer is a game whose tables for one are kept as that player's saves,
// and listed by the game's own pages without being loaded.
type Summarizer[State any] interface {
	// Summary describes a state in a short text that holds no secret. It is
	// empty while there is nothing to list yet.
	Summary(state State) string
}

// KeepsSaves reports whether the game is a [Summarizer].
func (g *Game) KeepsSaves() bool { return g.rules.summarizes() }

// Summary is the game's own description of the match, if it is a [Summarizer].
func (m Match) Summary() string { return m.game.rules.Summary(m.state) }

func (e eraser[S, V]) summarizes() bool {
	_, ok := e.Rules.(Summarizer[S])
	return ok
}

func (e eraser[S, V]) Summary(state any) string {
	if summarizer, ok := e.Rules.(Summarizer[S]); ok {
		return summarizer.Summary(state.(S))
	}
	return ""
}
