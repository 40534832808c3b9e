package api

import (
	"parlor/engine"
	"parlor/internal/domain"
	"parlor/server/internal/command"
	"parlor/server/internal/notify"
	"parlor/server/internal/stream"
	"parlor/server/internal/table"
	"parlor/server/internal/web"
)

// Table is a table as programs see it.
type Table struct {
	Code    string                `json:"code"`
	Game    string                `json:"game"`
	Options map[string]any        `json:"options,omitempty"`
	Seq     int64                 `json:"seq"`
	Round   int                   `json:"round"`
	Status  domain.Status         `json:"status"`
	Halted  bool                  `json:"halted,omitempty"`
	Paused  domain.Pause          `json:"paused,omitempty"`
	Locked  bool                  `json:"locked,omitempty"`
	Room    string                `json:"room,omitempty"`
	Seat    *engine.Seat          `json:"seat"`
	Players []*command.PlayerJSON `json:"players"`
	Turn    []engine.Seat         `json:"turn"`
	Legal   []string              `json:"legal"`
	View    any                   `json:"view"`
	Draft   string                `json:"draft,omitempty"`
	Preview any                   `json:"preview,omitempty"`
	Result  engine.Result         `json:"result,omitempty"`
	Left    []leaverJSON          `json:"left,omitempty"`
	Chat    []messageJSON         `json:"chat,omitempty"`

	Tempo     engine.Tempo   `json:"tempo,omitempty"`
	Deadlines []deadlineJSON `json:"deadlines,omitempty"`
	Proposal  *proposalJSON  `json:"proposal,omitempty"`
}

// leaverJSON is someone who counts in the result without a seat.
type leaverJSON struct {
	*command.PlayerJSON
	engine.Standing
}

type messageJSON struct {
	Number int64              `json:"number"`
	Kind   domain.MessageKind `json:"kind"`
	From   string             `json:"from"`
	Text   string             `json:"text,omitempty"`
}

// tableOf leaves out the options, which are most of a small table, if the reader knows its status.
func tableOf(r *web.Request, known domain.Status) (*Table, error) {
	t, err := r.Table.Snapshot(r.Player)
	if err != nil {
		return nil, err
	}
	if t.Draft == "" {
		t.Preview = nil // Only a page draws the preview of an empty draft.
	}
	described := &Table{
		Code: t.Code, Game: t.Game.ID, Seq: t.Seq, Round: t.Round, Status: t.Status, Halted: t.Halted,
		Paused: t.Pause, Locked: t.Locked, Room: t.Room, Seat: seatOrNull(t.Seat), Players: command.PlayersOf(t.Seats),
		Turn: awaited(t.Seats), Legal: []string{}, View: t.View, Draft: t.Draft, Preview: t.Preview, Result: t.Result,
		Deadlines: deadlinesOf(t.Seats), Proposal: proposalOf(t), Tempo: tempoOf(t),
	}
	if t.Status != known {
		described.Options = map[string]any{}
		for _, option := range t.Game.Options {
			described.Options[option.Name] = valueOf(option, t.Options.Value(option))
		}
	}
	for _, leaver := range t.Leavers {
		described.Left = append(described.Left, leaverJSON{command.PlayersOf([]domain.SeatSnapshot{{Occupant: leaver.Occupant}})[0], leaver.Standing})
	}
	for _, m := range t.Chat {
		described.Chat = append(described.Chat, messageJSON{Number: m.Number, Kind: m.Kind, From: m.From.Name, Text: m.Text})
	}
	if t.View == nil {
		described.View = struct{}{}
	}
	if t.MyTurn() {
		described.Legal = append(described.Legal, t.Game.Legal(t.View)...)
	}
	return described, nil
}

func seatOrNull(seat engine.Seat) *engine.Seat {
	if seat < 0 {
		return nil
	}
	return &seat
}

func awaited(seats []domain.SeatSnapshot) []engine.Seat {
	turn := []engine.Seat{}
	for i, seat := range seats {
		if seat.Awaited {
			turn = append(turn, engine.Seat(i))
		}
	}
	return turn
}

// streamTable sends the table at once, and again whenever it differs.
func streamTable(r *web.Request) error {
	var known domain.Status
	return r.Stream(stream.Plan{Sources: []stream.Source{{
		Subscribe: func(to notify.Subscriber) func() { return r.Table.SubscribeAs(r.Player.ID, to) },
		Write: func(events *stream.Events) error {
			described, err := tableOf(r, known)
			if err != nil {
				return err
			}
			known = described.Status
			return events.SendNew(described.Seq, described)
		},
	}}})
}

type tableInput struct {
	Game    string            `field:"game,required"`
	Options map[string]string `field:"options"`
}

func newTable(find func(*web.Request, table.Plan) (*table.Table, error)) web.Handler {
	return typed(func(r *web.Request, in tableInput) (any, error) {
		found, err := find(r, table.Plan{Game: in.Game, Options: in.Options})
		if err != nil {
			return nil, err
		}
		return linkTo(r, found.Code()), nil
	})
}

func linkTo(r *web.Request, code string) any {
	return map[string]string{"code": code, "url": r.Link("/t/" + code)}
}

func (f Face) myTables(r *web.Request) (any, error) {
	summaries, err := f.Tables.MyGames(r.Ctx, r.Player.ID)
	tables := make([]map[string]any, len(summaries))
	for i, s := range summaries {
		tables[i] = map[string]any{"code": s.Code, "game": s.Game, "status": s.Status, "seat": seatOrNull(s.Seat), "turn": awaited(s.Seats)}
		if deadlines := deadlinesOf(s.Seats); deadlines != nil {
			tables[i]["deadlines"] = deadlines
		}
	}
	return map[string]any{"tables": tables}, err
}

type movesInput struct {
	After int64 `field:"after"`
}

type moveJSON struct {
	Seq  int64        `json:"seq"`
	Seat *engine.Seat `json:"seat"`
	Move string       `json:"move"`
	By   engine.Proxy `json:"by,omitempty"`
}

func moves(r *web.Request, in movesInput) (any, error) {
	lines, err := r.Table.Moves(r.Ctx, r.Player.ID, in.After)
	moves := make([]moveJSON, len(lines))
	for i, line := range lines {
		moves[i] = moveJSON{Seq: line.Seq, Seat: seatOrNull(line.Seat), Move: line.Text, By: line.By}
	}
	return map[string]any{"moves": moves}, err
}

func ask(r *web.Request) (any, error) {
	_, reply, err := r.Table.Ask(r.Player, r.Query().Get("q"))
	return map[string]any{"answer": reply}, err
}
