package hosting_test

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"parlor/e2e/internal/harness"
)

var writeFixture = flag.String("write-fixture", "", "write testdata/NAME.db and NAME.json, for a new format; never for a released one")

func TestWriteFixture(t *testing.T) {
	if *writeFixture == "" {
		t.Skip("this only runs with -write-fixture")
	}
	p := harness.Start(t, "--no-rate-limit", "--admin-password", "sesame")
	var all kept
	for _, finished := range []bool{false, true} {
		for _, k := range seatEveryGame(p, 1) {
			if k.playUntil(t, 3); finished {
				k.finish(t)
			}
			k.players[0].Act(k.code, "chat", harness.Fields{"text": "Kept for good"})
			all.add(p, k)
		}
	}
	for _, k := range seatEveryChoice(p) {
		k.playUntil(t, 4)
		all.add(p, k)
	}
	all.addRoom(t, p)
	all.addBelongings(t, p)

	name := filepath.Join("testdata", *writeFixture)
	listed, err := json.Marshal(all)
	harness.Must(t, errors.Join(err, os.MkdirAll("testdata", 0o750), os.WriteFile(name+".json", listed, 0o600)))
	if output, status := runProgram("backup", "--data", p.Data, name+".db"); status != 0 {
		t.Fatal(output)
	}
}

func (k *killedTable) finish(t *testing.T) {
	k.playUntil(t, 20)
	for _, player := range k.players {
		// Each game takes at most one of these, and the rest of it is played out.
		_ = player.Try("POST", "/tables/"+k.code+"/moves", harness.Fields{"move": "end", "seq": 0}, nil)
		_ = player.Try("POST", "/tables/"+k.code+"/moves", harness.Fields{"move": "resign", "seq": 0}, nil)
	}
	k.playUntil(t, 1000)
}

// seatEveryChoice makes a table for each choice of each game's options, and for each upload.
func seatEveryChoice(p *harness.Server) (tables []*killedTable) {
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
	players := p.Guests(4)
	players[0].Must("GET", "/games", nil, &list)
	seat := func(game string, options harness.Fields) {
		// Not every choice goes with every number of seats.
		for _, seats := range []int{2, 3, 4, 1} {
			var made struct{ Code string }
			options["seats"], options["pace"] = seats, "instant"
			if players[0].Try("POST", "/tables", harness.Fields{"game": game, "options": options}, &made) != nil {
				continue
			}
			for _, player := range players[1:seats] {
				player.Act(made.Code, "join", nil)
			}
			players[0].Act(made.Code, "start", nil)
			tables = append(tables, &killedTable{game: game, code: made.Code, players: players[:seats], answered: map[string]int64{}})
			return
		}
		p.T.Fatalf("%s takes no table with %v", game, options)
	}
	for _, game := range list.Games {
		for _, option := range game.Options {
			for _, choice := range option.Choices {
				if option.Type == "choice" && option.Name != "pace" && choice != option.Default {
					seat(game.ID, harness.Fields{option.Name: choice})
				}
			}
		}
	}
	seat("poker", harness.Fields{"price": "$20"})
	seat("bluff", harness.Fields{"words": "zarf: a holder for a hot cup\nnurdle: a pellet of plastic\nwamble: to feel queasy", "rounds": 3})
	seat("duel", harness.Fields{"crossword": `{"dimensions": {"width": 3, "height": 2}, "puzzle": [[1, 0, 0], [0, "#", "#"]],
		"solution": [["O", "A", "K"], ["X", "#", "#"]], "clues": {"Across": [[1, "Tree"]], "Down": [[1, "Beast"]]}}`})
	return tables
}

func (all *kept) add(p *harness.Server, k *killedTable) {
	table := keptTable{Game: k.game, Code: k.code}
	for _, player := range k.players {
		table.Tokens = append(table.Tokens, player.Token)
	}
	table.read(p)
	all.Tables = append(all.Tables, table)
}

func (all *kept) addRoom(t *testing.T, p *harness.Server) {
	players := p.Guests(2)
	var room, table struct{ Code string }
	players[0].Must("POST", "/rooms", harness.Fields{"title": "Fridays"}, &room)
	players[1].Must("POST", "/rooms/"+room.Code+"/join", nil, nil)
	players[0].Must("POST", "/rooms/"+room.Code+"/tables", harness.Fields{"game": "tiles", "options": harness.Fields{"pace": "instant"}}, &table)
	k := &killedTable{game: "tiles", code: table.Code, players: players, answered: map[string]int64{}}
	k.finish(t)
	all.add(p, k)
	all.Room = keptRoom{Code: room.Code, Token: players[0].Token}
	all.Room.read(p)
}
