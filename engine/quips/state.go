package quips

import (
	"slices"
	"time"

	"parlor/engine"
	"parlor/engine/deck"
	"parlor/engine/internal/stage"
)

// state's Step is the number of the pair that is voted on. In the last round's
// reveal it counts the answers that have been shown.
type state struct {
	stage.Stage[tally]
	// own is the host's deck, and used the cards of this game so far.
	own, used []string
	// rounds is how many the game has, as of the latest deal.
	rounds int
	// contests are the round's. The last round has one, for everybody.
	contests []contest
	// dealLine counts the log up to the line that dealt them.
	dealLine int
	// A copy of the log that may not know the pairs keeps count instead: unplaced has
	// a seat for each answer to a prompt that it cannot tell, and unsigned is for the pair's votes.
	unplaced []engine.Seat
	unsigned int
	// reveal holds the present contest's answers, once its votes are in.
	reveal []Reveal
	// mostAt is when most had acted in this step, if mostDone is set.
	mostAt   time.Duration
	mostDone bool
	past     []Winner
	// scored is set once the game has a result, and finished once its last round has.
	scored, finished bool
}

// contest is a prompt with those who answer it.
type contest struct {
	card    string
	entries []entry
}

type entry struct {
	seat engine.Seat
	// line counts the log up to the one that answered or passed, and is 0 until then.
	line int
	// answer is empty after a pass, and in a copy of the log that may not know it.
	answer string
	byBot  bool
}

// tally is what a player has done in the game.
type tally struct{ votes, offered, pairs, wins, sweeps int }

// promptsEach is how many a player answers in a round of pairs.
const promptsEach = 2

type player = stage.Player[tally]

func (s state) lastRound() bool { return s.Round > 0 && s.Round >= s.rounds }

// at is the index of the contest that is voted on or revealed.
func (s state) at() int {
	if s.lastRound() {
		return 0
	}
	return s.Step - 1
}

func (s state) prompt(c contest) deck.Entry { return prompts.Entry(c.card, s.Options["language"]) }

func (c contest) entryOf(seat engine.Seat) int {
	return slices.IndexFunc(c.entries, func(e entry) bool { return e.seat == seat })
}

// open returns the index of the first contest that a seat has yet to answer, or -1.
func (s state) open(seat engine.Seat) int {
	return slices.IndexFunc(s.contests, func(c contest) bool {
		i := c.entryOf(seat)
		return i >= 0 && c.entries[i].line == 0
	})
}

// written counts the prompts that a seat has answered or passed in this round.
func (s state) written(seat engine.Seat) (count int) {
	for _, c := range s.contests {
		if i := c.entryOf(seat); i >= 0 && c.entries[i].line > 0 {
			count++
		}
	}
	for _, writer := range s.unplaced {
		if writer == seat {
			count++
		}
	}
	return count
}

// editContest returns a contest whose entries can be changed.
func (s *state) editContest(index int) *contest {
	s.contests = slices.Clone(s.contests)
	c := &s.contests[index]
	c.entries = slices.Clone(c.entries)
	return c
}
