package logic

import (
	"slices"
	"testing"

	"parlor/engine/puzzle/internal/frame"
	"parlor/engine/puzzle/paper"
)

func TestASearchThatWouldFillTheMemoryGivesUp(t *testing.T) {
	const slots = 10_000
	free, work := &System{Domains: slices.Repeat([]Set{UpTo(2)}, slots)}, frame.NewWork(t.Context())
	if solutions := free.Solve(work, make(paper.Board, slots)); solutions != nil || !work.Out() || len(free.spare) > 500 {
		t.Errorf("it found %d solutions on %d sheets", len(solutions), len(free.spare))
	}
}
