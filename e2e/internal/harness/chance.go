package harness

import (
	"crypto/sha256"
	"flag"
	"math/rand/v2"
	"sync"
)

// Seed fixes, with a test's name, what its server deals, so that a test does not fail by luck.
var Seed = flag.Uint64("seed", 1, "chooses the deals, and the clumsy guests' acts and mishaps")

// chance is a seeded source that a server's tables can share.
type chance struct {
	mu     sync.Mutex
	source rand.Source
}

func newChance(seed string) *chance {
	return &chance{source: rand.NewChaCha8(sha256.Sum256([]byte(seed)))}
}

func (c *chance) Uint64() uint64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.source.Uint64()
}
