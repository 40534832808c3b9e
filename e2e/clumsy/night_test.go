package clumsy_test

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
	"parlor/internal/i18n"
)

// night is one seeded run: a server, Ann's phone, Bo's phone or laptop, and a television.
type night struct {
	t      *testing.T
	server *harness.Server
	random *rand.Rand
	guests []*guest
	tv     *guest

	game game
	code string
	// typed has the author of each word that was typed into a game.
	typed map[string]*person
	// deck holds the mishaps to come, so that none is rare.
	deck  []mishap
	taken int
	story []string
}

// act is something that one tap does for good.
type act struct {
	what    string
	control string
	// reach brings the control into view, and types what no page promises to keep.
	reach func()
	// draft is a JavaScript expression for the work in progress that the page shows.
	draft string
	// times says how often the server has done it. For a move, the log does.
	times func() int
	// then runs once it is done.
	then func()
	// loads is set for a plain form, quick where a second tap is meant to count,
	// and unkept for a request that ends with its page.
	loads, quick, unkept bool
}

func newNight(t *testing.T) *night {
	n := &night{t: t, server: harness.Start(t, "--no-rate-limit"), typed: map[string]*person{}}
	n.reseed("set-up")
	t.Cleanup(func() {
		if t.Failed() || testing.Verbose() {
			t.Logf("with -seed %d -steps %d:\n%s", *harness.Seed, *steps, strings.Join(n.story, "\n"))
		}
	})
	// A small television costs less to draw.
	n.tv = n.newGuest("the TV", harness.Screen{Name: "tv", Width: 960, Height: 540})
	n.guests = []*guest{n.newGuest("Ann", harness.Phone), n.newGuest("Bo", pick(n, harness.Phone, harness.PhoneSide, harness.Laptop))}
	language := pick(n, i18n.Languages()...).Code
	n.guests[1].Speak(language)
	n.note("Bo has a %s, in %s", n.guests[1].Screen.Name, language)
	return n
}

// reseed starts a run of choices afresh, so that a different deal changes none but those that depend on it.
func (n *night) reseed(purpose string) {
	name := fnv.New64a()
	_, _ = fmt.Fprint(name, n.t.Name(), n.taken, purpose)
	n.random = rand.New(rand.NewPCG(*harness.Seed, name.Sum64()))
}

func pick[T any](n *night, choices ...T) T { return choices[n.random.IntN(len(choices))] }

// chance is true one time in so many.
func (n *night) chance(in int) bool { return n.random.IntN(in) == 0 }

func (n *night) note(format string, details ...any) {
	n.story = append(n.story, time.Now().Format("04:05.0 ")+fmt.Sprintf(format, details...))
}

func (n *night) fail(check, format string, details ...any) {
	n.t.Helper()
	n.t.Fatalf("the check of %s failed: %s", check, fmt.Sprintf(format, details...))
}

// await asks until nothing is wrong, and fails with the last complaint.
func (n *night) await(check string, complaint func() string) {
	n.t.Helper()
	for start := time.Now(); ; time.Sleep(min(20*time.Millisecond+time.Since(start)/5, time.Second)) {
		wrong := complaint()
		if wrong == "" {
			return
		}
		if time.Since(start) > *patience {
			n.fail(check, "%s", wrong)
		}
	}
}

// play takes so many steps at the table, or fewer if its game ends.
func (n *night) play(steps int) {
	for range steps {
		if n.table(nil).Status == "over" {
			break
		}
		mover := n.mover()
		g := mover.guest
		g.handTo(mover)
		if n.chance(6) {
			n.step(g, g.chat())
			continue
		}
		move := n.game.play(g, n.table(mover))
		if move.times == nil {
			move.times = n.linesFromNow(mover)
		}
		n.step(g, move)
	}
	n.checkAfterReload()
}

// mover is somebody whom the game awaits, or else the host.
func (n *night) mover() *person {
	var awaited []*person
	for _, p := range n.people() {
		if t := n.table(p); t.Seat != nil && slices.Contains(t.Turn, *t.Seat) {
			awaited = append(awaited, p)
		}
	}
	if len(awaited) == 0 {
		return n.guests[0].people[0]
	}
	return pick(n, awaited...)
}

func (n *night) people() []*person { return slices.Concat(n.guests[0].people, n.guests[1].people) }

// step does an act with a mishap, and then every check.
func (n *night) step(g *guest, a act) {
	n.taken++
	n.reseed("mishap")
	m := n.drawMishap(g, a)
	n.note("%d. %s %s, and %s", n.taken, g.holder.name, a.what, m.name)
	s := &step{guest: g, act: a}
	m.happen(s)
	s.checkDoneOnce()
	g.comeBack()
	n.check()
	n.reseed("act")
}

func (n *night) drawMishap(g *guest, a act) mishap {
	suits := func(m mishap) bool { return m.suits == nil || m.suits(g, a) }
	if *onlyMishap != "" {
		i := slices.IndexFunc(mishaps, func(m mishap) bool { return strings.HasPrefix(m.name, *onlyMishap) })
		if i < 0 {
			n.t.Fatalf("no mishap's name starts with %q", *onlyMishap)
		}
		if suits(mishaps[i]) {
			return mishaps[i]
		}
	}
	if !slices.ContainsFunc(n.deck, suits) {
		n.deck = slices.Clone(mishaps)
		n.random.Shuffle(len(n.deck), func(i, j int) { n.deck[i], n.deck[j] = n.deck[j], n.deck[i] })
	}
	i := slices.IndexFunc(n.deck, suits)
	drawn := n.deck[i]
	n.deck = slices.Delete(n.deck, i, i+1)
	return drawn
}

// word makes up one that no page has by chance.
func (n *night) word() string {
	letters := []byte("zq")
	for range 6 {
		letters = append(letters, pick(n, []byte("bcdfghjklmnpqrtvwxz")...))
	}
	return string(letters)
}
