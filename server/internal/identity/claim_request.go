package identity

import (
	"net/netip"
	"slices"
	"time"

	"parlor/internal/domain"
)

// vouchersNeeded is how many different people must vouch.
const vouchersNeeded = 2

// Asker is the device that wants a player's place.
type Asker struct {
	// Token is what it will be known by.
	Token string
	Agent domain.Agent
	// Player is who it plays as so far, if anyone. They may not answer.
	Player domain.PlayerID
	// Back is the page on which it asked.
	Back string
}

// Voucher is who answers a claim.
type Voucher struct {
	Player domain.PlayerID
	// HomeAddress is zero outside the home network, where a whole household has one address.
	HomeAddress netip.Addr
}

// ClaimRequest is a claim with what granting it needs.
type ClaimRequest struct {
	domain.Claim
	Asker
	// Circle is the code of the room or the table.
	Circle string

	made time.Time
	// witnesses were in the circle before the player dropped off.
	witnesses, vouched []domain.PlayerID
	// lostAt is where the player was last seen, if that is known, and vouchedAt who has vouched at each home address.
	lostAt    netip.Addr
	vouchedAt map[netip.Addr]domain.PlayerID
	// granting is set while the new device is being stored.
	granting bool
}

func (r *ClaimRequest) waits() bool { return r.Outcome == "" && !r.granting }

// sharesDevice reports whether another name has vouched from the voucher's device. If the lost
// player had the same address, something hides addresses, and they tell nothing.
func (r *ClaimRequest) sharesDevice(voucher Voucher) bool {
	at := voucher.HomeAddress
	return at.IsValid() && r.lostAt.IsValid() && at != r.lostAt && slices.Contains(r.vouched, r.vouchedAt[at])
}

// eligible picks those of some players whose answer counts: they are still in the circle, on a device of their own.
func (r *ClaimRequest) eligible(circle Circle, players []domain.PlayerID) (people []domain.SeatSnapshot) {
	for _, id := range players {
		if person, ok := circle.find(id); ok && person.Keeper == 0 && id != r.Player {
			people = append(people, person)
		}
	}
	return people
}

// stillNeeded says how many more must join some people who vouch, and whether one of those must be a host.
func (r *ClaimRequest) stillNeeded(people []domain.SeatSnapshot) (n int, host bool) {
	n = max(0, vouchersNeeded-len(people))
	if r.Person.Host || slices.ContainsFunc(people, func(p domain.SeatSnapshot) bool { return p.Host }) {
		return n, false
	}
	return max(n, 1), true
}

func (r *ClaimRequest) count(circle Circle) {
	r.Lacking, r.NeedsHost = r.stillNeeded(r.eligible(circle, r.vouched))
}

func (r *ClaimRequest) mayAnswer(circle Circle, player domain.PlayerID) bool {
	return slices.Contains(r.witnesses, player) && len(r.eligible(circle, []domain.PlayerID{player})) > 0
}

// awaits reports whether a player's yes would bring the request closer.
func (r *ClaimRequest) awaits(circle Circle, player domain.PlayerID) bool {
	if _, here := circle.find(r.Person.Player); !here || !r.mayAnswer(circle, player) || slices.Contains(r.vouched, player) {
		return false
	}
	judge, _ := circle.find(player)
	n, host := r.stillNeeded(r.eligible(circle, r.vouched))
	return judge.Host || !host || n > 1
}
