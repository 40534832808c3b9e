package room

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/table"
)

// CreateTable opens a table for the members that a host picked, or with nil for as
// many of those next up as fit. Whoever is free and left out joins the queue.
// Options that are not given are as the game was last played here.
func (r *Room) CreateTable(ctx context.Context, host domain.Player, game *engine.Game, options map[string]string, picked []domain.PlayerID) (*table.Table, error) {
	snapshot, err := r.Snapshot(ctx, host)
	if err != nil {
		return nil, err
	}
	chosen := engine.Options{}
	maps.Copy(chosen, game.StillOffered(snapshot.Terms.Options[game.ID]))
	maps.Copy(chosen, options)
	waiting := snapshot.NextUp()
	if picked == nil {
		picked = waiting[:min(len(waiting), r.service.tables.MostSeats(game, chosen))]
	}
	var people []domain.Player
	for _, id := range picked {
		i := slices.IndexFunc(snapshot.People, func(p domain.Person) bool { return p.Player == id })
		if i < 0 {
			return nil, errNoMember
		}
		if person := snapshot.People[i].Person(); !slices.Contains(people, person) {
			people = append(people, person)
		}
	}
	// Nobody acts as host at a table with real pieces, so it is its maker's.
	if !game.RealPieces {
		host = r.tableHost(host)
	}
	made, err := r.service.tables.CreateInRoom(ctx, r.code, host, table.Plan{Game: game.ID, Options: chosen}, people)
	if err != nil {
		return nil, err
	}
	// The table stands even if the room cannot remember it.
	_ = r.UpdateTerms(func(terms *domain.RoomTerms) {
		if terms.Options == nil {
			terms.Options = map[string]engine.Options{}
		}
		terms.Options[game.ID], terms.Show = publicOptions(game, made.Stored().Terms.Options), ""
		dequeue(terms, waiting...)
		terms.Queue = slices.Concat(waiting, terms.Queue)
		dequeue(terms, picked...)
	})
	return made, nil
}

// RememberPrice has the room's next game start from a price that was set at one of its tables.
func (r *Room) RememberPrice(at domain.Table) error {
	return r.UpdateTerms(func(terms *domain.RoomTerms) {
		if kept, played := terms.Options[at.Game]; played {
			terms.Options[at.Game] = kept.With("price", at.Terms.Options["price"])
		}
	})
}

// publicOptions leaves out what was secret, which the next host must not see in the form.
func publicOptions(game *engine.Game, options engine.Options) engine.Options {
	kept := engine.Options{}
	for _, option := range game.Options {
		if !option.Secret && option.Name != "seats" {
			kept[option.Name] = options[option.Name]
		}
	}
	return kept
}

// Pause stops every running table of the room, or lets them all go on. Games over days have no pause.
func (r *Room) Pause(ctx context.Context, paused bool) error {
	cache, err := r.readCache(ctx)
	if err != nil {
		return err
	}
	var open []string
	for _, t := range cache.tables {
		if t.Open() && t.Terms.Options.Tempo() == engine.Live {
			open = append(open, t.Code)
		}
	}
	return r.atTables(open, func(t *table.Table) error {
		if t.Stored().Status != domain.Playing {
			return nil
		}
		return t.Pause(ctx, paused)
	})
}

// Table opens one of the room's tables.
func (r *Room) Table(code string) (*table.Table, error) {
	t, err := r.service.tables.Open(code)
	if err == nil && t.Stored().Terms.Room != r.code {
		return nil, table.ErrNoTable
	}
	return t, err
}

// atTables passes over a table that has just ended or closed, or that a fault has stopped.
func (r *Room) atTables(codes []string, visit func(*table.Table) error) error {
	for _, code := range codes {
		t, err := r.service.tables.Open(code)
		if err == nil {
			err = visit(t)
		}
		if err != nil && !errors.Is(err, table.ErrNoTable) && !errors.Is(err, table.ErrHalted) && !errors.Is(err, engine.ErrOver) {
			return err
		}
	}
	return nil
}

var errPlaying = engine.NewError(engine.NotNow, "already-playing", "Already at a table: {names}. End that game or put it away first, or leave them out.")

// CreateTableIfFree is [Room.CreateTable] for people with one phone each: it refuses any who are at one of the room's tables already.
func (r *Room) CreateTableIfFree(ctx context.Context, host domain.Player, game *engine.Game, options map[string]string, picked []domain.PlayerID) (*table.Table, error) {
	r.dealing.Lock()
	defer r.dealing.Unlock()
	snapshot, err := r.Snapshot(ctx, host)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, person := range snapshot.People {
		if person.Playing && slices.Contains(picked, person.Player) {
			names = append(names, person.Name)
		}
	}
	if len(names) > 0 {
		return nil, errPlaying.With("names", strings.Join(names, ", "))
	}
	return r.CreateTable(ctx, host, game, options, picked)
}
