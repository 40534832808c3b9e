package notices

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/room"
	"parlor/server/internal/table"
)

const (
	// lookAgain is how long a notice is held back for a player who seems to be looking.
	lookAgain = 10 * time.Second
	// A page that has gone counts as open for a while: half a minute at its table, and
	// elsewhere until its stream ends. Whoever outlasts so many looks has seen the turn.
	tableLooks, listLooks = 3, 30
	// A deadline is near when a quarter of the turn is left, or mostWarning.
	mostWarning = 12 * time.Hour
	// nightLife is how long a night's beginning is news.
	nightLife = 2 * time.Hour
)

// verdict is what to do with a notice that is due: send it, drop it or wait.
type verdict struct {
	drop  bool
	wait  time.Duration
	looks int
}

var send, drop = verdict{}, verdict{drop: true}

// judge goes by the table as it is now, since a notice may have waited for hours.
func (s *Service) judge(ctx context.Context, notice domain.Notice) (domain.News, verdict, error) {
	news := domain.News{Kind: notice.Kind}
	t, err := s.config.Tables.Peek(notice.Table)
	if err == nil {
		news.Table, err = t.SettledSnapshot()
	}
	var v verdict
	switch {
	case err != nil:
	case notice.Kind == domain.NightNotice:
		v, err = s.judgeNight(ctx, notice, &news)
	default:
		if v = judgeSeat(notice, &news); v == send {
			v = s.unlessLooking(notice, t)
		}
	}
	if errors.Is(err, table.ErrNoTable) || errors.Is(err, table.ErrHalted) || errors.Is(err, room.ErrNoRoom) {
		return news, drop, nil
	}
	return news, v, err
}

func (s *Service) judgeNight(ctx context.Context, notice domain.Notice, news *domain.News) (verdict, error) {
	r, err := s.config.Rooms.Open(ctx, news.Table.Room)
	if err != nil {
		return drop, err
	}
	news.Room, news.Left = r.Stored().Name, nightLife-time.Since(notice.Made)
	if news.Left <= 0 || !r.Has(notice.Player) || r.HasOpen(notice.Player) {
		return drop, nil
	}
	return send, nil
}

// judgeSeat is for the notices to one of a table's players.
func judgeSeat(notice domain.Notice, news *domain.News) verdict {
	at := news.Table
	i := slices.IndexFunc(at.Seats, func(seat domain.SeatSnapshot) bool { return seat.Player == notice.Player })
	if i < 0 || at.Seats[i].Person().Device() != notice.To.Player {
		return drop
	}
	news.Seat, news.Companion = engine.Seat(i), notice.Player != notice.To.Player
	if notice.Kind == domain.EndNotice || notice.Kind == domain.RematchNotice {
		return verdict{drop: at.Status != domain.Over || at.Seats[i].WantsRematch}
	}
	return judgeTurn(notice, news)
}

// judgeTurn is for all the notices of a turn, which end with it.
func judgeTurn(notice domain.Notice, news *domain.News) verdict {
	at, seat := news.Table, news.Table.Seats[news.Seat]
	if at.Pause == domain.PausedByHost || !seat.Awaited || seat.Bot != "" {
		return drop
	}
	news.Left = max(0, cmp.Or(seat.Wait.Left, seat.Deadline-at.TableTime))
	switch notice.Kind {
	case domain.NudgeNotice:
		for _, message := range at.Chat {
			if message.Kind == domain.Nudged && message.To == news.Seat {
				news.From = message.From.Name
			}
		}
		return verdict{drop: news.From == ""}
	case domain.DeadlineNotice:
		warning := min(cmp.Or(at.Options.Tempo().Limit(), at.Options.Clock())/4, mostWarning)
		return verdict{drop: seat.Wait.Left == 0, wait: max(0, news.Left-warning)}
	}
	return send
}

// unlessLooking holds a notice back while its player has the table open, or another page that shows whose turn it is.
func (s *Service) unlessLooking(notice domain.Notice, t *table.Table) verdict {
	var most int
	switch {
	case t.HasOpen(notice.Player):
		most = tableLooks
	case s.config.Events.GameLists.HasSubscribers(notice.Player):
		most = listLooks
	default:
		return send
	}
	if notice.Looks < most {
		return verdict{wait: lookAgain, looks: notice.Looks + 1}
	}
	// A page that was left open is no reason to miss a deadline, so that warning waits for as long as the turn does.
	return verdict{drop: notice.Kind != domain.DeadlineNotice, wait: listLooks * lookAgain, looks: notice.Looks}
}
