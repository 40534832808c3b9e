package tiles

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/engine"
)

// View shares the score sheet and the rulings with the state, which never changes them.
func (rules) View(s *state, viewer engine.Seat) View {
	if viewer < 0 || int(viewer) >= s.seats {
		viewer = engine.Spectator
	}
	view := View{
		Seat:          viewer,
		Language:      s.set.Language,
		Challenge:     s.challenge,
		Board:         s.board.rows(s.set),
		Bag:           s.bagSize(),
		Players:       make([]PlayerView, s.seats),
		Turn:          s.turn,
		PlayedOut:     s.playedOut,
		Challengeable: s.challengeable(viewer),
		Scoreless:     s.scoreless,
		History:       slices.Clip(s.history),
		Lookup:        s.lookup || s.over,
		Disputes:      slices.Clip(s.disputes),
		Rulings:       slices.Clip(s.rulings),
		HouseWords:    s.houseWords,
		Over:          s.over,
	}
	if s.list != nil {
		view.List, view.ListGone, view.list = s.list.name, s.list.gone(), s.list
	}
	if view.History == nil {
		view.History = []Event{}
	}
	if s.over {
		view.Turn = -1
	}
	if view.Challengeable > 0 {
		view.PlayedUnder = s.open.houseWords
	}
	for seat, p := range s.seated() {
		view.Players[seat] = PlayerView{
			Score: p.score, RackSize: len(p.rack), HintsLeft: max(s.hints-p.hintsTaken, 0),
			Resigned: !p.playing(), Clock: s.clockOf(engine.Seat(seat)),
		}
	}
	unseen := s.offBoard
	if viewer != engine.Spectator {
		view.Rack = s.players[viewer].rack.spell(s.set)
		unseen.take(s.players[viewer].rack)
	}
	view.Unseen = unseen.tiles().spell(s.set)
	if viewer == s.turn {
		view.Hint = s.hint
	}
	return view
}

// Redact hides other seats' draws, exchanges and hints until the game is over.
func (rules) Redact(s *state, viewer engine.Seat, _ int, line engine.Line) string {
	if s.over || s.transcribed {
		return line.Text
	}
	switch verb, argument := splitMove(line.Text); {
	case verb == "draw":
		if seat, tiles, _ := strings.Cut(argument, " "); seat != strconv.Itoa(int(viewer)) {
			return "draw " + seat + " " + conceal(tiles)
		}
	case line.Seat == viewer:
	case verb == "exchange":
		return "exchange " + conceal(argument)
	case verb == "hint":
		return verb
	}
	return line.Text
}

func conceal(tiles string) string {
	return strings.Repeat(string(hiddenSign), utf8.RuneCountInString(tiles))
}
