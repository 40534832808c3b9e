package branchline

import (
	"cmp"
	"context"
	"slices"
)

// step is a position that a search has reached, and how.
type step struct {
	at     position
	worth  worth
	rank   float64
	action Action
	before *step
}

func (s *step) actions() (actions []Action) {
	for ; s.before != nil; s = s.before {
		actions = append(actions, s.action)
	}
	slices.Reverse(actions)
	return actions
}

// visited holds the most Moves with which each town and hand has been reached.
type visited map[position]int32

func (v visited) improvedBy(at position) bool {
	moves := at.moves
	at.moves = 0
	if most, known := v[at]; known && most >= moves {
		return false
	}
	v[at] = moves
	return true
}

// search finds the best place to end switching. It follows the width most
// promising positions at each depth.
func (a *appraiser) search(ctx context.Context, from position, width int) *step {
	best := &step{at: from, worth: a.appraise(from)}
	seen := make(visited, 64*width)
	seen.improvedBy(from)
	var actions []Action
	for beam := []*step{best}; len(beam) > 0 && ctx.Err() == nil; {
		var next []*step
		for _, before := range beam {
			actions = before.at.actions(actions[:0])
			for _, action := range actions {
				if action.Verb == Burn && before.at.moves > 0 {
					continue
				}
				at := before.at.after(action)
				if !seen.improvedBy(at) {
					continue
				}
				reached := step{at: at, worth: a.appraise(at), action: action, before: before}
				reached.rank = reached.worth.value + unspentMove*float64(at.moves)
				if a.score(reached.worth) > a.score(best.worth) {
					best = new(reached)
				}
				if len(next) < width || reached.rank > next[width-1].rank {
					next = keep(next, new(reached), width)
				}
			}
		}
		beam = next
	}
	return best
}

// keep puts a step into a beam that is sorted best first.
func keep(beam []*step, reached *step, width int) []*step {
	place, _ := slices.BinarySearchFunc(beam, reached.rank, func(s *step, rank float64) int { return cmp.Compare(rank, s.rank) })
	beam = slices.Insert(beam, place, reached)
	return beam[:min(len(beam), width)]
}
