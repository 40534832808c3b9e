package harness

import "time"

// Staged is a table in the middle of a game.
type Staged struct {
	Players []*Client
	Code    string
}

// Stage seats the players at a new table, and starts its game.
func Stage(game string, options Fields, players ...*Client) Staged {
	options["seats"], options["pace"] = len(players), "instant"
	s := Staged{players, players[0].Create(game, options)}
	for _, player := range players[1:] {
		player.Act(s.Code, "join", nil)
	}
	players[0].Act(s.Code, "start", nil)
	return s
}

// OnTurn waits until somebody is awaited.
func (s Staged) OnTurn() *Client {
	for deadline := time.Now().Add(Patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if turn := s.Players[0].Table(s.Code).Turn; len(turn) > 0 {
			return s.Players[turn[0]]
		}
		// In a secret vote each knows only of their own turn.
		for _, player := range s.Players[1:] {
			if len(player.Table(s.Code).Legal) > 0 {
				return player
			}
		}
	}
	s.Players[0].Server.T.Fatal("the table awaits nobody")
	return nil
}

// Play makes each move for whoever is awaited.
func (s Staged) Play(moves ...string) Staged {
	for _, move := range moves {
		s.OnTurn().Play(s.Code, move)
	}
	return s
}

// Guests makes up to six guests, Ann first.
func (p *Server) Guests(count int) (players []*Client) {
	for _, name := range []string{"Ann", "Bo", "Cy", "Dee", "Eli", "Flo"}[:count] {
		players = append(players, p.NewClient(name))
	}
	return players
}

// LongName is as long as names get.
const LongName = "Александра Шаповалова-Ж"
