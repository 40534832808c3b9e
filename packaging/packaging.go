// Package packaging is the one source of the facts that the binary and its
// packages must agree on.
package packaging

// The product's facts.
const (
	Version = "0.1.0"
	Port    = 7529
	Tagline = "Game night on your own server: no account, no app, no internet."
)
