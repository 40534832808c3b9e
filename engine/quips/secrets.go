package quips

import (
	"slices"
	"strconv"
	"strings"

	"parlor/engine"
	"parlor/engine/deck"
	"parlor/engine/internal/stage"
	"parlor/engine/party"
)

// unknownSeat stands in a deal for an author whom the viewer may not know yet.
const unknownSeat = "?"

// SecretVote holds for a pair: whoever has no vote on it wrote one of its answers.
func (rules) SecretVote(s state) (from int, open bool) { return s.SecretFrom, s.votesOnPair() }

func (s state) votesOnPair() bool { return s.Phase == party.Voting && !s.lastRound() }

// firstUnrevealed is the index of the round's first contest whose votes are not in.
func (s state) firstUnrevealed() int {
	switch s.Phase {
	case party.Writing:
		return 0
	case party.Voting:
		return s.at()
	case party.Revealing:
		return s.at() + 1
	}
	return len(s.contests)
}

// Redact hides who has a prompt, what they wrote and who chose it, until its votes are in.
func (rules) Redact(s state, viewer engine.Seat, index int, line engine.Line) string {
	answers := func(c contest) bool {
		return slices.ContainsFunc(c.entries, func(e entry) bool { return e.line == index+1 })
	}
	switch first := s.firstUnrevealed(); {
	case index+1 == s.dealLine && first < len(s.contests):
		return hidePairs(line.Text, first, viewer)
	case s.Hides(index), line.Seat != engine.House && slices.ContainsFunc(s.contests[first:], answers):
		return stage.Redact(viewer, line)
	}
	return line.Text
}

// hidePairs leaves only the viewer's own seat in a deal's pairs, from the first on.
func hidePairs(deal string, first int, viewer engine.Seat) string {
	parts, own := deck.Split(deal), strconv.Itoa(int(viewer))
	head := strings.Fields(parts[0])
	pairs := head[2+first:]
	for i, pair := range pairs {
		if pairs[i] = unknownSeat + "+" + unknownSeat; slices.Contains(strings.Split(pair, "+"), own) {
			pairs[i] = own + "+" + unknownSeat
		}
	}
	parts[0] = strings.Join(head, " ")
	return deck.Join(parts)
}

// hideVoters has everybody but the viewer seem yet to vote, and gives the count instead.
// That takes both authors to be here, so as not to tell that a leaver is one.
func (s state) hideVoters(view *View) {
	view.Voted = s.unsigned + len(s.Seats(func(p player) bool { return p.Done }))
	staying := len(s.Seats(func(p player) bool { return p.Seated && !p.Leaving }))
	view.Voters = max(staying-len(pairBallot), view.Voted+1)
	for seat := range view.Players {
		if p := &view.Players[seat]; engine.Seat(seat) != view.Seat {
			p.Playing, p.Done = p.Seated, false
		}
	}
}
