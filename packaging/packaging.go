// Package packaging is the one source of the facts that the binary and its
// packages must agree on.
package packaging

// The product's facts.
const (
	Version = "0.2.0"
	Port    = 7529
	Tagline = "Game night on your own server: no account, no app, no internet."
)

// Where releases are published. These are placeholders, as the module's path in
// go.mod is: every package, link and image name follows from them.
const (
	Repository = "https://example.org/parlor/parlor"
	Maintainer = "Parlor <parlor@example.org>"
	Image      = "registry.example.org/parlor/parlor"
)

// Description is the stores' long text. It holds no quotation mark or markup,
// so it fits in any of their formats.
const Description = "Parlor turns a home server into a game night. Friends scan a QR code, type a name and play on their phones, " +
	"with a TV as the shared table. It has poker with tournaments, a tile word game with a review of each game, a crossword duel, " +
	"a railroad game, four party games and fifteen kinds of puzzle, and bots to fill the seats. Play in one evening, or over days " +
	"with a notice when it is your turn. Each friend reads their own language: English, Spanish, German, French or Russian. " +
	"Every move is saved before it is answered, so a power cut loses nothing, and Parlor backs itself up each day."
