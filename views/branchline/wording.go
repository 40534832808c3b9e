package branchline

import (
	"context"
	"fmt"
	"strings"

	"parlor/engine"
	"parlor/engine/branchline"
	"parlor/views/kit"
)

func trackName(ctx context.Context, track branchline.Track) string {
	return kit.T(ctx, "branchline.track."+track.String())
}

// carLetter is the notation's in every language, so that friends at one table see the same cars.
func carLetter(f figure) string { return strings.ToUpper(string(f)) }

func carName(ctx context.Context, f figure) string { return kit.T(ctx, "branchline.car."+string(f)) }

func carNames(ctx context.Context, figures []figure) string {
	if len(figures) == 0 {
		return kit.T(ctx, "branchline.empty")
	}
	names := make([]string, len(figures))
	for i, f := range figures {
		names[i] = carName(ctx, f)
	}
	return strings.Join(names, ", ")
}

func serviceName(ctx context.Context, service branchline.Service) string {
	if service.Needs == "" {
		return kit.T(ctx, "branchline.extra")
	}
	return kit.T(ctx, "branchline.service."+service.Needs)
}

func cardName(ctx context.Context, card branchline.Card) string {
	if cars, ok := card.Waybill(); ok {
		return kit.T(ctx, "branchline.card.waybill") + ": " + carNames(ctx, figuresOf(cars))
	}
	if card == branchline.FlyingSwitch {
		return kit.T(ctx, "branchline.card.fly")
	}
	return kit.T(ctx, "branchline.card.hidden")
}

// townText reads a town out, each track from west to east.
func townText(ctx context.Context, town branchline.Town) string {
	parts := []string{kit.T(ctx, "branchline.track.tray") + ": " + carNames(ctx, trayOf(town, branchline.West))}
	for _, track := range tracks {
		parts = append(parts, trackName(ctx, track)+": "+carNames(ctx, figuresOf(town.Tracks[track])))
	}
	return strings.Join(parts, ". ")
}

func actionText(ctx context.Context, a branchline.Action) string {
	switch a.Verb {
	case branchline.Run:
		return kit.T(ctx, "branchline.action.run-"+a.End.String())
	case branchline.Burn:
		return kit.T(ctx, "branchline.action.burn", "card", cardName(ctx, a.Card))
	}
	return kit.T(ctx, "branchline.action."+a.Verb.String(), "n", a.Count, "track", trackName(ctx, a.Track))
}

func (t table) hintText(ctx context.Context) string {
	if action, err := branchline.ParseAction(t.preview.Hint); err == nil {
		return actionText(ctx, action)
	}
	verb, _, _ := strings.Cut(t.preview.Hint, " ")
	return kit.T(ctx, "branchline.advice."+verb)
}

// note says what the viewer can do now, and whether it is the guide or a hint that speaks.
func (t table) note(ctx context.Context) (text string, coached bool) {
	switch {
	case t.preview.Astray:
		return kit.T(ctx, "branchline.guide.astray"), true
	case t.guided():
		return kit.T(ctx, fmt.Sprint("branchline.guide.", t.preview.Lesson)), true
	case t.preview.Hint != "":
		return kit.T(ctx, "branchline.hint-is", "advice", t.hintText(ctx)), true
	case t.preview.Lesson > 0:
		return kit.T(ctx, "branchline.guide.closing-"+t.stage()), true
	case t.view.Switches() && t.preview.Moves == 0:
		return kit.T(ctx, "branchline.note.spent"), false
	case t.stage() == "option" && t.view.OfficeCards() == 0:
		return kit.T(ctx, "branchline.note.full-hand"), false
	case t.stage() == "train" && t.view.Round == t.view.Terms.Rounds:
		return kit.T(ctx, "branchline.note.last-train"), false
	}
	return kit.T(ctx, "branchline.note."+t.stage()), false
}

// stage names what the viewer has to decide.
func (t table) stage() string {
	switch {
	case t.decides(branchline.NewTrain):
		return "pick"
	case t.view.Switches():
		return "switch"
	case t.decides(branchline.LocalOperations):
		return "option"
	case t.decides(branchline.Mainline):
		return "train"
	}
	return "wait-" + string(t.view.Phase)
}

