// Parlor turns a home server or a laptop into a game night.
package main

import (
	"context"
	"os"

	"parlor/internal/cli"
)

//go:generate go run github.com/a-h/templ/cmd/templ@v0.3.1118 generate -log-level warn
//go:generate go run ./packaging/release -docker

func main() {
	os.Exit(cli.Main(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
