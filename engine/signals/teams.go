package signals

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"parlor/engine"
	"parlor/engine/deck"
)

func (s state) members(team Sign) []engine.Seat {
	return s.seats(func(p player) bool { return p.team == team && !p.leaving })
}

// guessers lists those who may turn a team's cards. Bots do only where no person can, or they would race them.
func (s state) guessers(team Sign) []engine.Seat {
	guesses := func(p player) bool { return p.team == team && !p.saw }
	if people := s.seats(func(p player) bool { return guesses(p) && !p.bot && !p.standIn }); len(people) > 0 {
		return people
	}
	return s.seats(guesses)
}

// smallerTeam is where a latecomer goes. A team without a guesser needs them most.
func (s state) smallerTeam() Sign {
	return slices.MinFunc(teams[:], func(a, b Sign) int {
		return cmp.Or(min(len(s.guessers(a)), 1)-min(len(s.guessers(b)), 1), len(s.members(a))-len(s.members(b)))
	})
}

// drawTeams places those without a team, and moves others only if the teams are too uneven.
// Its order decides who signals first.
func (s state) drawTeams(random *rand.Rand) string {
	order := s.seats(func(player) bool { return true })
	random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	s.players = slices.Clone(s.players)
	for _, seat := range order {
		if s.players[seat].team == "" {
			s.players[seat].team = s.smallerTeam()
		}
	}
	fewest := len(order) / 2
	if s.options["teams"] == "chosen" {
		fewest = fewestInTeam
	}
	var lists [2][]string
	for _, seat := range order {
		p := &s.players[seat]
		if len(s.members(p.team.Rival())) < fewest {
			p.team = p.team.Rival()
		}
		lists[p.team.index()] = append(lists[p.team.index()], fmt.Sprint(seat))
	}
	return "teams " + deck.Join([]string{strings.Join(lists[0], " "), strings.Join(lists[1], " ")})
}

func (s *state) lineUp(text string) error {
	lists := deck.Split(text)
	if len(lists) != len(teams) {
		return errOutOfPlace
	}
	for i, list := range lists {
		for rank, name := range strings.Fields(list) {
			seat, err := strconv.Atoi(name)
			if err != nil || seat < 0 || seat >= len(s.players) {
				return errOutOfPlace
			}
			s.players[seat].team, s.players[seat].rank = teams[i], rank
		}
	}
	if len(s.seats(func(p player) bool { return p.team == "" })) > 0 {
		return errOutOfPlace
	}
	s.phase, s.due = LiningUp, ""
	return nil
}

// candidates lists those who could be shown the key.
func (s state) candidates(team Sign) []engine.Seat {
	return s.seats(func(p player) bool { return p.team == team && p.inPerson() && !p.saw })
}

// nextSignaller is whoever last offered to, or else has gone longest without. A bot
// signals for a person who is alone with bots, since it understands few clues. A latecomer needs a host.
func (s state) nextSignaller(team Sign, byHost bool) engine.Seat {
	candidates := s.candidates(team)
	people := len(slices.DeleteFunc(slices.Clone(candidates), func(seat engine.Seat) bool { return s.players[seat].bot }))
	candidates = slices.DeleteFunc(candidates, func(seat engine.Seat) bool {
		return s.players[seat].late && !s.players[seat].bot && !byHost
	})
	if len(candidates) == 0 {
		return nobody
	}
	unfit := func(p player) int {
		if p.bot == (people > 1) {
			return 1
		}
		return 0
	}
	return slices.MinFunc(candidates, func(first, second engine.Seat) int {
		a, b := s.players[first], s.players[second]
		return cmp.Or(b.asked-a.asked, unfit(a)-unfit(b), cmp.Compare(a.signalled, b.signalled), a.rank-b.rank)
	})
}

func (s *state) showKey(seat engine.Seat) {
	s.players[seat].saw, s.players[seat].signalled = true, s.round+1
}

// appoint replaces a team's signaller who is gone: by one who knows the key, or else by a guesser who can be spared.
func (s *state) appoint(team Sign, byHost bool) {
	signaller := &s.signallers[team.index()]
	knowing := s.seats(func(p player) bool { return p.team == team && p.canSignal() })
	switch {
	case slices.Contains(knowing, *signaller):
		return
	case len(knowing) > 0:
		*signaller = knowing[0]
	case len(s.candidates(team)) > 1:
		next := s.nextSignaller(team, byHost)
		if next == nobody {
			return
		}
		*signaller = next
		s.showKey(next)
	default:
		return
	}
	s.note(Event{Kind: "signaller", Seat: *signaller})
}

// clueGiver is who owes this turn's clue. For a team that has nobody to spare, the other's signaller gives it.
func (s state) clueGiver() engine.Seat {
	if s.phase != Signalling || len(s.guessers(s.team)) == 0 {
		return nobody
	}
	for _, team := range []Sign{s.team, s.team.Rival()} {
		if seat := s.signallers[team.index()]; seat != nobody && s.players[seat].canSignal() {
			return seat
		}
	}
	return nobody
}

// fillRoles keeps the game going after any line. A signaller is replaced only when
// their clue is due, since nobody who takes over can guess again. byHost lets a latecomer take over.
func (s *state) fillRoles(byHost bool) {
	if s.phase == LiningUp && min(len(s.members(Sun)), len(s.members(Moon))) < fewestInTeam {
		s.phase, s.due, s.signallers = Gathering, "", [2]engine.Seat{nobody, nobody}
	}
	if s.phase == LiningUp {
		s.signallers = [2]engine.Seat{s.nextSignaller(Sun, byHost), s.nextSignaller(Moon, byHost)}
	}
	if s.playing() && len(s.guessers(s.team)) == 0 && len(s.guessers(s.team.Rival())) > 0 {
		s.endTurn()
	}
	if s.phase == Signalling {
		if s.appoint(s.team, byHost); s.clueGiver() == nobody {
			s.appoint(s.team.Rival(), byHost)
		}
	}
}

// replaced returns the state without the signaller whose clue is due, if anybody can take over.
// Where there is no signaller left to ask for that, a host has, and a latecomer will do.
func (s state) replaced() (next state, ok bool) {
	if s.phase != Signalling {
		return s, false
	}
	s.players = slices.Clone(s.players)
	seat := s.clueGiver()
	if seat != nobody {
		s.players[seat].away = true
	}
	s.fillRoles(seat == nobody)
	return s, s.clueGiver() != nobody
}
