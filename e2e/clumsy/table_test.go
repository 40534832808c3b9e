package clumsy_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"

	"github.com/ysmood/gson"

	"parlor/e2e/internal/harness"
)

// table is the API's table object, as one person may know it.
type table struct {
	harness.TableState
	Draft   string
	Players []struct{ ID, Name string }
	Chat    []struct{ Text string }
}

type line struct {
	Seat     *int
	Move, By string
}

// get reads a path in the view, such as "players.0.cards".
func (t table) get(path string, details ...any) gson.JSON {
	return gson.New([]byte(t.View)).Get(fmt.Sprintf(path, details...))
}

// text is the string at a path in the view, or else empty.
func (t table) text(path string, details ...any) string {
	text, _ := t.get(path, details...).Val().(string)
	return text
}

func (t table) isAt(seat int) bool { return t.Seat != nil && *t.Seat == seat }

// read asks the API about the table as a person, or with nil as a spectator.
func (n *night) read(as *person, query string, reply any) {
	client := &harness.Client{Server: n.server}
	if as != nil {
		client, query = as.guest.api, query+"&as="+as.companion
	}
	client.Must("GET", "/tables/"+n.code+query, nil, reply)
}

func (n *night) table(as *person) (t table) {
	n.read(as, "?", &t)
	return t
}

func (n *night) log(as *person, after int64) []line {
	var log struct{ Moves []line }
	n.read(as, fmt.Sprint("/moves?after=", after), &log)
	return log.Moves
}

// known is all that the API tells a person of the table.
func (n *night) known(as *person) string {
	text, err := json.Marshal([]any{n.table(as), n.log(as, 0)})
	harness.Must(n.t, err)
	return string(text)
}

// linesFromNow counts the lines that a person's taps will have logged.
func (n *night) linesFromNow(p *person) func() int {
	before := n.table(p)
	unasked := regexp.MustCompile("^(" + n.game.unasked + ")$")
	return func() int {
		lines := slices.DeleteFunc(n.log(p, before.Seq), func(l line) bool {
			return l.Seat == nil || !before.isAt(*l.Seat) || l.By != "" || unasked.MatchString(l.Move)
		})
		for _, l := range lines {
			n.note("   the log has %.60q", l.Move)
		}
		return len(lines)
	}
}
