package duel

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"parlor/engine"
)

// catRun is CAT/A.O/RUN, whose words are 1A CAT, 3A RUN, 1D CAR and 2D TON.
const catRun = `{"kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 3, "height": 3},
"puzzle": [[1,0,2], [0,"#",0], [3,0,0]], "solution": [["C","A","T"], ["A","#","O"], ["R","U","N"]],
"clues": {"Across": [[1,"Pet"], [3,"Jog"]], "Down": [[1,"Auto"], [2,"Weight"]]}}`

// sitting is a match that a test plays as a transcript.
type sitting struct {
	engine.Match
	t   testing.TB
	now time.Duration
}

func sit(t testing.TB, options engine.Options) *sitting {
	t.Helper()
	if options["crossword"] == "" {
		options = options.With("crossword", catRun)
	}
	return sitAt(t, engine.Setup{Options: options})
}

func sitAt(t testing.TB, setup engine.Setup) *sitting {
	t.Helper()
	s := &sitting{t: t}
	s.keep(New().Start(setup))
	text, err := s.Roll(t.Context(), rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		t.Fatal(err)
	}
	s.keep(s.Apply(engine.Line{Seat: engine.House, Text: text}))
	return s
}

func (s *sitting) keep(match engine.Match, err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
	s.Match = match
}

// try plays moves such as "0 answer 1A cat; late; 0 claim", and stops at a refusal.
func (s *sitting) try(transcript string) error {
	s.t.Helper()
	for step := range strings.SplitSeq(transcript, "; ") {
		if step == "late" {
			s.now = s.Turns()[0].Deadline
			s.keep(s.TimeOut(s.Turns()[0].Await, "", s.now, nil))
			continue
		}
		seat := engine.Seat(step[0] - '0')
		next, err := s.Play(engine.Move{Seat: seat, Text: step[2:], At: s.now, Host: seat == 0}, nil)
		if err != nil {
			return err
		}
		s.Match = next
	}
	return nil
}

func (s *sitting) play(transcript string) *sitting {
	s.t.Helper()
	if err := s.try(transcript); err != nil {
		s.t.Fatalf("%s: %v", transcript, err)
	}
	return s
}

func (s *sitting) refuses(transcript string, want error) {
	s.t.Helper()
	if err := s.try(transcript); !errors.Is(err, want) {
		s.t.Errorf("%s: got %v, want %v", transcript, err, want)
	}
}

func (s *sitting) view(seat engine.Seat) View { return s.View(seat).(View) }

// board spells the letters, and after a space who holds each.
func (s *sitting) board() string {
	var letters, owners string
	for _, cell := range s.view(engine.Spectator).Cells {
		switch {
		case cell.Block:
			letters, owners = letters+"#", owners+"#"
		case cell.Letters == "":
			letters, owners = letters+".", owners+"."
		default:
			letters, owners = letters+cell.Letters, owners+string("-01234567"[cell.Owner+1])
		}
	}
	return letters + " " + owners
}
