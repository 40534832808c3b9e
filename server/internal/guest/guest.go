// Package guest knows who is asking. A guest is a name and a random token, of
// which only the hash is stored.
package guest

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"maps"
	"sync"
	"time"

	"parlor/internal/domain"
	"parlor/internal/store"
)

const (
	// mostRemembered bounds the memory; past it, the book starts afresh.
	mostRemembered = 20_000
	// seenEvery is how exact a guest's "last seen" is.
	seenEvery = 24 * time.Hour
)

// Book finds guests by their tokens, and spares the database the repeats.
type Book struct {
	store   *store.Store
	mu      sync.Mutex
	known   map[store.TokenHash]entry
	tickets map[string]Ticket
}

type entry struct {
	player domain.Player
	seen   time.Time
}

// NewBook returns a book over a store.
func NewBook(s *store.Store) *Book {
	return &Book{store: s, known: map[store.TokenHash]entry{}, tickets: map[string]Ticket{}}
}

// Register adds a guest under a name that [domain.ParseName] has passed.
func (b *Book) Register(name string) (player domain.Player, token string, err error) {
	token = rand.Text()
	player, err = b.store.AddPlayer(name, sha256.Sum256([]byte(token)))
	return player, token, err
}

// Identify returns a token's guest, or the zero player if it has none.
func (b *Book) Identify(ctx context.Context, token string) (domain.Player, error) {
	if token == "" {
		return domain.Player{}, nil
	}
	hash := store.TokenHash(sha256.Sum256([]byte(token)))
	b.mu.Lock()
	found, ok := b.known[hash]
	b.mu.Unlock()
	if ok && time.Since(found.seen) < seenEvery {
		return found.player, nil
	}
	player, seen, err := b.store.PlayerByToken(ctx, hash)
	if errors.Is(err, store.ErrNotFound) {
		return domain.Player{}, nil
	}
	if err != nil {
		return domain.Player{}, err
	}
	// A full disk must not keep a guest from looking.
	if time.Since(seen) >= seenEvery && b.store.SavePlayer(player) == nil {
		seen = time.Now()
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.known) >= mostRemembered {
		clear(b.known)
	}
	b.known[hash] = entry{player: player, seen: seen}
	return player, nil
}

// RegisterAs adds a guest with another's name and avatar, under a token that was made beforehand.
func (b *Book) RegisterAs(model domain.Player, token string) (domain.Player, error) {
	player, err := b.store.AddPlayer(model.Name, sha256.Sum256([]byte(token)))
	if err != nil {
		return player, err
	}
	player.Face = domain.FaceOf(model.Face.Look(model.ID))
	return player, b.Save(player)
}

// Save stores a guest's new name, avatar or language.
func (b *Book) Save(player domain.Player) error {
	defer b.forget(player.ID)
	return b.store.SavePlayer(player)
}

// Delete removes a guest and their data, and ends their tokens.
func (b *Book) Delete(player domain.PlayerID) error {
	defer b.forget(player)
	return b.store.DeletePlayer(player)
}

func (b *Book) forget(player domain.PlayerID) {
	b.mu.Lock()
	defer b.mu.Unlock()
	maps.DeleteFunc(b.known, func(_ store.TokenHash, e entry) bool { return e.player.ID == player })
	maps.DeleteFunc(b.tickets, func(_ string, t Ticket) bool { return t.Player.ID == player })
}
