// Package cli holds Parlor's commands. It wires the store, the server and the
// list of games together.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/alecthomas/kong"

	"parlor/engine"
	"parlor/internal/cli/games"
	"parlor/packaging"
	"parlor/views/screen"
)

type commands struct {
	Serve     serveCommand     `cmd:"" default:"withargs" help:"Serve games (the default)."`
	Replay    replayCommand    `cmd:"" help:"Play recorded games through the rules."`
	Review    reviewCommand    `cmd:"" help:"Say what each turn of a game of Tiles cost, and what was best."`
	Simulate  simulateCommand  `cmd:"" help:"Let bots play each other."`
	Crossword crosswordCommand `cmd:"" help:"Read .puz, .ipuz and .jpz crosswords."`
	Puzzle    puzzleCommand    `cmd:"" help:"Make and solve puzzles."`
	Backup    backupCommand    `cmd:"" help:"Copy the database to a file, even while it is served."`
	Restore   restoreCommand   `cmd:"" help:"Go back to a backup while the server is stopped. /admin does it while it serves."`
	AdminLink adminLinkCommand `cmd:"" help:"Print a one-time link that makes you the owner, also if you forgot the password."`
	Health    healthCommand    `cmd:"" help:"Ask a running server whether it is well."`
	Version   versionCommand   `cmd:"" help:"Print the version."`
}

// environment is what a command runs in.
type environment struct {
	ctx            context.Context
	shelf          screen.Shelf
	games          engine.Games
	chance         rand.Source
	stdin          io.Reader
	stdout, stderr io.Writer
}

// errSomeRefused ends a command that has already said which input it refused.
var errSomeRefused = errors.New("some input was refused")

// exit carries kong's wish to end the process back to Main.
type exit int

// Main runs the command line and returns the exit status.
func Main(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	return MainWithChance(ctx, nil, args, stdin, stdout, stderr)
}

// MainWithChance lets a test fix its server's deals. No flag or variable can.
func MainWithChance(ctx context.Context, chance rand.Source, args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	defer func() {
		switch reason := recover().(type) {
		case nil:
		case exit:
			status = int(reason)
		default:
			panic(reason)
		}
	}()
	parser := kong.Must(&commands{},
		kong.Name("parlor"), kong.Description(packaging.Tagline),
		kong.Vars{"listen": fmt.Sprintf(":%d", packaging.Port), "languages": languageCodes()},
		kong.Writers(stdout, stderr), kong.Exit(func(status int) { panic(exit(status)) }))
	command, err := parser.Parse(args)
	parser.FatalIfErrorf(err)

	shelf := games.Shelf()
	err = command.Run(&environment{ctx: ctx, shelf: shelf, games: shelf.Games(), chance: chance, stdin: stdin, stdout: stdout, stderr: stderr})
	if err == nil {
		return 0
	}
	if !errors.Is(err, errSomeRefused) {
		fmt.Fprintln(stderr, "parlor:", err)
	}
	return 1
}
