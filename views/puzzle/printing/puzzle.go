package printing

import (
	"context"
	"slices"
	"time"

	"parlor/engine"
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/pack"
	"parlor/engine/puzzle/paper"
	"parlor/views/kit"
	"parlor/views/puzzle/internal/art"
)

// ErrScreenOnly refuses a kind that cannot be solved with a pencil.
var ErrScreenOnly = engine.NewError(engine.Illegal, "puzzle-screen-only", "{kind} cannot be solved on paper, so it is not printed.")

// PrintableKinds leaves out the kinds that need a screen, and refuses if that leaves none.
func PrintableKinds(ctx context.Context, kinds puzzle.Kinds) (puzzle.Kinds, error) {
	printable := slices.DeleteFunc(slices.Clone(kinds), func(kind *puzzle.Kind) bool { return kind.ScreenOnly })
	if len(printable) == 0 && len(kinds) > 0 {
		return nil, ErrScreenOnly.With("kind", art.KindName(ctx, kinds[0].ID))
	}
	return printable, nil
}

// Add solves a pack's puzzle, rates it if the pack has not, and gives it a page in the visitor's language.
func (b *Book) Add(ctx context.Context, entry pack.Entry) error {
	name := art.KindName(ctx, entry.Puzzle.Kind().ID)
	if entry.Puzzle.Kind().ScreenOnly {
		return ErrScreenOnly.With("kind", name)
	}
	answer, err := art.Answer(ctx, entry.Puzzle)
	if err != nil {
		return err
	}
	width, height := entry.Puzzle.Size()
	start := entry.Puzzle.Draw(entry.Puzzle.Start())
	if entry.Puzzle.Controls().Gesture == paper.Rotate {
		start = faded(start)
	}
	page := Puzzle{
		Kind: name, Rating: rating(ctx, entry), Start: figure(start), Answer: figure(answer),
		Instructions: art.Noted(instructions(ctx, entry), art.EnglishNote(ctx, art.InEnglish(entry.Puzzle.Kind().ID, start))),
		Mode:         art.Mode(ctx, puzzle.Kinds{entry.Puzzle.Kind()}, puzzle.Summary{Kind: entry.Puzzle.Kind().ID, Target: entry.Target, Width: width, Height: height}),
	}
	if title := art.Say(ctx, start.Title); title != "" {
		page.Mode = title + " · " + page.Mode
	}
	for _, word := range start.Words {
		page.Words = append(page.Words, word.Text)
	}
	b.Puzzles = append(b.Puzzles, page)
	return ctx.Err()
}

// instructions are the kind's rules, or their wording for paper if it has one.
func instructions(ctx context.Context, entry pack.Entry) string {
	if key := "puzzles.on-paper." + entry.Puzzle.Kind().ID; kit.VisitOf(ctx).Language.Has(key) {
		// The first key erases, and the others count from 1.
		return kit.T(ctx, key, "most", len(entry.Puzzle.Controls().Keys)-1)
	}
	return art.KindRules(ctx, entry.Puzzle.Kind().ID)
}

// longestRating is short, since a book has many puzzles, and one that takes longer has five stars anyway.
const longestRating = time.Second

func rating(ctx context.Context, entry pack.Entry) int {
	if entry.Rating.Confidence != "" {
		return entry.Rating.Elo
	}
	ctx, cancel := context.WithTimeout(ctx, longestRating)
	defer cancel()
	measured, err := entry.Puzzle.Rate(ctx)
	if err != nil {
		return paper.MaxElo
	}
	return measured.Elo
}
