package engine

import (
	"fmt"
	"slices"
)

// Match is one game at one moment: its set-up, its log and the state that they
// lead to. It is a value; playing returns a new Match and leaves this one as
// it was.
type Match struct {
	game  *Game
	setup Setup
	state any
	log   *history
	turns []Turn
	// rolling is set while quick chance is due. Nobody sees such a state, so
	// turns holds over from the state before it.
	rolling bool
	// cause counts the lines up to the last one that was not a mere consequence.
	cause int
	// earlier is set only for a [Dealer].
	earlier Earlier
}

// Prepare turns the options that someone gave into a first game's set-up, and
// refuses those that do not go together.
func (g *Game) Prepare(given map[string]string) (Setup, error) {
	options, err := g.ParseOptions(given)
	if err != nil {
		return Setup{}, err
	}
	trial, err := g.Start(Setup{Options: options})
	return trial.setup, err
}

// Start returns the match before its first line. Options that are not given
// take their defaults; one with an [Option.Read] must have been through
// [Game.Prepare]. Follow it with [Match.Settle] to deal.
func (g *Game) Start(setup Setup) (Match, error) {
	options, err := g.completeOptions(setup.Options)
	if err != nil {
		return Match{}, err
	}
	setup.Options = options
	state, err := g.rules.Start(setup)
	if err != nil {
		return Match{}, err
	}
	return Match{game: g, setup: setup, state: state}.awaiting(), nil
}

// Replay reduces a log from its set-up. If a line cannot be applied, it
// returns the match before that line with the error.
func (g *Game) Replay(setup Setup, lines []Line) (Match, error) {
	match, err := g.Start(setup)
	if err != nil {
		return match, err
	}
	for i, line := range lines {
		if match, err = match.Apply(line); err != nil {
			return match, fmt.Errorf("move %d (%s): %w", i+1, line.Text, err)
		}
	}
	return match, nil
}

// Apply reduces one line, unchecked, and logs it.
func (m Match) Apply(line Line) (Match, error) {
	if line.Seat < House || int(line.Seat) >= m.setup.Options.Seats() {
		return m, fmt.Errorf("this game has no seat %d", line.Seat)
	}
	state, err := m.game.rules.Reduce(m.state, line)
	if err != nil {
		return m, err
	}
	m.state, m.log = state, m.log.with(line)
	if !m.rolling || m.cause == 0 {
		m.cause = m.log.len()
	}
	return m.awaiting(), nil
}

func (m Match) awaiting() Match {
	awaited := m.game.rules.Awaited(m.state)
	m.rolling = slices.ContainsFunc(awaited, func(a Await) bool { return a.Kind == Chance })
	if m.rolling {
		return m
	}
	turns := make([]Turn, len(awaited))
	for i, await := range awaited {
		turns[i] = Turn{Await: await, Since: m.cause}
		for _, earlier := range m.turns {
			if earlier.Is(await) {
				turns[i].Since = earlier.Since
			}
		}
	}
	m.turns = turns
	return m
}

// Game returns the game that is being played; it is nil for the zero Match.
func (m Match) Game() *Game { return m.game }

// Setup returns the set-up, with every option filled in.
func (m Match) Setup() Setup { return m.setup }

// State returns the game's own state, secrets included.
func (m Match) State() any { return m.state }

// Len counts the log's lines.
func (m Match) Len() int { return m.log.len() }

// Lines returns the log after its first skip lines, secrets included.
func (m Match) Lines(skip int) []Line { return m.log.after(skip) }

// Settled reports whether no quick chance is due.
func (m Match) Settled() bool { return !m.rolling }

// Turns lists what the match waits for once it has settled. The caller must
// not change the list.
func (m Match) Turns() []Turn { return m.turns }

// Turn returns the decision that is awaited of a seat.
func (m Match) Turn(seat Seat) (Turn, bool) {
	for _, turn := range m.turns {
		if turn.Kind == Decision && turn.Seat == seat {
			return turn, true
		}
	}
	return Turn{}, false
}

// Seated reports whether a seat is in use; only a [DropIn] game has any that are not.
func (m Match) Seated(seat Seat) bool { return !m.game.DropsIn() || m.game.seated(m.state, seat) }

// Admits reports whether a newcomer could take a free seat now.
func (m Match) Admits(seat Seat) bool {
	if !m.game.DropsIn() {
		return true
	}
	_, err := m.game.join(m.state, seat)
	return err == nil
}

// Resume returns the move that brings back a seat which sits out.
func (m Match) Resume(seat Seat) (move string, ok bool) {
	if m.game.resume == nil {
		return "", false
	}
	return m.game.resume(m.state, seat)
}

// View shows the match as a seat, or a [Spectator], may know it.
func (m Match) View(viewer Seat) any { return m.game.rules.View(m.state, viewer) }

// Record returns the match as a viewer may know it now.
func (m Match) Record(viewer Seat, players []string) Record {
	lines := m.Lines(0)
	from, secret := m.secretVote()
	for i, line := range lines {
		lines[i].Text = m.game.rules.Redact(m.state, viewer, i, line)
		if secret && i >= from && lines[i].Text != line.Text {
			lines[i].Seat, lines[i].By = House, ""
		}
	}
	setup := m.setup
	setup.Options = m.game.Public(setup.Options)
	return Record{Game: m.game.ID, Setup: setup, Players: players, Lines: lines}
}

// Over reports whether the game has ended.
func (m Match) Over() bool { return m.game.rules.Over(m.state) }

// Result gives each seat's standing so far.
func (m Match) Result() Result { return m.game.rules.Result(m.state).Normalized() }

// Proofread names the first word in play that is not in the game's list.
func (m Match) Proofread() error {
	if m.game.proofread == nil {
		return nil
	}
	return m.game.proofread(m.state)
}

// Next gives the set-up of the game that follows this finished one, and
// whether it follows by itself rather than as a rematch.
func (m Match) Next() (setup Setup, goesOn bool) {
	setup = Setup{Options: m.setup.Options, Round: m.setup.Round + 1}
	if m.game.next != nil {
		setup.Carry, goesOn = m.game.next(m.state)
	}
	return setup, goesOn
}
