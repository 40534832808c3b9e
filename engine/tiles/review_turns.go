package tiles

import (
	"maps"
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/tiles/internal/movegen"
	"parlor/engine/tiles/internal/strategy"
	"parlor/engine/tiles/internal/tileset"
)

var errInPlay = engine.NewError(engine.NotNow, "tiles-in-play", "A game is reviewed only once it is over.")

var _ engine.Reviewer = rules{}

// Review returns a [Review] of a game that is over, or that was played elsewhere.
func (rules) Review(match engine.Match, step func() error) (engine.Review, error) {
	last := match.State().(*state)
	if !last.over && !last.transcribed {
		return nil, errInPlay
	}
	end := rules{}.View(last, engine.Spectator)
	r := reviewer{sheet: last.history, review: Review{Language: end.Language, List: end.List, ListGone: end.ListGone, Scores: last.scores()}}
	// A search is short, so a wish to stop can wait for the next line.
	r.analyst.Step = func() { _ = step() }
	now, err := match.Game().Start(match.Setup())
	if err != nil {
		return nil, err
	}
	for _, line := range match.Lines(0) {
		before := now.State().(*state)
		if err := step(); err != nil {
			return nil, err
		}
		if now, err = now.Apply(line); err != nil {
			return nil, err
		}
		r.take(before, now.State().(*state), line)
	}
	return r.review, nil
}

func (s *state) scores() (scores []int) {
	for _, p := range s.seated() {
		scores = append(scores, p.score)
	}
	return scores
}

type reviewer struct {
	// sheet is the whole game's.
	sheet   []Event
	analyst strategy.Analyst
	review  Review
}

// take reviews the turns that a line has put on the score sheet.
func (r *reviewer) take(before, after *state, line engine.Line) {
	for _, event := range after.history[len(before.history):] {
		switch event.Kind {
		case Played:
			r.add(before, event, playChoice(event.Play))
		case Exchanged:
			_, given := splitMove(line.Text)
			r.add(before, event, exchangeChoice(given))
		case Passed, TimedOut:
			r.add(before, event, Choice{Move: "pass"})
		case LostTurn:
			// It follows from the line, which may have changed the board.
			r.add(after, event, Choice{Move: "pass"})
		}
	}
}

func playChoice(play *Play) Choice {
	return Choice{Move: "play " + play.Position + " " + play.Words[0].Text, Play: play, Score: play.Score}
}

// exchangeChoice sorts the tiles, so that one exchange has one name.
func exchangeChoice(given string) Choice {
	given = string(slices.Sorted(slices.Values([]rune(strings.ToUpper(given)))))
	return Choice{Move: "exchange " + given, Exchanged: given}
}

func (r *reviewer) add(s *state, event Event, played Choice) {
	view := rules{}.View(s, event.Seat)
	turn := ReviewedTurn{
		Number: len(r.review.Turns) + 1, Event: event, Board: view.Board, Rack: view.Rack, Bag: view.Bag, Scores: s.scores(), Played: played,
	}
	if played.Play != nil {
		turn.Withdrawn, turn.Unlisted = r.withdrawn(event), s.lexicon().rejects(played.Play)
	}
	// A file may name a rack that the box could not give.
	if held := s.players[event.Seat].rack; len(held) > 0 && !slices.Contains(held, hidden) && strings.Count(view.Rack, string(blankSign)) <= tileset.Blanks {
		r.rank(&turn, situation{s, held, botPosition(view)})
	}
	r.review.Turns = append(r.review.Turns, turn)
}

func (r *reviewer) withdrawn(play Event) bool {
	later := r.sheet[play.Number:]
	i := slices.IndexFunc(later, func(e Event) bool { return e.Kind == Played || e.Kind == Withdrawn })
	return i >= 0 && later[i].Kind == Withdrawn
}

