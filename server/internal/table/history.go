package table

import (
	"context"

	"parlor/engine"
	"parlor/internal/domain"
)

// Round is one of a table's games, as a viewer may know it now.
type Round struct {
	// Record has no names: how a seat is called depends on the language.
	Record engine.Record
	Number int
	Seats  []domain.SeatSnapshot
	// Seat is the viewer's in that game.
	Seat engine.Seat
	Over bool
	// after is the sequence number before its first line.
	after int64
	// span is how many numbers it takes.
	span int
}

// Rounds counts the table's games, with any that does not load.
func (t *Table) Rounds() int {
	if s := t.current(); s.Status != domain.Waiting {
		return s.round + spanOf(s.match)
	}
	return 0
}

// Round returns one of the table's games, counted from 0.
func (t *Table) Round(ctx context.Context, viewer domain.PlayerID, number int) (round Round, err error) {
	defer t.haltOnPanic(&err)
	if t.game.Splits() && t.Rounds() > 0 {
		return t.part(ctx, viewer, number)
	}
	return t.wholeRound(ctx, viewer, number)
}

// pastMatch is one of a table's games with its secrets, and who sat where.
type pastMatch struct {
	engine.Match
	after int64
	seats []domain.Occupant
}

// matchOf returns a game of the table, counted from 0. An earlier one is read from the disk.
func (t *Table) matchOf(ctx context.Context, s *state, number int) (pastMatch, error) {
	switch {
	case !s.begun() && (number < 0 || number >= s.round):
		return pastMatch{}, s.noGame()
	case number < 0 || number > s.round:
		return pastMatch{}, errNoRound
	case number == s.round:
		return pastMatch{s.match, s.after, s.Seats}, nil
	}
	stored, err := t.service.store.Round(ctx, t.id, number)
	if err != nil {
		return pastMatch{}, err
	}
	match, err := t.replay(stored)
	return pastMatch{match, stored.After, stored.Seats}, err
}

// recall is matchOf in the viewer's turn among those who have games replayed.
func (t *Table) recall(ctx context.Context, viewer domain.Player, number int) (past pastMatch, err error) {
	err = t.service.replaying.Do(ctx, viewer.ID.String(), func() (err error) {
		defer t.haltOnPanic(&err)
		past, err = t.matchOf(ctx, t.current(), number)
		return err
	})
	return past, err
}

// AskOf is [Table.Ask] about any of the table's games. An earlier one answers as it would a spectator.
func (t *Table) AskOf(ctx context.Context, viewer domain.Player, number int, question string) (snapshot domain.Snapshot, answer any, err error) {
	if s := t.current(); s.begun() && number == s.round {
		return t.Ask(viewer, question)
	}
	past, err := t.recall(ctx, viewer, number)
	if err != nil {
		return snapshot, nil, err
	}
	defer t.haltOnPanic(&err)
	snapshot = domain.Snapshot{
		Code: t.code, Game: t.game, Options: past.Setup().Options, Round: number, Status: domain.Over,
		Viewer: viewer, Seat: engine.Spectator, Seats: domain.SeatSnapshots(past.seats), View: past.View(engine.Spectator),
	}
	answer, err = t.game.Ask(snapshot.View, question)
	return snapshot, answer, err
}

// wholeRound returns the game that is stored under a number.
func (t *Table) wholeRound(ctx context.Context, viewer domain.PlayerID, number int) (round Round, err error) {
	defer t.haltOnPanic(&err)
	s := t.current()
	past, err := t.matchOf(ctx, s, number)
	if err != nil {
		return round, err
	}
	match, after, seats := past.Match, past.after, past.seats
	seat := domain.Table{Seats: seats}.SeatOf(viewer)
	record := match.Record(seat, nil)
	if s.Terms.Imported {
		// What a file held is no secret from those who are shown it.
		record.Lines = match.Lines(0)
	}
	return Round{Record: record, Number: number, Seats: domain.SeatSnapshots(seats), Seat: seat, Over: match.Over() || s.Terms.Imported, after: after, span: spanOf(match)}, nil
}

// Logged is a line with its place in the table's log.
type Logged struct {
	engine.Line
	Seq int64
}

// pageLength is the most lines that Moves returns at once.
const pageLength = 1000

// Moves returns a page of the log after a sequence number, as a viewer may know it.
func (t *Table) Moves(ctx context.Context, viewer domain.PlayerID, after int64) (moves []Logged, err error) {
	s := t.current()
	if s.Status == domain.Waiting {
		return nil, nil
	}
	if !s.begun() {
		return nil, ErrHalted
	}
	number := s.round
	if after < s.after {
		// Earlier games have to be replayed.
		leave, err := t.service.replaying.Enter(ctx, viewer.String())
		if err != nil {
			return nil, err
		}
		defer leave()
		if number, err = t.service.store.RoundAfter(ctx, t.id, after); err != nil {
			return nil, err
		}
	}
	for number <= s.round && len(moves) < pageLength {
		round, err := t.wholeRound(ctx, viewer, number)
		if err != nil {
			return nil, err
		}
		number += round.span
		for i, line := range round.Record.Lines {
			if seq := round.after + int64(i) + 1; seq > after && len(moves) < pageLength {
				moves = append(moves, Logged{Line: line, Seq: seq})
			}
		}
	}
	return moves, nil
}
