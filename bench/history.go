package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"golang.org/x/sync/errgroup"
)

// history starts a server whose two players have finished 10,000 games, and then 100,000.
func (b *bench) history() error {
	data, err := os.MkdirTemp(b.scratch, "history-")
	if err != nil {
		return err
	}
	server, err := b.serve(data)
	if err != nil {
		return err
	}
	defer func() { server.stop() }()
	ann, annErr := newGuest(server)
	bo, boErr := newGuest(server)
	if err := errors.Join(annErr, boErr); err != nil {
		return err
	}
	stored := 0
	for _, games := range []int{10_000, 100_000} {
		code, err := finishGames(server, ann, bo, games-stored)
		if err != nil {
			return err
		}
		stored = games
		server.stop()
		restarted, err := b.serve(data)
		if err != nil {
			return err
		}
		server = restarted
		time.Sleep(2 * time.Second)
		fmt.Printf("%d games: ready in %.0f ms, idle at %.0f MB\n", games, server.ready.Seconds()*1000, server.megabytes("VmRSS"))
		if err := timePages(ann.at(server), map[string]string{"home": "/", "profile": "/me", "table": "/t/" + code, "replay": "/t/" + code + "/replay"}); err != nil {
			return err
		}
	}
	return nil
}

// finishGames plays short games of Tiles, and returns the code of one.
func finishGames(server *process, ann, bo *guest, games int) (string, error) {
	const workers = 50
	var playing errgroup.Group
	var codes [workers]string
	for worker := range codes {
		playing.Go(func() (err error) {
			ann, bo := ann.at(server), bo.at(server)
			defer ann.close()
			defer bo.close()
			for game := 0; game < games/workers && err == nil; game++ {
				if codes[worker], err = ann.create("tiles", fields{}, bo); err == nil {
					err = bo.call("POST", "/tables/"+codes[worker]+"/moves", fields{"move": "resign", "seq": 0}, nil)
				}
			}
			return err
		})
	}
	err := playing.Wait()
	return codes[0], err
}

func timePages(as *guest, pages map[string]string) error {
	defer as.close()
	for name, path := range pages {
		var took delays
		for range 50 {
			began := time.Now()
			if _, err := as.fetch("GET", path, "", nil); err != nil {
				return err
			}
			took.add(time.Since(began))
		}
		fmt.Printf("  %s: %s\n", name, took.take())
	}
	return nil
}
