package e2e

import "time"

// staged is a table in the middle of a game.
type staged struct {
	players []*client
	code    string
}

func stage(game string, options fields, players ...*client) staged {
	options["seats"], options["pace"] = len(players), "instant"
	s := staged{players, players[0].create(game, options)}
	for _, player := range players[1:] {
		player.act(s.code, "join", nil)
	}
	players[0].act(s.code, "start", nil)
	return s
}

// onTurn waits until somebody is awaited.
func (s staged) onTurn() *client {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if turn := s.players[0].table(s.code).Turn; len(turn) > 0 {
			return s.players[turn[0]]
		}
	}
	s.players[0].server.t.Fatal("the table awaits nobody")
	return nil
}

func (s staged) play(moves ...string) staged {
	for _, move := range moves {
		s.onTurn().play(s.code, move)
	}
	return s
}

func (p *parlor) guests(count int) (players []*client) {
	for _, name := range []string{"Ann", "Bo", "Cy", "Dee", "Eli", "Flo"}[:count] {
		players = append(players, p.newClient(name))
	}
	return players
}
