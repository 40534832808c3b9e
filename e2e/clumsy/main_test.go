// This package plays every game, and a night in a room, as clumsy guests do. Each step is one act,
// such as a move, with one mishap, such as a reload. After it come the checks that must always hold.
package clumsy_test

import (
	"flag"
	"testing"

	"parlor/e2e/internal/harness"
)

var (
	steps      = flag.Int("steps", 3, "how many steps each game gets")
	onlyGame   = flag.String("game", "", "a game's id, to play it alone")
	onlyMishap = flag.String("mishap", "", "the start of a mishap's name, to have it at every step that it suits")
	patience   = flag.Duration("patience", harness.Patience, "how long a check waits before it fails")
)

func TestMain(m *testing.M) { harness.Main(m) }