func (r *reviewer) rank(turn *ReviewedTurn, at situation) {
	made := at.turnOf(turn.Played)
	if turn.Withdrawn {
		made = strategy.Turn{Kind: strategy.Pass}
	}
	if turn.Withdrawn && len(turn.Unlisted) == 0 {
		// The game was played by another list, so this play is not to be advised.
		at.position.HouseWords = map[string]bool{}
		maps.Copy(at.position.HouseWords, at.houseWords)
		at.position.HouseWords[strings.ToUpper(turn.Played.Play.Words[0].Text)] = false
	}
	ranking := r.analyst.Rank(&at.position, made, choicesShown)
	played := at.choiceOf(ranking.Made)
	for _, rated := range ranking.Best {
		turn.Best = append(turn.Best, at.choiceOf(rated))
	}
	// Bots shun rude words and a search tries only so many plays, so a fair turn may be missing.
	// It also goes before its equals.
	fair := !turn.Withdrawn && len(turn.Unlisted) == 0 && played.Move == turn.Played.Move
	if fair && (ranking.Searched || ranking.Made.Kind != strategy.Pass) {
		turn.Best = admit(turn.Best, played)
	}
	played.Move, played.Play, played.Exchanged = turn.Played.Move, turn.Played.Play, turn.Played.Exchanged
	turn.Played, turn.Searched = played, ranking.Searched
	turn.Loss = points(max(ranking.Best[0].Equity-ranking.Made.Equity, 0))
}

func admit(best []Choice, played Choice) []Choice {
	best = slices.DeleteFunc(best, func(c Choice) bool { return c.Move == played.Move })
	place := len(best)
	for place > 0 && best[place-1].Worth <= played.Worth {
		place--
	}
	best = slices.Insert(best, place, played)
	return best[:min(len(best), choicesShown)]
}

func points(equity movegen.Equity) float64 { return float64(equity) / float64(movegen.Point) }

// situation is a turn as the rules and as the bots know it.
type situation struct {
	*state
	rack     rack
	position strategy.Position
}

// turnOf puts a choice in the bots' terms.
func (at *situation) turnOf(choice Choice) strategy.Turn {
	switch {
	case choice.Play != nil:
		used := ""
		for _, placed := range choice.Play.Tiles {
			used += placed.Tile
		}
		start, direction, _ := parsePosition(choice.Play.Position)
		play := movegen.NewPlay(start.row, start.column, direction == down, at.position.Alphabet.Tiles(choice.Play.Words[0].Text))
		play.Score, play.Kept = choice.Score, at.keeping(used)
		return strategy.Turn{Kind: strategy.Play, Play: play}
	case strings.ContainsRune(choice.Exchanged, hiddenSign):
		return at.position.BestExchange(len([]rune(choice.Exchanged)))
	case choice.Exchanged != "":
		return strategy.Turn{Kind: strategy.Exchange, Play: movegen.Play{Kept: at.keeping(choice.Exchanged)}}
	}
	return strategy.Turn{Kind: strategy.Pass}
}

// keeping returns what is left of the rack without some tiles.
func (at *situation) keeping(used string) (kept movegen.Subset) {
	gone := at.position.Alphabet.Tiles(used)
	for place, held := range at.position.Rack {
		if i := slices.IndexFunc(gone, func(t movegen.Tile) bool { return min(t, movegen.Blank) == held }); i >= 0 {
			gone = slices.Delete(gone, i, i+1)
		} else {
			kept |= 1 << place
		}
	}
	return kept
}

// choiceOf has the rules name a bot's turn.
func (at *situation) choiceOf(rated strategy.Rated) Choice {
	alphabet, choice := at.position.Alphabet, Choice{Move: "pass"}
	switch _, text := splitMove(rated.Text(&at.position)); rated.Kind {
	case strategy.Play:
		// The generator's plays are held against the rules by its own tests.
		a, _ := tryPlay(at.set, &at.board, at.rack, text)
		choice = playChoice(a.Play)
	case strategy.Exchange:
		choice = exchangeChoice(text)
	}
	choice.Kept, choice.Worth = alphabet.Text(rated.Kept.Of(at.position.Rack)), points(rated.Equity)
	if reply := rated.Reply; reply != nil && reply.Kind == strategy.Play {
		choice.Reply, choice.ReplyScore = reply.Play.Text(alphabet), reply.Score
	}
	return choice
}
