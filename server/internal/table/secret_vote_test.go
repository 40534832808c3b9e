package table

import (
	"encoding/json"
	"fmt"
	"regexp"
	"testing"

	"parlor/engine"
	"parlor/engine/party"
	"parlor/engine/quips"
	"parlor/internal/domain"
)

// knownOfSeat gathers all that a viewer can find out about a seat's part in the vote that began at a line.
func (h *house) knownOfSeat(code string, viewer domain.Player, seat engine.Seat, since int64) string {
	ctx, snapshot := h.t.Context(), h.see(code, viewer)
	shown := snapshot.Seats[seat]
	known := []any{shown.Awaited, shown.TurnKey, shown.Deadline, snapshot.View.(quips.View).Players[seat].Playing, snapshot.View.(quips.View).Players[seat].Done}
	moves, err := h.at(code).Moves(ctx, viewer.ID, 0)
	h.ok(err)
	for _, move := range moves {
		if move.Seq > since && move.Seat == seat {
			known = append(known, move.Text)
		}
		if pair := regexp.MustCompile(`^deal \d (\S+)`).FindStringSubmatch(move.Text); pair != nil {
			known = append(known, regexp.MustCompile(fmt.Sprintf(`\b%d\b`, seat)).MatchString(pair[1]))
		}
	}
	games, err := h.MyGames(ctx, viewer.ID)
	h.ok(err)
	for _, game := range games {
		known = append(known, game.Seats[seat].Awaited)
	}
	known = append(known, fmt.Sprint(h.at(code).Nudge(ctx, viewer, seat)))
	text, err := json.Marshal(known)
	h.ok(err)
	return string(text)
}

func TestAPairsAuthorsLookLikeItsVoters(t *testing.T) {
	inHouse(t, func(h *house) {
		people := []domain.Player{h.ann, h.bo, h.cy, h.guest("Di"), h.guest("Ed"), h.guest("Flo")}
		code := h.begin("quips", map[string]string{"pace": "instant", "clock": "60"}, people...)
		for seat, person := range people {
			h.play(code, person, fmt.Sprint("write first by ", seat))
			h.play(code, person, fmt.Sprint("write second by ", seat))
		}
		since, voters := h.see(code, h.ann).Seq, []domain.Player(nil)
		for _, person := range people {
			if h.see(code, person).MyTurn() {
				voters = append(voters, person)
			}
		}
		equal(h, "voters", len(voters), 4)
		h.play(code, voters[0], "vote 1")
		h.play(code, voters[1], "pass")
		for own, viewer := range append(people[:6:6], h.guest("Watcher")) {
			looks := map[string]bool{}
			for seat := range engine.Seat(len(people)) {
				if int(seat) != own {
					looks[h.knownOfSeat(code, viewer, seat, since)] = true
				}
			}
			if len(looks) != 1 {
				h.t.Errorf("%s can tell the others apart: %v", viewer.Name, looks)
			}
			equal(h, "the time for the vote", h.see(code, viewer).VoteDeadline, h.see(code, voters[3]).Seats[h.see(code, voters[3]).Seat].Deadline)
			replay, err := h.at(code).Replay(h.t.Context(), viewer, 0, 1000)
			h.ok(err)
			equal(h, "the replay's phase", replay.Snapshot.View.(quips.View).Phase, party.Voting)
		}
	})
}
