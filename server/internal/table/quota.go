package table

import (
	"cmp"
	"context"
	"errors"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/store"
	"parlor/server/internal/limit"
)

const (
	// bulky is above any ordinary move or set-up, but not above a drawing or a file.
	bulky = 16 << 10
	// A player is charged ahead, so that most moves need no row of their own: for
	// as much again as they have stored since the table was loaded, within these bounds.
	leastAhead, mostAhead = 512, 32 << 10
	// smallThing is about what a room, a place in one or a change of seats takes.
	smallThing = 512
)

var (
	errQuota   = engine.NewError(engine.TooLarge, "quota-reached", "You have used your {max} MB on this server. Delete an import that you no longer need, or ask the server's owner for more room.")
	errDiskLow = engine.NewError(engine.TooLarge, "disk-low", "The server's disk is nearly full. Ask its owner to make room.")
)

// growth is a way in which a player makes the database grow. The larger stop first, so that play goes on.
type growth int

const (
	byPlay growth = iota
	byLongMove
	byUpload
)

// checkStorage refuses growth past a player's quota or their address's, or into the disk's reserve.
func (s *Service) checkStorage(ctx context.Context, player domain.PlayerID, by growth) error {
	storage, err := s.store.Storage(ctx, player)
	if err != nil {
		return err
	}
	most := storage.Quota
	if by == byPlay {
		most += most / 4
	}
	if storage.Used >= most {
		return errQuota.With("max", storage.Quota>>20)
	}
	// A disk that cannot be measured is no reason to refuse.
	disk, _ := s.store.Disk()
	if by == byLongMove && disk.Free < disk.Reserve()/2 || by == byUpload && disk.Free < disk.Reserve() {
		return errDiskLow
	}
	return s.rations.check(player, limit.AddressOf(ctx), by, storage.Quota, disk)
}

// Allot counts something small that is no move, such as a room, or refuses it to a player who has no room.
func (s *Service) Allot(ctx context.Context, player domain.PlayerID) error {
	err := s.checkStorage(ctx, player, byPlay)
	if err == nil {
		s.rations.count(player, smallThing)
	}
	return err
}

// CheckRoomForGuest keeps the last of the disk for those who are here.
func (s *Service) CheckRoomForGuest() error {
	if disk, _ := s.store.Disk(); disk.Free < disk.Reserve()/8 {
		return errDiskLow
	}
	return nil
}

// account is a player's at one table in memory. The table's queue guards it.
type account struct {
	// ahead is what they have been charged for and not yet stored.
	stored, ahead int
	// draft is the longest that they have been charged for. Each replaces the last.
	draft int
	// cleared is set if their quota has been checked since their last charge.
	cleared bool
}

func (t *Table) account(player domain.PlayerID) *account {
	if t.accounts == nil {
		t.accounts = map[domain.PlayerID]*account{}
	}
	if t.accounts[player] == nil {
		t.accounts[player] = new(account)
	}
	return t.accounts[player]
}

// checkQuota refuses a command that stores a player's text, or deals for them, once they have no room.
func (e *edit) checkQuota(ctx context.Context, player domain.PlayerID, text string) error {
	if len(text) > bulky {
		return e.table.service.checkStorage(ctx, player, byLongMove)
	}
	account := e.table.account(player)
	if account.cleared {
		return nil
	}
	err := e.table.service.checkStorage(ctx, player, byPlay)
	account.cleared = err == nil
	return err
}

// checkRoom refuses a move for which the game, its player or the disk has no room.
func (e *edit) checkRoom(ctx context.Context, player domain.PlayerID, move string) error {
	if move != "" && move == e.table.game.EndMove && !e.table.game.DropsIn() {
		return nil
	}
	if err := e.match.CheckRoom(move); err != nil {
		return err
	}
	return e.checkQuota(ctx, player, move)
}

// charge counts all that a command stores against whoever moved, spoke or drafted in it, or else the host.
func (e *edit) charge(ctx context.Context, before *state) {
	bytes := e.change.Bytes()
	if before.Seats == nil {
		bytes += store.TableBytes(e.Terms)
	}
	payer := e.author()
	for seat, draft := range e.change.Drafts {
		if draft != "" && e.Seats[seat].Player != 0 {
			drafter := e.table.account(e.Seats[seat].Player)
			if grown := len(draft) - max(drafter.draft, len(before.drafts[seat])); grown > 0 {
				bytes, payer, drafter.draft = bytes+grown, cmp.Or(payer, e.Seats[seat].Player), len(draft)
			}
		}
	}
	if bytes == 0 {
		return
	}
	if payer == 0 {
		payer = e.Host
		e.pauseIfHostHasNoRoom(ctx, before)
	}
	account := e.table.account(payer)
	if account.ahead -= bytes; account.ahead < 0 {
		ahead := min(max(account.stored, leastAhead), mostAhead)
		e.change.Charge = store.Charge{Player: payer, Bytes: ahead - account.ahead}
		account.ahead, account.cleared = ahead, false
		e.table.service.rations.count(payer, e.change.Charge.Bytes)
	}
	account.stored += bytes
}

func (e *edit) author() domain.PlayerID {
	for _, line := range e.change.Lines {
		if line.By == "" && e.occupied(line.Seat) && e.Seats[line.Seat].Bot == "" {
			return e.Seats[line.Seat].Player
		}
	}
	if len(e.change.Messages) > 0 {
		return e.change.Messages[0].From.ID
	}
	return 0
}

// pauseIfHostHasNoRoom keeps bots and clocks, which cannot be refused, from playing a series on for ever.
func (e *edit) pauseIfHostHasNoRoom(ctx context.Context, before *state) {
	dealtOn := before.Status == domain.Playing && e.round > before.round
	if !dealtOn || e.Status != domain.Playing {
		return
	}
	if _, refused := errors.AsType[*engine.Error](e.checkQuota(ctx, e.Host, "")); refused {
		e.Terms.Pause = domain.PausedByHost
	}
}
