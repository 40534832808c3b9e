package server

import (
	"strconv"

	"parlor/engine"
	"parlor/internal/domain"
)

var errPlayers = engine.NewError(engine.Malformed, "players-not-list", "“players” must be a list of players' ids.")

type roomJSON struct {
	Code    string          `json:"code"`
	Title   string          `json:"title"`
	URL     string          `json:"url"`
	Locked  bool            `json:"locked"`
	Members []memberJSON    `json:"members"`
	Tables  []roomTableJSON `json:"tables"`
	Tonight []rankJSON      `json:"tonight"`
	Season  []rankJSON      `json:"season"`
}

type memberJSON struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Host    bool   `json:"host,omitempty"`
	Present bool   `json:"present,omitempty"`
	Queued  bool   `json:"queued,omitempty"`
}

type roomTableJSON struct {
	Code    string        `json:"code"`
	Game    string        `json:"game"`
	Status  domain.Status `json:"status"`
	Paused  domain.Pause  `json:"paused,omitempty"`
	Players []*playerJSON `json:"players"`
}

type rankJSON struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Place  int    `json:"place"`
	Points int    `json:"points"`
	Played int    `json:"played"`
	Wins   int    `json:"wins"`
}

func idText(player domain.PlayerID) string { return strconv.FormatInt(int64(player), 10) }

func (c *call) apiCreateRoom() (any, error) { return nil, c.foundRoom() }

func (c *call) apiMyRooms() (any, error) {
	entries, err := c.server.config.Store.RoomsOf(c.ctx, c.player.ID)
	rooms := make([]map[string]any, len(entries))
	for i, entry := range entries {
		rooms[i] = map[string]any{"code": entry.Code, "title": entry.Name}
	}
	return map[string]any{"rooms": rooms}, err
}

// apiRoom shows tables and scores to members alone.
func (c *call) apiRoom() (any, error) {
	sight, err := c.room.Sight(c.ctx, c.player)
	if err != nil {
		return nil, err
	}
	described := roomJSON{
		Code: sight.Code, Title: sight.Name, URL: c.address() + c.roomPath(), Locked: sight.Terms.Locked,
		Tables: []roomTableJSON{}, Tonight: []rankJSON{}, Season: []rankJSON{},
	}
	for _, p := range sight.People {
		described.Members = append(described.Members, memberJSON{ID: idText(p.Player), Name: p.Name, Host: p.Host, Present: p.Present, Queued: p.Queued})
	}
	if !sight.IsMember {
		return described, nil
	}
	for _, t := range sight.OpenTables() {
		described.Tables = append(described.Tables, roomTableJSON{Code: t.Code, Game: t.Game, Status: t.Status, Paused: t.Terms.Pause, Players: playersOf(t.Seats)})
	}
	if described.Season = ranksOf(sight, sight.Scores.Season); !sight.Scores.Past {
		described.Tonight = ranksOf(sight, sight.Scores.Night)
	}
	return described, nil
}

func ranksOf(sight domain.RoomSight, ranks []domain.Rank) []rankJSON {
	rows := make([]rankJSON, len(ranks))
	for i, r := range ranks {
		person := sight.People[r.Member]
		rows[i] = rankJSON{ID: idText(person.Player), Name: person.Name, Place: r.Place, Points: r.Points, Played: r.Played, Wins: r.Wins}
	}
	return rows
}

func (c *call) apiPlayInRoom() (any, error) {
	id, err := c.body.required("game")
	if err != nil {
		return nil, err
	}
	game, err := c.server.games.Find(id)
	if err != nil {
		return nil, err
	}
	options, err := c.body.object("options")
	if err != nil {
		return nil, err
	}
	picked, err := c.postedPlayers()
	if err != nil {
		return nil, err
	}
	made, err := c.playInRoom(game, options, picked)
	if err != nil {
		return nil, err
	}
	return map[string]string{"code": made.Code(), "url": c.link(made.Code())}, nil
}

// postedPlayers is nil if the list was left out.
func (c *call) postedPlayers() ([]domain.PlayerID, error) {
	list, ok := c.body.fields["players"].([]any)
	if !ok {
		if c.body.has("players") {
			return nil, errPlayers
		}
		return nil, nil
	}
	players := make([]domain.PlayerID, len(list))
	for i, value := range list {
		text, _ := scalar(value)
		id, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return nil, errPlayers
		}
		players[i] = domain.PlayerID(id)
	}
	return players, nil
}
