package history

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var token = regexp.MustCompile(`\w+|\W`)

// damaged drops, repeats or replaces a few words or lines.
func damaged(text string, random *rand.Rand) string {
	parts := token.FindAllString(text, -1)
	if random.IntN(2) == 0 {
		parts = strings.SplitAfter(text, "\n")
	}
	for range 1 + random.IntN(3) {
		at, other := random.IntN(len(parts)), parts[random.IntN(len(parts))]
		switch random.IntN(4) {
		case 0:
			parts[at] = ""
		case 1:
			parts = slices.Insert(parts, at, other)
		case 2:
			parts[at] = other
		default:
			parts[at] = []string{"0", "-1", "99999999999999999999", "??", "p9", "inf", "."}[random.IntN(7)]
		}
	}
	return strings.Join(parts, "")
}

func TestDamagedFiles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	for seed := range 80 {
		h := anyHand(t, seed)
		phh, stars := written(t, WritePHHS, h), written(t, WritePokerStars, h)
		for range 25 {
			checkAnyText(t, ReadPHH, damaged(phh, random))
			checkAnyText(t, ReadPokerStars, damaged(stars, random))
		}
	}
}
