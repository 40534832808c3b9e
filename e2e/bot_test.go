package e2e

import (
	"context"
	"os/exec"
	"path/filepath"
	"testing"

	"parlor/internal/testtool"
)

func TestTheManualsBotPlaysAGameToItsEnd(t *testing.T) {
	t.Parallel()
	bot := filepath.Join(t.TempDir(), "bot")
	testtool.Run(t, exec.Command("go", "build", "-o", bot, "../docs/bot"))
	p := startParlor(t)
	for game, options := range map[string]fields{"tiles": {}, "branchline": {"rounds": 6}} {
		options["seats"], options["pace"] = 2, "instant"
		ann := p.newClient("Ann")
		code := ann.create(game, options)
		ctx, cancel := context.WithTimeout(t.Context(), 2*patience)
		defer cancel()
		playing := exec.CommandContext(ctx, bot, p.direct("/t/"+code))
		must(t, playing.Start())
		(&killedTable{game: game, code: code, players: []*client{ann}, answered: map[string]int64{}}).playUntil(t, 10_000)
		must(t, playing.Wait())
	}
}
