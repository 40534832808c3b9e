// Parlor turns a home server or a laptop into a game night.
package main

import (
	"context"
	"os"

	"parlor/internal/cli"
)

func main() {
	os.Exit(cli.Main(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
