package e2e

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"
)

var writeFixture = flag.String("write-fixture", "", "write testdata/NAME.db and NAME.json, for a new format; never for a released one")

func TestWriteFixture(t *testing.T) {
	if *writeFixture == "" {
		t.Skip("this only runs with -write-fixture")
	}
	p := startParlor(t, "--no-rate-limit")
	var all kept
	for _, finished := range []bool{false, true} {
		for _, k := range seatEveryGame(p, 1) {
			if k.playUntil(t, 3); finished {
				k.finish(t)
			}
			k.players[0].act(k.code, "chat", fields{"text": "Kept for good"})
			all.add(p, k)
		}
	}
	for _, k := range seatEveryChoice(p) {
		k.playUntil(t, 4)
		all.add(p, k)
	}
	all.addRoom(t, p)

	name := filepath.Join("testdata", *writeFixture)
	listed, err := json.Marshal(all)
	must(t, errors.Join(err, os.MkdirAll("testdata", 0o750), os.WriteFile(name+".json", listed, 0o600)))
	if output, status := runProgram("backup", "--data", p.data, name+".db"); status != 0 {
		t.Fatal(output)
	}
}

func (k *killedTable) finish(t *testing.T) {
	k.playUntil(t, 20)
	for _, player := range k.players {
		// Each game takes at most one of these, and the rest of it is played out.
		_ = player.try("POST", "/tables/"+k.code+"/moves", fields{"move": "end", "seq": 0}, nil)
		_ = player.try("POST", "/tables/"+k.code+"/moves", fields{"move": "resign", "seq": 0}, nil)
	}
	k.playUntil(t, 1000)
}

// seatEveryChoice makes a table for each choice of each game's options, and for each upload.
func seatEveryChoice(p *parlor) (tables []*killedTable) {
	var list struct {
		Games []struct {
			ID      string
			Options []struct {
				Name, Type string
				Default    any
				Choices    []any
			}
		}
	}
	players := p.guests(3)
	players[0].must("GET", "/games", nil, &list)
	seat := func(game string, options fields) {
		// Not every choice goes with every number of seats.
		for _, seats := range []int{2, 3, 1} {
			var made struct{ Code string }
			options["seats"], options["pace"] = seats, "instant"
			if players[0].try("POST", "/tables", fields{"game": game, "options": options}, &made) != nil {
				continue
			}
			for _, player := range players[1:seats] {
				player.act(made.Code, "join", nil)
			}
			players[0].act(made.Code, "start", nil)
			tables = append(tables, &killedTable{game: game, code: made.Code, players: players[:seats], answered: map[string]int64{}})
			return
		}
		p.t.Fatalf("%s takes no table with %v", game, options)
	}
	for _, game := range list.Games {
		for _, option := range game.Options {
			for _, choice := range option.Choices {
				if option.Type == "choice" && option.Name != "pace" && choice != option.Default {
					seat(game.ID, fields{option.Name: choice})
				}
			}
		}
	}
	seat("bluff", fields{"words": "zarf: a holder for a hot cup\nnurdle: a pellet of plastic\nwamble: to feel queasy", "rounds": 3})
	seat("duel", fields{"crossword": `{"dimensions": {"width": 3, "height": 2}, "puzzle": [[1, 0, 0], [0, "#", "#"]],
		"solution": [["O", "A", "K"], ["X", "#", "#"]], "clues": {"Across": [[1, "Tree"]], "Down": [[1, "Beast"]]}}`})
	return tables
}

func (all *kept) add(p *parlor, k *killedTable) {
	table := keptTable{Game: k.game, Code: k.code}
	for _, player := range k.players {
		table.Tokens = append(table.Tokens, player.token)
	}
	table.read(p)
	all.Tables = append(all.Tables, table)
}

func (all *kept) addRoom(t *testing.T, p *parlor) {
	players := p.guests(2)
	var room, table struct{ Code string }
	players[0].must("POST", "/rooms", fields{"title": "Fridays"}, &room)
	players[1].must("POST", "/rooms/"+room.Code+"/join", nil, nil)
	players[0].must("POST", "/rooms/"+room.Code+"/tables", fields{"game": "tiles", "options": fields{"pace": "instant"}}, &table)
	k := &killedTable{game: "tiles", code: table.Code, players: players, answered: map[string]int64{}}
	k.finish(t)
	all.add(p, k)
	all.Room = keptRoom{Code: room.Code, Token: players[0].token}
	all.Room.read(p)
}
