package store

import (
	"context"

	"parlor/engine"
	"parlor/internal/domain"
)

// About what a row takes on the disk beside its text.
const (
	lineOverhead    = 24
	messageOverhead = 64
	seatOverhead    = 48
	roundOverhead   = 64
	tableOverhead   = 1024
)

// Charge is a number of bytes that count against a player's quota for as long as their table is kept.
type Charge struct {
	Player domain.PlayerID
	Bytes  int
}

// Bytes is about how much the change adds to the file. Drafts are left out, since each replaces the last.
func (c Change) Bytes() (bytes int) {
	for _, line := range c.Lines {
		bytes += lineOverhead + len(line.Text) + len(line.Receipt)
	}
	for _, round := range c.Begun {
		bytes += SetupBytes(round.Setup)
	}
	for _, ending := range c.Ended {
		bytes += seatOverhead * len(ending.Seats)
	}
	for _, message := range c.Messages {
		bytes += messageOverhead + len(message.Text)
	}
	return bytes
}

// SetupBytes is about what a round takes before its first line.
func SetupBytes(setup engine.Setup) int {
	return roundOverhead + len(setup.Carry) + optionBytes(setup.Options)
}

// TableBytes is about what a table takes before its first game.
func TableBytes(terms domain.Terms) int { return tableOverhead + optionBytes(terms.Options) }

func optionBytes(options engine.Options) (bytes int) {
	for name, value := range options {
		bytes += len(`"":"",`) + len(name) + len(value)
	}
	return bytes
}

func (tx *transaction) saveCharge(table int64, charge Charge) {
	if charge.Bytes > 0 {
		// The player may have been deleted.
		tx.exec(`INSERT INTO charges (player, table_id, bytes) SELECT id, ?2, ?3 FROM players WHERE id = ?1
			ON CONFLICT DO UPDATE SET bytes = bytes + ?3`, charge.Player, table, charge.Bytes)
	}
}

// Storage reads how much a player has stored, and may.
func (s *Store) Storage(ctx context.Context, player domain.PlayerID) (storage domain.Storage, err error) {
	var policy domain.Policy
	err = s.each(ctx, []any{asJSON{&policy}, &storage.Used}, func() { storage.Quota = policy.Quota() },
		`SELECT policy, coalesce((SELECT charged FROM players WHERE id = ?), 0) FROM server`, player)
	return storage, err
}

// Disk measures the one that holds the data folder.
func (s *Store) Disk() (domain.Disk, error) { return diskOf(s.folder.path) }
