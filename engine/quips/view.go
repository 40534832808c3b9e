package quips

import (
	"slices"

	"parlor/engine"
	"parlor/engine/deck"
	"parlor/engine/party"
)

// View is the game as one seat, or a spectator, may know it.
type View struct {
	Seat engine.Seat `json:"seat"`
	// Language is the table's: that of a prompt's Text, and of stock answers.
	Language string      `json:"language"`
	Phase    party.Phase `json:"phase"`
	// Key names the phase or step for the host's "skip KEY".
	Key string `json:"key"`
	// Round counts from 1. While players gather, it is the one to come.
	Round int `json:"round"`
	// Rounds may fall when latecomers make the group large. In the last, all answer one prompt.
	Rounds int `json:"rounds"`
	// Finished is set once the last round has been scored.
	Finished bool           `json:"finished,omitempty"`
	Players  []party.Player `json:"players"`
	// Tasks are the viewer's own prompts, while answers are being written.
	Tasks []Task `json:"tasks,omitempty"`
	// Prompt is the one that everybody is looking at.
	Prompt *deck.Entry `json:"prompt,omitempty"`
	// Pair counts the round's Pairs from 1, once they are being voted on.
	Pair  int `json:"pair,omitempty"`
	Pairs int `json:"pairs,omitempty"`
	// Voted of Voters have voted on the pair. Players do not say who they are.
	Voted  int `json:"voted,omitempty"`
	Voters int `json:"voters,omitempty"`
	// Answers are shuffled, and numbered from 1.
	Answers []string `json:"answers,omitempty"`
	// Answer, Ballot and Vote are the viewer's own.
	Answer string `json:"answer,omitempty"`
	Ballot []int  `json:"ballot,omitempty"`
	Vote   int    `json:"vote,omitempty"`
	// Revealed holds a pair's answers once its votes are in. In the last round it
	// holds those shown so far, the best first, and all of them once it is scored.
	Revealed []Reveal `json:"revealed,omitempty"`
	// Past holds the best answer to each prompt that has been scored.
	Past []Winner `json:"past,omitempty"`
}

// Task is a prompt that the viewer answers.
type Task struct {
	Prompt deck.Entry `json:"prompt"`
	// Done is set once they have answered or passed.
	Done   bool   `json:"done"`
	Answer string `json:"answer,omitempty"`
}

// Reveal is an answer with its secrets told. One without authors is the house's.
type Reveal struct {
	Number  int           `json:"number"`
	Text    string        `json:"text"`
	Authors []engine.Seat `json:"authors"`
	Voters  []engine.Seat `json:"voters"`
	// Offered counts the voters who could have chosen it.
	Offered int `json:"offered"`
	// Points is what each author earns.
	Points int `json:"points"`
	// Sweep is set if it won every vote, of two or more.
	Sweep bool `json:"sweep,omitempty"`
}

// Winner is the answer that got the most votes.
type Winner struct {
	Prompt deck.Entry `json:"prompt"`
	Answer string     `json:"answer"`
}

// Task is the number, from 1, of the prompt that the viewer answers next, or 0.
func (v View) Task() int { return 1 + slices.IndexFunc(v.Tasks, func(t Task) bool { return !t.Done }) }

// Typed returns the text of a draft, if it is for that prompt.
func (v View) Typed(draft string) string {
	typed, _ := draftFor(v.Task(), draft)
	return typed
}

func (rules) View(s state, viewer engine.Seat) View {
	view := View{
		Seat: viewer, Language: s.Options["language"], Phase: s.Phase, Key: s.Key(), Round: s.Round, Rounds: s.rounds, Finished: s.finished,
		Players: s.Public(), Answers: s.Answers, Revealed: s.reveal, Past: s.past,
	}
	if viewer != engine.Spectator {
		own := s.Players[viewer]
		view.Answer, view.Ballot, view.Vote = own.Answer, own.Ballot, own.Vote
	}
	switch {
	case s.Phase == party.Gathering:
		view.Round, view.Rounds = s.Round+1, s.plannedRounds(len(s.Seated()))
	case s.Phase == party.Over:
	case s.lastRound():
		view.Prompt = new(s.prompt(s.contests[0]))
	case s.Phase == party.Voting || s.Phase == party.Revealing:
		view.Prompt, view.Pair, view.Pairs = new(s.prompt(s.contests[s.at()])), s.Step, len(s.contests)
	}
	if s.Phase == party.Writing {
		view.Tasks = s.tasks(viewer)
	}
	if s.votesOnPair() {
		s.hideVoters(&view)
	}
	if s.Phase == party.Revealing && s.lastRound() {
		view.Revealed = s.reveal[s.staged()-s.Step : s.staged()]
	}
	return view
}

func (s state) tasks(seat engine.Seat) (tasks []Task) {
	for _, c := range s.contests {
		if i := c.entryOf(seat); i >= 0 {
			tasks = append(tasks, Task{Prompt: s.prompt(c), Done: c.entries[i].line > 0, Answer: c.entries[i].answer})
		}
	}
	return tasks
}
