package e2e

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

// roundsOfASeries is how many hands count as having played a game that never ends.
const roundsOfASeries = 3

func (c *client) games() (ids []string) {
	var shelf struct{ Games []struct{ ID string } }
	c.must("GET", "/games", nil, &shelf)
	for _, game := range shelf.Games {
		ids = append(ids, game.ID)
	}
	if len(ids) == 0 {
		c.server.t.Fatal("there are no games")
	}
	return ids
}

// againstBots starts a game on its defaults, with as few bots as it takes.
func (c *client) againstBots(game string) string {
	c.server.t.Helper()
	code := c.create(game, fields{"pace": "instant"})
	for c.table(code).Status == "waiting" {
		if c.try("POST", "/tables/"+code+"/bots", fields{"level": "easy"}, nil) != nil {
			c.act(code, "start", nil)
		}
		_ = c.try("POST", "/tables/"+code+"/start", nil, nil) // It may need more bots.
	}
	return code
}

// playOn makes up to so many of the listed moves, and reports whether the game has been played.
func (c *client) playOn(code string, moves int) (played bool) {
	t := c.server.t
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for made, deadline := 0, time.Now().Add(4*patience); made < moves; {
		state := c.table(code)
		switch {
		case state.Status == "over" || state.Round >= roundsOfASeries:
			return true
		case time.Now().After(deadline):
			t.Fatalf("after %d moves the table stands at %+v", made, state)
		case len(state.Legal) == 0:
			time.Sleep(10 * time.Millisecond)
			continue
		}
		// The default move need not lead anywhere, as in a puzzle.
		move := state.Legal[0]
		if made > 60 {
			move = state.Legal[random.IntN(len(state.Legal))]
		}
		var refused refusal
		err := c.try("POST", "/tables/"+code+"/moves", fields{"move": move, "seq": state.Seq}, nil)
		if err != nil && (!errors.As(err, &refused) || refused.status != http.StatusConflict) {
			t.Fatalf("%q: %v", move, err)
		}
		made++
	}
	return false
}

func (c *client) playOut(code string) {
	c.server.t.Helper()
	if !c.playOn(code, 3000) {
		c.server.t.Fatalf("the game does not end: %+v", c.table(code))
	}
}

// log lists who made each of a table's first lines. Their texts may be revealed later.
func (c *client) log(code string) (lines []string) {
	var page struct {
		Moves []struct {
			Seq  int64
			Seat any
		}
	}
	c.must("GET", "/tables/"+code+"/moves", nil, &page)
	for _, move := range page.Moves {
		lines = append(lines, fmt.Sprint(move))
	}
	return lines
}

// servesAGame plays the shelf's first game to its end.
func (p *parlor) servesAGame() {
	p.t.Helper()
	ann := p.newClient("Ann")
	ann.playOut(ann.againstBots(ann.games()[0]))
}

// servesEveryGame plays each game to its end, through a power cut.
func (p *parlor) servesEveryGame() {
	ann := p.newClient("Ann")
	for _, game := range ann.games() {
		p.t.Log("playing", game)
		code := ann.againstBots(game)
		ann.playOn(code, 2)
		before := ann.log(code)
		p.restart()
		if after := ann.log(code); len(before) == 0 || len(after) < len(before) || !slices.Equal(after[:len(before)], before) {
			p.t.Errorf("%s had %v, and after the restart %v", game, before, after)
		}
		ann.playOut(code)
	}
}

// refused runs a command that must end with status 1 and say some things.
func refused(t *testing.T, command *exec.Cmd, texts ...string) {
	t.Helper()
	defer time.AfterFunc(2*patience, func() { _ = command.Process.Kill() }).Stop()
	output, _ := command.CombinedOutput()
	for _, text := range texts {
		if command.ProcessState.ExitCode() != 1 || !strings.Contains(string(output), text) {
			t.Errorf("%s: %v, and no %q in:\n%s", command, command.ProcessState, text, output)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
