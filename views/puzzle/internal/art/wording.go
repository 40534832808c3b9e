// Package art holds what the puzzles' boards, their own pages and their books
// all show: pictures as SVG, emblems, rules, and the words for modes and times.
package art

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/paper"
	"parlor/internal/puzzle/calendar"
	"parlor/internal/puzzle/career"
	"parlor/views/kit"
)

// Say words one of the engine's messages.
func Say(ctx context.Context, message paper.Message) string {
	return message.In(kit.VisitOf(ctx).Language.Text)
}

// KindName is what a kind is called.
func KindName(ctx context.Context, kind string) string { return kit.T(ctx, "puzzle."+kind+".name") }

// KindTagline describes a kind in a line, and warns a reader of words in another language.
func KindTagline(ctx context.Context, kind string) string {
	return Noted(kit.T(ctx, "puzzles.tagline."+kind), WordsNote(ctx, kind))
}

// Noted adds a note, if there is one, after a sentence or a caption.
func Noted(text, note string) string {
	switch {
	case note == "":
		return text
	case strings.HasSuffix(text, "."):
		return text + " " + note + "."
	}
	return text + " · " + note
}

// WordsNote is empty unless a kind has words, and they are not in the reader's language.
func WordsNote(ctx context.Context, kind string) string { return EnglishNote(ctx, hasWords(kind)) }

func hasWords(kind string) bool {
	return kind == career.Mini || kind == "spell" || kind == "wordsearch"
}

// InEnglish reports whether a puzzle has English words. A word search with no theme was brought by a player, in any language.
func InEnglish(kind string, picture paper.Picture) bool {
	return hasWords(kind) && (kind != "wordsearch" || picture.Title.Key != "")
}

// EnglishNote says that words are English, if they are and the reader is not.
func EnglishNote(ctx context.Context, english bool) string {
	if !english {
		return ""
	}
	return kit.WordsNote(ctx, "en")
}

// KindRules is a kind's rules, in a paragraph.
func KindRules(ctx context.Context, kind string) string { return kit.T(ctx, "puzzle."+kind+".rules") }

// PresetName words a preset's size and grade.
func PresetName(ctx context.Context, preset paper.Preset) string {
	parts := strings.Split(preset.Name, "-")
	for i, part := range parts {
		if key := "puzzles.grade." + part; kit.VisitOf(ctx).Language.Has(key) {
			parts[i] = kit.T(ctx, key)
		} else {
			parts[i] = strings.Replace(part, "x", "×", 1)
		}
	}
	return strings.Join(parts, " · ")
}

// Mode names the preset that a puzzle was made like, or the size of one
// that was imported or lies between two presets' sizes.
func Mode(ctx context.Context, kinds puzzle.Kinds, summary puzzle.Summary) string {
	if kind, err := kinds.Find(summary.Kind); err == nil && summary.Target != puzzle.NoTarget {
		preset := kind.Nearest(summary.Target)
		if summary.Width == 0 || summary.Width == preset.Size || !strings.HasPrefix(preset.Name, fmt.Sprintf("%dx", preset.Size)) {
			return PresetName(ctx, preset)
		}
	}
	return fmt.Sprintf("%d×%d", summary.Width, summary.Height)
}

// Time is as a stopwatch shows it.
func Time(elapsed time.Duration) string {
	seconds := int64(elapsed / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Date is a day and its month.
func Date(ctx context.Context, date calendar.Date) string {
	return kit.DayText(ctx, date.Month(), date.Day())
}

// Name is the adjective and noun that a text, such as a save's code, stands for.
func Name(ctx context.Context, text string) string {
	random := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(text))))
	pick := func(list string) string {
		words := strings.Fields(list)
		return words[random.Uint64N(uint64(len(words)))]
	}
	return pick(kit.T(ctx, "puzzles.names.first")) + " " + pick(kit.T(ctx, "puzzles.names.second"))
}

// Occasion says which daily or rung a save is, or else gives its name.
func Occasion(ctx context.Context, origin career.Origin, code string) string {
	switch {
	case origin.Late:
		return kit.T(ctx, "puzzles.archive.of", "date", Date(ctx, origin.Date), "year", strconv.Itoa(origin.Date.Year()))
	case origin.Name != "":
		return kit.Isolate(origin.Name)
	case origin.Daily != "":
		return kit.T(ctx, "puzzles.daily.of", "date", Date(ctx, origin.Date))
	case origin.Rung > 0:
		return kit.T(ctx, "puzzles.weekly.rung-of", "week", origin.Week.Number(), "rung", origin.Rung)
	}
	return Name(ctx, code)
}

// Hints says how much help a win had.
func Hints(ctx context.Context, count int) string {
	if count == 0 {
		return kit.T(ctx, "puzzles.no-hints")
	}
	return kit.T(ctx, "puzzles.hints", "n", count)
}

// Path is that of one of the puzzles' own pages, without the prefix.
func Path(page string) string { return strings.TrimSuffix("/play/puzzle/"+page, "/") }

// URL is that of one of the puzzles' own pages.
func URL(ctx context.Context, page string) string { return kit.VisitOf(ctx).Prefix + Path(page) }
