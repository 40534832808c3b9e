package bluff

import (
	"context"
	"slices"

	"parlor/engine/bluff"
	"parlor/internal/domain"
	"parlor/views/kit"
	"parlor/views/party"
)

// table is a snapshot with its view typed.
type table struct {
	party.Table
	view bluff.View
}

var read = party.Reader(func(snapshot domain.Snapshot) party.Table {
	v := snapshot.View.(bluff.View)
	return party.Table{Snapshot: snapshot, Phase: v.Phase, Key: v.Key, Players: v.Players, Answers: v.Answers, Ballot: v.Ballot, Vote: v.Vote}
})

func tableOf(snapshot domain.Snapshot) table {
	return table{read(snapshot), snapshot.View.(bluff.View)}
}

// step is the how-to's step for this phase.
func (t table) step() string {
	switch t.Phase {
	case bluff.Voting:
		return "vote"
	case bluff.Revealing, bluff.Scoring:
		return "score"
	default:
		return "write"
	}
}

func (t table) newest() bluff.Reveal { return t.view.Revealed[len(t.view.Revealed)-1] }

// unchosen lists the bluffs that fooled nobody.
func (t table) unchosen() []bluff.Reveal {
	return slices.DeleteFunc(slices.Clone(t.view.Revealed), func(r bluff.Reveal) bool { return r.Genuine || len(r.Voters) > 0 || len(r.Authors) == 0 })
}

// favourite is the round's answer with the most hearts, if a player's got any.
func (t table) favourite() (best bluff.Reveal) {
	for _, r := range t.view.Revealed {
		if r.Hearts > best.Hearts && len(r.Authors) > 0 {
			best = r
		}
	}
	return best
}

func (t table) canHeart(number int) bool {
	return t.Seated() && !t.Recorded && t.Answers[number-1] != t.view.Answer
}

func story(ctx context.Context, r bluff.Reveal) party.Story {
	story := party.Story{Text: r.Text, Voters: r.Voters, Authors: r.Authors, Class: "false", Effect: "thump"}
	switch {
	case r.Genuine:
		if story.Class, story.Effect = "truth", "fanfare"; len(r.Authors) > 0 {
			story.Note = kit.T(ctx, "bluff.knew-it")
		}
	case len(r.Authors) == 0:
		story.Class = "house"
	default:
		story.Note = kit.T(ctx, "bluff.earns", "n", len(r.Voters))
	}
	story.Stamp = kit.T(ctx, "bluff.stamp."+story.Class)
	return story
}
