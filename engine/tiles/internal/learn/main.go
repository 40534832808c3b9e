// Command learn finds the worth of kept tiles by letting hard bots play each
// other, and prints the file that package leave embeds. The same flags give
// the same file.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"

	"parlor/engine/tiles/internal/leave"
	"parlor/engine/tiles/internal/movegen"
)

type plan struct {
	language      string
	seed          uint64
	rounds, games int
}

func main() {
	var p plan
	flag.StringVar(&p.language, "language", "en", "en or ru")
	flag.Uint64Var(&p.seed, "seed", 1, "seed of the bags")
	flag.IntVar(&p.rounds, "rounds", 6, "times that the values are fitted")
	flag.IntVar(&p.games, "games", 200, "games of the first round; each later one has twice as many")
	output := flag.String("o", "", "file to write")
	flag.Parse()
	if *output == "" || p.language != "en" && p.language != "ru" {
		log.Fatal("usage: learn -language en|ru -o FILE")
	}
	text, err := p.learn(os.Stderr).MarshalText()
	if err != nil {
		log.Fatal(err)
	}
	header := fmt.Appendf(nil, "# Tenths of a point, from: learn -language %s -seed %d -rounds %d -games %d\n", p.language, p.seed, p.rounds, p.games)
	if err := os.WriteFile(*output, append(header, text...), 0o644); err != nil {
		log.Fatal(err)
	}
}

// learn starts from no values at all; each round plays with those of the one before.
func (p plan) learn(progress io.Writer) *leave.Values {
	alphabet := movegen.AlphabetOf(p.language)
	l := learner{alphabet: alphabet, values: leave.New(alphabet), random: rand.New(rand.NewPCG(p.seed, 0))}
	for round := range p.rounds {
		l.fit = newFit()
		games, points := p.games<<round, 0
		for range games {
			points += l.play()
		}
		fmt.Fprintf(progress, "round %d: %d games, mean %.1f before the endgame\n", round+1, games, float64(points)/float64(2*games))
		l.values.Weights = l.fit.solve()
	}
	return l.values
}
