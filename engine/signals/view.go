package signals

import (
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/deck"
)

// View is what one viewer may know.
type View struct {
	Viewer engine.Seat `json:"viewer"`
	Phase  Phase       `json:"phase"`
	// Step names the present moment, for a host's moves.
	Step     string   `json:"step"`
	Language string   `json:"language"`
	Players  []Player `json:"players"`
	// DealAt is the table time, in milliseconds, at which the line-up ends.
	DealAt int64 `json:"dealAt,omitempty"`
	// Cards lie row by row, and moves count them from 1.
	Cards []Card `json:"cards,omitempty"`
	// Left counts the cards that each team has yet to find.
	Left map[Sign]int `json:"left,omitempty"`
	// Turn counts the teams' turns from 1, and Team is whose it is.
	Turn int  `json:"turn,omitempty"`
	Team Sign `json:"team,omitempty"`
	Clue Clue `json:"clue,omitzero"`
	// Awaited lists who can move. In a running game it is empty only for lack of players.
	Awaited []engine.Seat `json:"awaited,omitempty"`
	// Replaceable is set while a clue is due that somebody else could give.
	Replaceable bool    `json:"replaceable,omitempty"`
	Events      []Event `json:"events,omitempty"`
	// Winner is empty for a game that a host ended.
	Winner Sign `json:"winner,omitempty"`
}

// Card is one of the twenty-five.
type Card struct {
	deck.Entry
	Turned bool `json:"turned,omitempty"`
	// Sign is known to all once the card is turned or the game is over, and before that to signallers.
	Sign Sign `json:"sign,omitempty"`
}

// Player is what everyone knows of a seat.
type Player struct {
	Seated    bool `json:"seated"`
	Team      Sign `json:"team,omitempty"`
	Signaller bool `json:"signaller,omitempty"`
	// SawKey is set for all who have signalled in this game. They never guess in it.
	SawKey bool `json:"sawKey,omitempty"`
	// Late is set for one who came after the deal.
	Late bool `json:"late,omitempty"`
	// Away is set for such a player who has left or was replaced, until they are back.
	Away bool `json:"away,omitempty"`
	Bot  bool `json:"bot,omitempty"`
	// Points is the number of the card that they point at.
	Points int `json:"points,omitempty"`
}

// Acts reports whether the viewer can move.
func (v View) Acts() bool { return slices.Contains(v.Awaited, v.Viewer) }

// seesKey is the one place that decides who gets the key.
func (s state) seesKey(viewer engine.Seat) bool {
	return s.phase == Over || viewer != engine.Spectator && s.players[viewer].saw && s.players[viewer].inPerson()
}

func (rules) View(s state, viewer engine.Seat) View {
	view := View{
		Viewer: viewer, Phase: s.phase, Step: s.stepKey(), Language: s.options["language"], Players: make([]Player, len(s.players)),
		Turn: s.turns, Team: s.team, Clue: s.clue, Awaited: s.awaited(), Events: s.events, Winner: s.winner,
	}
	_, view.Replaceable = s.replaced()
	if s.phase == LiningUp {
		view.DealAt = (s.since + lineUpShown).Milliseconds()
	}
	for seat, p := range s.players {
		if p.seated {
			view.Players[seat] = Player{
				Seated: true, Team: p.team, Signaller: slices.Contains(s.signallers[:], engine.Seat(seat)),
				SawKey: p.saw, Late: p.late, Away: p.away || p.leaving, Bot: p.bot, Points: p.points,
			}
		}
	}
	if s.starter == "" {
		return view
	}
	signs := s.turned
	for i, entry := range s.cards {
		if signs[i] == "" && s.seesKey(viewer) {
			signs[i] = s.key[i]
		}
		view.Cards = append(view.Cards, Card{Entry: entry, Turned: s.turned[i] != "", Sign: signs[i]})
	}
	view.Left = map[Sign]int{Sun: s.left(Sun), Moon: s.left(Moon)}
	return view
}

// Redact leaves of the key only who starts.
func (rules) Redact(s state, viewer engine.Seat, _ int, line engine.Line) string {
	if strings.HasPrefix(line.Text, "key ") && !s.seesKey(viewer) {
		return "key " + string(s.starter)
	}
	return line.Text
}
