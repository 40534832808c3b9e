package main

import (
	"errors"
	"fmt"
	"net/url"
	"time"

	"golang.org/x/sync/errgroup"
)

// history starts a server whose two players have finished 10,000 games, and then 100,000.
func (b *bench) history() error {
	server, err := b.serve("")
	if err != nil {
		return err
	}
	defer func() { server.stop() }()
	ann, annErr := newGuest(server)
	bo, boErr := newGuest(server)
	if err := errors.Join(annErr, boErr); err != nil {
		return err
	}
	session, err := signInAsOwner(ann)
	if err != nil {
		return err
	}
	// So many games are more than the default quota.
	if _, err := ann.fetch("POST", "/admin/policy", session, []byte("game_days=0&guest_days=0&quota_mb=1000")); err != nil {
		return err
	}
	stored := 0
	for _, games := range []int{10_000, 100_000} {
		used := server.cpu()
		code, err := finishGames(server, ann, bo, games-stored)
		if err != nil {
			return err
		}
		fmt.Printf("up to %d games: %.1f ms of CPU to play one\n", games, (server.cpu()-used).Seconds()*1000/float64(games-stored))
		stored = games
		server.stop()
		restarted, err := b.serve(server.data)
		if err != nil {
			return err
		}
		server = restarted
		time.Sleep(2 * time.Second)
		fmt.Printf("%d games: ready in %.0f ms, idle at %.0f MB\n", games, server.ready.Seconds()*1000, server.megabytes("VmRSS"))
		pages := []string{"/", "/me", "/t/" + code, "/t/" + code + "/replay", "/play/puzzle", "/api/v1/tables", "/admin", "/admin/tables", "/admin/tables?finished", "/admin/players"}
		if err := timePages(ann.at(server), pages); err != nil {
			return err
		}
	}
	return nil
}

// finishGames plays short games of Tiles, and a puzzle of Bo's for every tenth. It returns the code of one.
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
				if game%10 == 5 {
					err = finishPuzzle(bo, fields{"kind": "lightsout", "elo": "0"})
				} else if codes[worker], err = ann.create("tiles", fields{}, bo); err == nil {
					err = bo.call("POST", "/tables/"+codes[worker]+"/moves", fields{"move": "resign", "seq": 0}, nil)
				}
			}
			return err
		})
	}
	err := playing.Wait()
	return codes[0], err
}

// signInAsOwner returns the header of a session.
func signInAsOwner(as *guest) (string, error) {
	signIn, err := as.open("POST", "/admin/sign-in", "", []byte(url.Values{"password": {adminPassword}}.Encode()))
	if err != nil {
		return "", err
	}
	if err := signIn.Body.Close(); err != nil || len(signIn.Cookies()) == 0 {
		return "", fmt.Errorf("cannot sign in: %s", signIn.Status)
	}
	return fmt.Sprintf("Cookie: %s=%s\r\n", signIn.Cookies()[0].Name, signIn.Cookies()[0].Value), nil
}

// timePages visits as a player who is the server's owner too.
func timePages(as *guest, pages []string) error {
	defer as.close()
	session, err := signInAsOwner(as)
	if err != nil {
		return err
	}
	for _, path := range pages {
		var took delays
		for range 50 {
			began := time.Now()
			if _, err := as.fetch("GET", path, session, nil); err != nil {
				return err
			}
			took.add(time.Since(began))
		}
		fmt.Printf("  %.22s: %s\n", path, took.take())
	}
	return nil
}
