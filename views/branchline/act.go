package branchline

import (
	"fmt"
	"hash/crc32"
	"time"

	"parlor/engine/branchline"
)

// act is frames that become known at one moment. The page plays it once, when
// its id first appears, so an act waits for as long as the one before it still runs.
type act struct {
	id     string
	frames []frame
	// at is when it became known, in milliseconds of table time.
	at   int64
	wait int64
}

// start is when a frame begins, after the act has appeared.
func (a act) start(frame int) int64 {
	start := a.wait
	for _, earlier := range a.frames[:frame] {
		start += earlier.length
	}
	return start
}

func stillAct(town branchline.Town) []act { return []act{{id: "still", frames: []frame{still(town)}}} }

// latestActs tells a town's story since its last switching, which is replayed
// unless the viewer did it.
func latestActs(player branchline.Player, replaysSwitching bool) (acts []act) {
	for _, report := range player.Reports[max(0, len(player.Reports)-2):] {
		if report.Switching == nil {
			arrival := []frame{arriving(report.Town, report.Cut.Len())}
			acts = append(acts, act{id: fmt.Sprint("arrival-", report.Round), frames: arrival, at: report.PickedMillis})
			continue
		}
		acts = []act{switchingAct(report, replaysSwitching)}
		if train := report.Train; train != nil {
			departure := []frame{departing(report.Switching.Town, train.Pay.Total())}
			acts = append(acts, act{id: fmt.Sprint("departure-", report.Round), frames: departure, at: train.LeftMillis})
		}
	}
	if acts == nil {
		return stillAct(player.Town)
	}
	return acts
}

func switchingAct(report branchline.Report, replayed bool) act {
	var frames []frame
	town := report.Town
	for _, action := range report.Switching.Actions {
		if replayed {
			frames = append(frames, shunting(town, action))
		}
		town = town.After(action)
	}
	return act{id: fmt.Sprint("switching-", report.Round), frames: append(frames, loading(town, report.Switching.Town)), at: report.Switching.EndedMillis}
}

// queue makes each act wait for the one before it, and the second also for a
// first act of some length, so that all towns' trains leave together.
func queue(acts []act, firstLength int64) []act {
	for i := 1; i < len(acts); i++ {
		before := acts[i-1]
		ends := max(before.at+before.start(len(before.frames)), acts[0].at+firstLength)
		acts[i].wait = max(0, ends-acts[i].at)
	}
	return acts
}

// everyTown replays all the towns together. A recorded game shows each step's last act alone.
func everyTown(view branchline.View, recorded bool) [][]act {
	towns := make([][]act, len(view.Players))
	var longest int64
	for seat, player := range view.Players {
		towns[seat] = latestActs(player, true)
		longest = max(longest, towns[seat][0].start(len(towns[seat][0].frames)))
	}
	for seat, acts := range towns {
		if towns[seat] = queue(acts, longest); recorded {
			last := acts[len(acts)-1]
			last.wait = 0
			towns[seat] = []act{last}
		}
	}
	return towns
}

// remaining is how long the towns go on moving after the newest act has appeared.
func remaining(towns ...[]act) time.Duration {
	var newest, end int64
	for _, acts := range towns {
		last := acts[len(acts)-1]
		newest, end = max(newest, last.at), max(end, last.at+last.start(len(last.frames)))
	}
	return time.Duration(end-newest) * time.Millisecond
}

// ownTown shows the last action of the viewer's draft, or else what last happened.
func (t table) ownTown() []act {
	own, actions := t.own(), t.preview.Actions
	if len(actions) == 0 {
		if t.view.Phase == branchline.LocalOperations && own.Town != own.Reports[len(own.Reports)-1].Town {
			return stillAct(own.Town)
		}
		return queue(latestActs(own, false), 0)
	}
	town := own.Town
	for _, action := range actions[:len(actions)-1] {
		town = town.After(action)
	}
	id := fmt.Sprint("draft-", crc32.ChecksumIEEE([]byte(t.preview.Move())))
	return []act{{id: id, frames: []frame{shunting(town, actions[len(actions)-1])}}}
}
