package table

import (
	"sync"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
)

const (
	// quotasPerAddress is what all the names at one address may store in a day.
	quotasPerAddress = 3
	// rationsPerAddress is how many of those names have a ration, which nobody else can use up.
	rationsPerAddress = 300
	// A ration is a hundredth of the quota. On a low disk it is a thousandth of what is free, and at least leastRation.
	rationsPerQuota, rationsPerDisk, leastRation = 100, 1000, 16 << 10
	// Rations bind on a low disk only once the day has taken a quarter as much as is still free
	// above keptFree, which leaves room for the write-ahead log.
	sharesPerDisk, keptFree = 4, 32 << 20
)

var errAddressFull = engine.NewError(engine.TooLarge, "address-full", "The players at your address have stored all that they may in one day. Try again tomorrow, or ask the server's owner for more room.")

// rations bounds a day's growth by address, since names are free. It is kept in
// memory, so that no address is stored, and deleting gives nothing back.
type rations struct {
	mu        sync.Mutex
	since     time.Time
	players   map[domain.PlayerID]*playerDay
	addresses map[string]*addressDay
	// low is set while the disk was low when last measured.
	low bool
	// whileLow is what everybody has stored on a low disk.
	whileLow int64
}

type playerDay struct {
	// from is where they first stored something, or nil if no limit by address applies.
	from     *addressDay
	unplaced bool
	// whileLow is the part of bytes that went to a low disk.
	bytes, whileLow int64
}

type addressDay struct {
	names int
	bytes int64
}

// day needs mu.
func (r *rations) day(player domain.PlayerID) *playerDay {
	if r.players == nil || time.Since(r.since) >= 24*time.Hour {
		r.whileLow = 0
		r.since, r.players, r.addresses = time.Now(), map[domain.PlayerID]*playerDay{}, map[string]*addressDay{}
	}
	if r.players[player] == nil {
		r.players[player] = new(playerDay)
	}
	return r.players[player]
}

// check refuses a player who has no ration left, once their address or the disk has nothing else.
func (r *rations) check(player domain.PlayerID, address string, by growth, quota int64, disk domain.Disk) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	day := r.day(player)
	if day.from == nil && address != "" {
		if r.addresses[address] == nil {
			r.addresses[address] = new(addressDay)
		}
		day.from = r.addresses[address]
		day.from.names++
		day.unplaced = day.from.names > rationsPerAddress
	}
	r.low = disk.Free < disk.Reserve()/2
	switch {
	case r.low && r.whileLow >= (disk.Free-keptFree)/sharesPerDisk && (day.unplaced || day.whileLow >= max(disk.Free/rationsPerDisk, leastRation)):
		return errDiskLow
	case day.from == nil || day.from.bytes < quotasPerAddress*quota:
		return nil
	case day.unplaced || by == byUpload || day.bytes >= quota/rationsPerQuota:
		return errAddressFull
	}
	return nil
}

func (r *rations) count(player domain.PlayerID, bytes int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	day := r.day(player)
	day.bytes += int64(bytes)
	if r.low {
		day.whileLow += int64(bytes)
		r.whileLow += int64(bytes)
	}
	if day.from != nil {
		day.from.bytes += int64(bytes)
	}
}
