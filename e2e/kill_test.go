package e2e

import (
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var kills = flag.Int("kills", 12, "how often to kill the server")

// killedTable plays one table through every outage, and remembers what it was promised.
type killedTable struct {
	code    string
	players []*client
	// answered holds, for each sequence number that a move was given, its seat.
	answered map[int64]int
}

// insist repeats a request, unchanged, until the server answers it.
func insist(c *client, method, path string, body, reply any) error {
	var err error
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if err = c.try(method, path, body, reply); err == nil || errors.As(err, &refusal{}) {
			break
		}
	}
	return err
}

func (k *killedTable) playOnce(random *rand.Rand) error {
	path := "/tables/" + k.code
	var state tableState
	if err := insist(k.players[0], "GET", path, nil, &state); err != nil {
		return err
	}
	if state.Status == "over" {
		for _, player := range k.players {
			// The repeat of a rematch that began is refused, which is no loss.
			if err := insist(player, "POST", path+"/rematch", nil, nil); err != nil && !errors.As(err, &refusal{}) {
				return err
			}
		}
		return nil
	}
	seat := state.Turn[0]
	if err := insist(k.players[seat], "GET", path, nil, &state); err != nil {
		return err
	}
	var reply struct{ Seq int64 }
	move := fields{"move": state.Legal[random.IntN(len(state.Legal))], "seq": state.Seq, "id": fmt.Sprint(len(k.answered))}
	if err := insist(k.players[seat], "POST", path+"/moves", move, &reply); err != nil {
		return fmt.Errorf("%v: %w", move, err)
	}
	if _, taken := k.answered[reply.Seq]; taken {
		return fmt.Errorf("two moves were given the number %d, so one was lost", reply.Seq)
	}
	k.answered[reply.Seq] = seat
	return nil
}

// verify holds the log against the answers: every move once, and no other.
func (k *killedTable) verify(t *testing.T) {
	logged := 0
	for after := int64(0); ; {
		var page struct {
			Moves []struct {
				Seq  int64
				Seat *int
			}
		}
		k.players[0].must("GET", fmt.Sprintf("/tables/%s/moves?after=%d", k.code, after), nil, &page)
		if len(page.Moves) == 0 {
			break
		}
		for _, move := range page.Moves {
			if after++; move.Seq != after {
				t.Fatalf("line %d follows line %d", move.Seq, after-1)
			}
			seat, answered := k.answered[move.Seq]
			if answered != (move.Seat != nil) || answered && seat != *move.Seat {
				t.Errorf("line %d is not what was answered", move.Seq)
			}
			if answered {
				logged++
			}
		}
	}
	if logged != len(k.answered) || logged == 0 {
		t.Errorf("%d moves were answered, and %d are in the log", len(k.answered), logged)
	}
}

func TestKillingTheServerLosesNoAnsweredMove(t *testing.T) {
	p := startParlor(t, "--no-rate-limit")
	tables := make([]*killedTable, 20)
	for i := range tables {
		k := &killedTable{players: []*client{p.newClient("Ann"), p.newClient("Bo")}, answered: map[int64]int{}}
		k.code = k.players[0].create("tiles", nil)
		k.players[1].act(k.code, "join", nil)
		tables[i] = k
	}
	var playing sync.WaitGroup
	var done atomic.Bool
	var moves atomic.Int64
	for i, k := range tables {
		playing.Go(func() {
			random := rand.New(rand.NewPCG(uint64(i), 1))
			for !done.Load() {
				if err := k.playOnce(random); err != nil {
					t.Error(err)
					return
				}
				moves.Add(1)
			}
		})
	}
	random := rand.New(rand.NewPCG(7, 7))
	for range *kills {
		// Counting moves, not time, keeps the kills among them on a slow machine too.
		for enough := moves.Load() + 20 + random.Int64N(100); moves.Load() < enough && !t.Failed(); {
			time.Sleep(time.Millisecond)
		}
		p.restart()
	}
	done.Store(true)
	playing.Wait()
	p.restart()
	for _, k := range tables {
		k.verify(t)
	}
	p.kill()
	checkIntegrity(t, p.data)
}

func checkIntegrity(t *testing.T, data string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(data, "parlor.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	var verdict string
	if err := db.QueryRow(`PRAGMA integrity_check`).Scan(&verdict); err != nil || verdict != "ok" {
		t.Errorf("the database checks as %q, %v", verdict, err)
	}
}
