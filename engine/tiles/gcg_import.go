package tiles

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"parlor/engine"
	"parlor/engine/tiles/internal/tileset"
)

// mostMisscored is how many wrong scores pass for slips. More point to another board or other tile values.
const mostMisscored = 5

// gcgImport turns a file's game into a transcript. A miscount is reported but
// does not stop it, so the scores that it ends with are those of the rules.
type gcgImport struct {
	match engine.Match
	fault error
	// broken is set by any fault but a miscount, and misscored counts the events with a wrong score.
	broken    bool
	misscored int
	// lines holds the file's line for each event of the score sheet.
	lines []int
	ended bool
}

func (g *gcgGame) judge(options engine.ReadOptions) engine.Reading {
	players := g.players()
	set, foreign := g.tileSet()
	setup := engine.Setup{Options: engine.Options{
		"seats": strconv.Itoa(len(players)), "language": set.Language, "challenge": singleMode, "hints": "0",
	}}
	if len(g.entries) > 0 && g.entries[0].header == "" {
		setup.Round = int(g.entries[0].seat)
	}
	match, err := New().Replay(setup, []engine.Line{{Seat: engine.House, Text: transcriptLine}})
	if err != nil {
		return engine.Reading{Err: err}
	}
	game := gcgImport{match: match}
	game.run(g)
	if game.fault == nil && options.Words {
		if number, err := game.state().proofread(); err != nil {
			game.report(game.lines[number-1], err)
		}
	}
	reading := engine.Reading{ID: g.id, Record: game.match.Record(engine.Spectator, players), Err: game.fault}
	oddity := g.oddity(foreign)
	if game.fault != nil && oddity != nil {
		reading.Err = oddity.Because(game.fault)
	}
	reading.Miscounted = game.fault != nil && !game.broken && game.misscored <= mostMisscored && oddity == nil
	for _, p := range game.state().seated() {
		reading.Result = append(reading.Result, float64(p.score))
	}
	return reading
}

func (g *gcgGame) players() []string {
	players := make([]string, 2, mostSeats)
	for seat, nickname := range g.nicknames {
		if nickname != "" {
			players = players[:max(len(players), seat+1)]
			players[seat] = cmp.Or(g.names[seat], nickname)
		}
	}
	return players
}

// tileSet picks the language that most letters belong to, and names a letter
// that is in neither set.
func (g *gcgGame) tileSet() (set *tileset.Set, foreign rune) {
	var english, russian int
	for _, entry := range g.entries {
		tiles := ""
		if entry.header == "rack" {
			tiles = entry.fields[0]
		} else if event, err := parseGCGEvent(entry.fields); err == nil {
			tiles = event.tiles()
		}
		for _, sign := range strings.ToUpper(tiles) {
			switch {
			case tileset.English.Index(sign) >= 0:
				english++
			case tileset.Russian.Index(sign) >= 0:
				russian++
			case unicode.IsLetter(sign):
				foreign = cmp.Or(foreign, sign)
			}
		}
	}
	if russian > english || english == 0 && g.distribution == "russian" {
		return tileset.Russian, foreign
	}
	return tileset.English, foreign
}

// oddity names another board or other tiles, which are the likely cause of any fault.
func (g *gcgGame) oddity(foreign rune) *engine.Error {
	switch {
	case foreign != 0:
		return errGCGLetter.With("letter", string(foreign))
	case g.distribution != "" && g.distribution != "english" && g.distribution != "russian":
		return errGCGTiles.With("found", excerpt(g.distribution))
	case g.layout != "" && !strings.EqualFold(g.layout, "CrosswordGame") && !strings.EqualFold(g.layout, "standard15"):
		return errGCGBoard.With("found", excerpt(g.layout))
	}
	return nil
}

func (i *gcgImport) state() *state { return i.match.State().(*state) }

func (i *gcgImport) report(line int, err error) {
	if err != nil {
		i.fault, i.broken = cmp.Or(i.fault, atLine(line, err)), true
	}
}

func (i *gcgImport) miscount(line int, err error) {
	i.fault = cmp.Or(i.fault, atLine(line, err))
}

func (i *gcgImport) log(seat engine.Seat, text string) (err error) {
	i.match, err = i.match.Apply(engine.Line{Seat: seat, Text: strings.TrimSpace(text)})
	return err
}

func (i *gcgImport) run(game *gcgGame) {
	for _, entry := range game.entries {
		if err := i.enter(entry); err != nil {
			i.report(entry.line, err)
			return
		}
		for len(i.lines) < len(i.state().history) {
			i.lines = append(i.lines, entry.line)
		}
	}
	if game.damage != nil {
		i.fault, i.broken = cmp.Or(i.fault, game.damage), true
	} else if i.ended {
		i.report(game.entries[len(game.entries)-1].line, i.log(engine.House, "end"))
	}
}

// enter fails only when the game cannot be followed any further.
func (i *gcgImport) enter(entry gcgEntry) error {
	switch entry.header {
	case "rack":
		if !strings.EqualFold(entry.fields[0], "UNKNOWN") {
			i.report(entry.line, i.showRack(entry.seat, entry.fields[0]))
		}
		return nil
	case "resigned":
		err := i.log(entry.seat, "resign")
		i.ended = i.ended || i.state().countPlaying() < 2
		return err
	}
	event, err := parseGCGEvent(entry.fields)
	if err != nil {
		return err
	}
	text, err := event.transcript(i.state().set)
	if err != nil {
		return err
	}
	if event.isTurn() {
		err = i.takeTurn(entry, event, text)
	} else {
		err = i.log(entry.seat, text)
	}
	if err != nil {
		return err
	}
	scored := i.state().history[len(i.state().history)-1]
	i.ended = i.ended || scored.Kind == RackGained || scored.Kind == RackLost
	switch {
	case scored.Points != event.points:
		i.misscored++
		i.miscount(entry.line, errGCGScore.With("recorded", fmt.Sprintf("%+d", event.points), "move", describe(scored), "computed", fmt.Sprintf("%+d", scored.Points)))
	case scored.Total != event.total:
		i.miscount(entry.line, errGCGSum.With("recorded", event.total, "computed", scored.Total))
	}
	return nil
}

// takeTurn reports a rack that does not fit the move, and plays on without it.
func (i *gcgImport) takeTurn(entry gcgEntry, event gcgEvent, text string) error {
	if i.ended {
		return errGCGEnded
	}
	before := i.match
	err := i.showRack(entry.seat, event.rack)
	if err == nil {
		err = i.log(entry.seat, text)
	}
	if err == nil {
		return nil
	}
	i.report(entry.line, err)
	i.match = before
	if err := i.showRack(entry.seat, ""); err != nil {
		return err
	}
	return i.log(entry.seat, text)
}

func (i *gcgImport) showRack(seat engine.Seat, tiles string) error {
	if s := i.state(); tiles == s.players[seat].rack.spell(s.set) {
		return nil
	}
	return i.log(seat, "rack "+strings.ToUpper(tiles))
}

func describe(event Event) any {
	switch event.Kind {
	case Played:
		return event.Play.Position + " " + event.Play.Words[0].Text
	case Withdrawn:
		return gcgWithdrawal.With("word", event.Play.Words[0].Text)
	case Exchanged:
		return gcgExchange
	case RackGained, RackLost:
		return gcgLeftover.With("tiles", event.Leftover)
	}
	return gcgOther
}
