package hosting_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
)

// kept is what a fixture's database must still hold in every later release.
type kept struct {
	Tables  []keptTable
	Room    keptRoom
	Answers []keptAnswer
}

// keptRoom is a room, and the profile of its host.
type keptRoom struct {
	Code, Token string
	Kept        struct {
		Title   string
		Members []struct{ ID, Name string }
		Season  []struct {
			Name           string
			Points, Played int
		}
		History []struct{ Code, Game string }
		Rivals  []struct {
			Name                string
			Wins, Draws, Losses int
		}
	}
}

func (k *keptRoom) read(p *harness.Server) {
	host := &harness.Client{Server: p, Token: k.Token}
	host.Must("GET", "/rooms/"+k.Code, nil, &k.Kept)
	host.Must("GET", "/me", nil, &k.Kept)
}

type keptTable struct {
	Game, Code string
	Tokens     []string
	Kept       struct {
		Seq    int64
		Status string
		Turn   []int
		Result []struct{ Score, Place int64 }
		Moves  []struct{ Move string }
	}
}

func (k *keptTable) read(p *harness.Server) {
	viewer := &harness.Client{Server: p, Token: k.Tokens[0]}
	viewer.Must("GET", "/tables/"+k.Code, nil, &k.Kept)
	viewer.Must("GET", "/tables/"+k.Code+"/moves", nil, &k.Kept)
}

// playUntil makes random legal moves until enough have been answered, or the game is over.
func (k *killedTable) playUntil(t *testing.T, enough int) {
	random := rand.New(rand.NewPCG(1, 2))
	for deadline := time.Now().Add(harness.Patience); len(k.answered) < enough && k.players[0].Table(k.code).Status != "over"; {
		if err := k.playOnce(random); err != nil || time.Now().After(deadline) {
			t.Fatalf("%s does not go on: %v", k.game, err)
		}
	}
}

// Each fixture was written by the release that brought its format, and never changes.
func TestWhatEarlierReleasesStoredOpensWhole(t *testing.T) {
	t.Parallel()
	fixtures, _ := filepath.Glob("testdata/format-*.db")
	if len(fixtures) == 0 {
		t.Fatal("there is no fixture")
	}
	// Each is opened at a start, and then restored in the browser.
	for i, fixture := range append(fixtures, fixtures...) {
		var all kept
		p := &harness.Server{T: t, Data: t.TempDir(), Args: []string{"--no-rate-limit", "--admin-password", "sesame"}}
		database, dbErr := os.ReadFile(fixture)
		listed, listErr := os.ReadFile(strings.TrimSuffix(fixture, ".db") + ".json")
		harness.Must(t, errors.Join(dbErr, listErr, json.Unmarshal(listed, &all)))
		if i < len(fixtures) {
			harness.Must(t, os.WriteFile(filepath.Join(p.Data, "parlor.db"), database, 0o600))
			harness.Launch(p)
		} else if !<-beginRestore(t, harness.Launch(p), database) {
			t.Fatalf("%s was not restored", fixture)
		}
		room := keptRoom{Code: all.Room.Code, Token: all.Room.Token}
		if room.read(p); !reflect.DeepEqual(room, all.Room) || len(room.Kept.Season) == 0 || len(room.Kept.History) == 0 {
			t.Errorf("%s: the room is now\n%+v\nand was\n%+v", fixture, room.Kept, all.Room.Kept)
		}
		for _, answer := range all.Answers {
			answer.check(t, p)
		}
		for _, want := range all.Tables {
			got := keptTable{Game: want.Game, Code: want.Code, Tokens: want.Tokens}
			if got.read(p); !reflect.DeepEqual(got, want) {
				t.Errorf("%s: %s is now\n%+v\nand was\n%+v", fixture, want.Game, got.Kept, want.Kept)
			}
			k := &killedTable{game: want.Game, code: want.Code, sent: 1_000_000, answered: map[string]int64{}}
			for _, token := range want.Tokens {
				k.players = append(k.players, &harness.Client{Server: p, Token: token})
			}
			k.playUntil(t, 1)
		}
		p.Kill()
	}
}
