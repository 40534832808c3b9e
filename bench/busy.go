package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// busy times a few tables' moves on a quiet server, and then under each kind of heavy work.
func (b *bench) busy() error {
	data, err := os.MkdirTemp(b.scratch, "busy-")
	if err != nil {
		return err
	}
	server, err := b.serve(data)
	if err != nil {
		return err
	}
	defer server.stop()
	l, err := startLoad(server, 20, false, 100*time.Millisecond)
	if err != nil {
		return err
	}
	chores := []struct {
		name    string
		workers int
		once    func(*guest) error
	}{
		{"nothing else", 0, nil},
		{"bots", 8, playHardBots},
		{"generators", 4, generatePuzzle},
		{"imports", 2, func(g *guest) error { return importHands(g, l.tables[0].code) }},
		{"backups", 1, func(*guest) error { return b.backUp(data) }},
	}
	for _, chore := range chores {
		stop := keepDoing(server, chore.workers, chore.once)
		fmt.Printf("%s: %s\n", chore.name, l.delays.over(b.window))
		if err := stop(); err != nil {
			return errors.Join(err, l.stop())
		}
	}
	return l.stop()
}

// keepDoing has some new guests repeat something until stop is called.
func keepDoing(server *process, workers int, once func(*guest) error) (stop func() error) {
	ctx, cancel := context.WithCancel(context.Background())
	var working errgroup.Group
	for range workers {
		working.Go(func() error {
			g, err := newGuest(server)
			defer g.close()
			for err == nil && ctx.Err() == nil {
				err = once(g)
			}
			return err
		})
	}
	return func() error {
		cancel()
		return working.Wait()
	}
}

type tableState struct {
	Seq    int64
	Status string
	Legal  []string
}

// turn waits until it is the guest's, or the game is over.
func (g *guest) turn(code string) (state tableState, err error) {
	for {
		if err = g.call("GET", "/tables/"+code, nil, &state); err != nil || len(state.Legal) > 0 || state.Status == "over" {
			return state, err
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// playHardBots sits through a game of Branch Line, whose bots think the longest.
func playHardBots(g *guest) error {
	code, err := g.create("branchline", fields{"seats": 4, "rounds": 6})
	for bots := 0; bots < 3 && err == nil; bots++ {
		err = g.call("POST", "/tables/"+code+"/bots", fields{"level": "hard"}, nil)
	}
	for state := (tableState{}); err == nil; {
		if state, err = g.turn(code); err != nil || state.Status == "over" {
			break
		}
		err = g.call("POST", "/tables/"+code+"/moves", fields{"move": state.Legal[0], "seq": state.Seq}, nil)
	}
	return err
}

func generatePuzzle(g *guest) error {
	code, err := g.create("puzzle", fields{"seats": 1, "elo": "3000"})
	if err == nil {
		_, err = g.turn(code)
	}
	if err == nil {
		err = g.call("POST", "/tables/"+code+"/moves", fields{"move": "end", "seq": 0}, nil)
	}
	return err
}

// importHands uploads a table's first hand a few thousand times over.
func importHands(g *guest, code string) error {
	hand, err := g.fetch("GET", "/api/v1/tables/"+code+"/record?round=0", "", nil)
	if err != nil {
		return err
	}
	form := "--part\r\nContent-Disposition: form-data; name=\"file\"; filename=\"hands\"\r\n\r\n" + strings.Repeat(string(hand), 3000) + "\r\n--part--\r\n"
	_, err = g.fetch("POST", "/import", "Content-Type: multipart/form-data; boundary=part\r\n", []byte(form))
	return err
}

func (b *bench) backUp(data string) error {
	file := data + ".backup"
	if output, err := exec.Command(b.binary, "backup", "--data", data, file).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return os.Remove(file)
}

var vitalSigns = regexp.MustCompile(`(?m)^go_(goroutines|memstats_heap_inuse_bytes) \S+`)

// soak has people come, play and go for ten windows, and shows what the server holds on to.
func (b *bench) soak() error {
	server, err := b.serve("")
	if err != nil {
		return err
	}
	defer server.stop()
	for window := range 10 {
		var moves int64
		for end := time.Now().Add(b.window); time.Now().Before(end); {
			for _, pages := range []bool{false, true} {
				l, err := startLoad(server, 50, pages, 500*time.Millisecond)
				if err != nil {
					return err
				}
				time.Sleep(min(b.window/2, 15*time.Second))
				if err := l.stop(); err != nil {
					return err
				}
				moves += l.moves.Load()
			}
		}
		time.Sleep(time.Second)
		owner := &guest{server: server, token: adminPassword}
		metrics, err := owner.fetch("GET", "/metrics", "", nil)
		if owner.close(); err != nil {
			return err
		}
		fmt.Printf("window %d: %d moves, %.0f MB, %s\n", window+1, moves, server.megabytes("VmRSS"), vitalSigns.FindAll(metrics, -1))
	}
	return nil
}
