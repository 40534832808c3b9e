package tiles

import (
	"time"

	"parlor/engine"
	"parlor/engine/tiles/internal/tileset"
)

// attempt is a play that fits both the board and a rack.
type attempt struct {
	laying
	*Play
	kept rack
}

// tryPlay reads a play and lays it from a rack. Its words are not looked up,
// and its blanks may still lack their letters.
func tryPlay(set *tileset.Set, b *board, from rack, text string) (attempt, error) {
	tiles, err := parsePlay(set, b, text)
	if err != nil {
		return attempt{}, err
	}
	if len(tiles) > RackSize {
		return attempt{}, errTooManyTiles
	}
	kept, err := from.without(set, rackOf(tiles))
	if err != nil {
		return attempt{}, err
	}
	l, err := b.lay(tiles)
	if err != nil {
		return attempt{}, err
	}
	return attempt{laying: l, Play: l.play(set), kept: kept}, nil
}

func (a attempt) checkBlanks() error {
	for _, l := range a.tiles {
		if l.tile == blank {
			return errUnnamedBlank.With("square", l.name())
		}
	}
	return nil
}

func (s *state) attempt(seat engine.Seat, text string) (attempt, error) {
	a, err := tryPlay(s.set, &s.board, s.players[seat].rack, text)
	if err != nil {
		return a, err
	}
	return a, a.checkBlanks()
}

func (s *state) play(seat engine.Seat, text string, at time.Duration) error {
	a, err := s.attempt(seat, text)
	if err != nil {
		return err
	}
	if short := s.offBoard.take(rackOf(a.tiles)); short != noTile {
		return errNoneLeft.With("tile", string(short.sign(s.set)))
	}
	p := &s.players[seat]
	s.open = &openPlay{
		seat: seat, number: len(s.history) + 1, play: a.Play, tiles: a.tiles,
		rack: p.rack, scoreless: s.scoreless, houseWords: s.houseWords,
	}
	s.board, p.rack = *a.after, a.kept
	s.playedOut = len(p.rack) == 0 && s.bagSize() == 0 && !s.transcribed
	s.endTurn(Event{Seat: seat, Kind: Played, Play: a.Play, Points: a.Score}, at)
	return nil
}

// tryExchange returns the tiles that a seat gives up, and those that it keeps.
func (s *state) tryExchange(seat engine.Seat, text string) (given, kept rack, err error) {
	if given, err = parseRack(s.set, text); err != nil {
		return nil, nil, err
	}
	if len(given) == 0 {
		return nil, nil, errExchangeNothing
	}
	if bag := s.bagSize(); bag < RackSize && !s.transcribed {
		return nil, nil, errBagLow.With("count", bag)
	}
	kept, err = s.players[seat].rack.without(s.set, given)
	return given, kept, err
}

func (s *state) exchange(seat engine.Seat, text string, at time.Duration) error {
	given, kept, err := s.tryExchange(seat, text)
	if err != nil {
		return err
	}
	s.players[seat].rack, s.returning, s.open = kept, given, nil
	s.endTurn(Event{Seat: seat, Kind: Exchanged, Count: len(given)}, at)
	return nil
}

func (s *state) pass(seat engine.Seat, kind EventKind, at time.Duration) {
	s.open = nil
	s.endTurn(Event{Seat: seat, Kind: kind}, at)
}
