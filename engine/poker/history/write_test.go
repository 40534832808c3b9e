package history

import (
	"flag"
	"io"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"parlor/engine/poker/hand"
	"parlor/engine/poker/internal/strategy"
)

func netsByName(h Hand) map[string]float64 {
	nets := map[string]float64{}
	for i, net := range h.Results() {
		nets[h.Names[i]] = net
	}
	return nets
}

func written(t testing.TB, write func(io.Writer, Hand) error, h Hand) string {
	var text strings.Builder
	if err := write(&text, h); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func checkRoundTrips(t *testing.T, h Hand) {
	t.Helper()
	phh := written(t, WritePHHS, h)
	if err := toml.Unmarshal([]byte(phh), new(map[string]any)); err != nil {
		t.Fatalf("%v in\n%s", err, phh)
	}
	for text, read := range map[string]reader{phh: ReadPHH, written(t, WritePokerStars, h): ReadPokerStars} {
		hands, errs := readAll(read, text)
		if len(hands) != 1 || errs[0] != nil || !maps.Equal(netsByName(hands[0]), netsByName(h)) {
			t.Fatalf("%+v\n%v\ndoes not read back: %v\n%s", h.Setup(), h.Actions(), errs, text)
		}
	}
}

var roundTrips = flag.Int("hands", 640, "how many hands TestWhatIsWrittenReadsBack writes")

var awkwardNames = []string{"Ann", "Ann: folds", `Bo "B" \ O'Neil`, "Seat 1", "Зоя", "*** FLOP ***", "x (5 in chips)", "[2]", "'''a"}

// anyHand plays a hand such as a table deals, as one of its players saw it.
func anyHand(t testing.TB, seed int) Hand {
	random := rand.New(rand.NewPCG(uint64(seed), 2))
	sometimes := func(amount hand.Chips) hand.Chips { return amount * hand.Chips(random.IntN(4)/3) }
	game := starsGames[seed%len(starsGames)].game
	setup := hand.Setup{
		Variant:  hand.Variant{Game: game, Limit: []hand.Limit{hand.NoLimit, hand.PotLimit, hand.FixedLimit}[random.IntN(3)]},
		Players:  make([]hand.Entry, 2+random.IntN(min(game.MaxPlayers(), 9)-1)),
		SmallBet: 10, BigBet: 20, MaxBets: 4, Cap: sometimes(99), Rake: hand.Rake{BasisPoints: int(sometimes(500))},
	}
	ante, players := sometimes(2), setup.Players
	for i := range players {
		players[i] = hand.Entry{Stack: hand.Chips(1 + random.IntN(20) + random.IntN(4)*random.IntN(100)), Ante: ante}
	}
	switch last := len(players) - 1; {
	case game.IsStud():
		setup.BringIn = 3
	case last == 1:
		players[0].Blind, players[1].Blind = 10, 5
	default:
		players[0].Blind, players[1].Blind = 5-sometimes(5), 10
		if setup.TableAnte = ante == 0 && sometimes(1) > 0; setup.TableAnte {
			players[1].Ante = 10
		}
		if players[2].Stack > 22 {
			players[2].Blind = sometimes(20)
		}
		if last > 2 && players[1].Stack > 2 {
			players[last].Post, players[last].Dead = sometimes(10), sometimes(5)
		}
	}
	h, err := hand.New(setup)
	for err == nil && !h.Over() {
		action := h.Deal(random)
		if h.CanRunTwice() && random.IntN(4) == 0 {
			action = hand.Action{Kind: hand.RunTimes, Amount: 2}
		} else if action.Kind == 0 {
			action = strategy.Any(h, random)
		}
		h, err = h.Apply(action)
	}
	if err != nil {
		t.Fatal(err)
	}
	return Hand{Hand: h.For(random.IntN(len(players))), ID: "7", Names: awkwardNames[:len(players)], Decimals: 2 * random.IntN(2)}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	for seed := range *roundTrips {
		checkRoundTrips(t, anyHand(t, seed))
	}
}