// news is one line on what just happened.
func (t table) news(ctx context.Context) string {
	if actions := t.preview.Actions; len(actions) > 0 {
		return kit.T(ctx, "branchline.news.done", "action", actionText(ctx, actions[len(actions)-1]))
	}
	// A forfeit can end the game in any phase, with its round's reports unfinished.
	if names, count := kit.MentionAll(ctx, t.Seats, t.forfeited); count > 0 && t.view.Phase == branchline.Over {
		return kit.T(ctx, "branchline.news.forfeit", "names", names)
	}
	phase := kit.T(ctx, "branchline.phase."+string(t.view.Phase))
	switch t.view.Phase {
	case branchline.NewTrain, branchline.Over:
		if trains := t.lastTrains(ctx); trains != "" {
			return trains
		}
	case branchline.Mainline:
		var loaded int
		for _, player := range t.view.Players {
			loaded += player.Reports[len(player.Reports)-1].Switching.Loaded
		}
		if loaded > 0 {
			return phase + " · " + kit.T(ctx, "branchline.news.worked", "n", loaded)
		}
	}
	return kit.T(ctx, "branchline.round-of", "round", t.view.Round, "rounds", t.view.Terms.Rounds) + " · " + phase
}

func (t table) recap(ctx context.Context) string {
	if t.view.Phase != branchline.NewTrain && t.view.Phase != branchline.LocalOperations {
		return t.news(ctx)
	}
	var lines []string
	for seat, player := range t.view.Players {
		if len(player.Reports) < t.view.Round || player.Forfeited {
			continue
		}
		report := player.Reports[t.view.Round-1]
		name := kit.MoverName(ctx, t.Seats[seat], report.StandIn.Pick)
		if report.Cut == 0 {
			lines = append(lines, kit.T(ctx, "branchline.news.passed", "name", name))
		} else {
			lines = append(lines, kit.T(ctx, "branchline.news.took", "name", name, "cars", carNames(ctx, figuresOf(report.Cut))))
		}
	}
	return strings.Join(append(lines, t.news(ctx)), " ")
}

func (t table) lastTrains(ctx context.Context) string {
	round := t.view.Round - 1
	if t.view.Phase == branchline.Over {
		round++
	}
	var trains []string
	for seat, player := range t.view.Players {
		if round > 0 && player.Reports[round-1].Train != nil {
			report := player.Reports[round-1]
			trains = append(trains, fmt.Sprintf("%s +%d", kit.MoverName(ctx, t.Seats[seat], report.StandIn.Train), report.Train.Pay.Total()))
		}
	}
	if trains == nil {
		return ""
	}
	return kit.T(ctx, "branchline.news.trains", "n", len(trains), "trains", strings.Join(trains, ", "))
}

// payText says where a train's points come from.
func payText(ctx context.Context, pay branchline.Pay) string {
	var parts []string
	for i, points := range []int{pay.Cars, pay.Caboose, pay.Timetable, pay.Waybills} {
		if points > 0 {
			parts = append(parts, kit.T(ctx, "branchline.pay."+[]string{"cars", "caboose", "timetable", "waybills"}[i], "n", points))
		}
	}
	return strings.Join(parts, " + ")
}

// verdict is empty where the frame's own, on who won, will do.
func (t table) verdict(ctx context.Context) string {
	victory := t.view.Terms.Victory
	if victory == branchline.Versus {
		return ""
	}
	if victory == branchline.Coop {
		return kit.T(ctx, "branchline.verdict.team."+string(t.view.Outcome(0)), "n", t.teamScore(), "par", t.par())
	}
	if t.Seated() || len(t.Seats) == 1 {
		return kit.T(ctx, "branchline.verdict."+string(t.view.Outcome(max(t.Seat, 0))), "par", t.par())
	}
	var reached int
	for seat := range t.Seats {
		if t.view.Outcome(engine.Seat(seat)) != branchline.BelowPar {
			reached++
		}
	}
	return kit.T(ctx, "branchline.verdict.several", "n", reached, "players", len(t.Seats))
}
