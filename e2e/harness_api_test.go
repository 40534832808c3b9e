package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"
)

// client is a player who uses the JSON API.
type client struct {
	server *parlor
	token  string
	moves  int
}

type fields = map[string]any

// tableState is the API's table object.
type tableState struct {
	Seq    int64
	Round  int
	Status string
	Seat   *int
	Turn   []int
	Legal  []string
	View   json.RawMessage
}

type refusal struct {
	status int
	body   string
}

func (r refusal) Error() string { return fmt.Sprintf("%d %s", r.status, r.body) }

var direct = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}, Timeout: 30 * time.Second}

func (p *parlor) newClient(name string) *client {
	p.t.Helper()
	c := &client{server: p}
	var made struct{ Token string }
	c.must("POST", "/players", fields{"name": name}, &made)
	c.token = made.Token
	return c
}

// try returns a refusal if the server said no, and another error if it said nothing.
func (c *client) try(method, path string, body, reply any) error {
	content, err := json.Marshal(body)
	if err != nil {
		return err
	}
	content = bytes.TrimPrefix(content, []byte("null"))
	request, err := http.NewRequest(method, c.server.direct("/api/v1"+path), bytes.NewReader(content))
	if err != nil {
		return err
	}
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	response, err := direct.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return refusal{response.StatusCode, string(answer)}
	case reply == nil:
		return nil
	}
	return json.Unmarshal(answer, reply)
}

func (c *client) must(method, path string, body, reply any) {
	c.server.t.Helper()
	if err := c.try(method, path, body, reply); err != nil {
		c.server.t.Fatalf("%s %s: %v", method, path, err)
	}
}

// create makes a table and returns its code.
func (c *client) create(game string, options fields) string {
	c.server.t.Helper()
	var made struct{ Code string }
	c.must("POST", "/tables", fields{"game": game, "options": options}, &made)
	return made.Code
}

// act posts an action such as "join" or "start".
func (c *client) act(code, action string, body fields) {
	c.server.t.Helper()
	c.must("POST", "/tables/"+code+"/"+action, body, nil)
}

func (c *client) table(code string) (state tableState) {
	c.server.t.Helper()
	c.must("GET", "/tables/"+code, nil, &state)
	return state
}

// play makes a move on the table as it now is.
func (c *client) play(code, move string) {
	c.server.t.Helper()
	c.moves++
	c.act(code, "moves", fields{"move": move, "seq": c.table(code).Seq, "id": strconv.Itoa(c.moves)})
}
