package branchline

import "parlor/engine"

// Lessons counts the moves that the guided game teaches.
const Lessons = 18

// closingRound follows the script, and the guide ends with it.
const closingRound = 3

// script is the start of the guided game's log: seat 0's moves, and fixed chance.
var script = []engine.Line{
	rolled("draw 0 TH"), rolled("draw 0 fly"),
	rolled("post CFK"), rolled("post HH"), rolled("post CCF"), rolled("cut 1 tb"), rolled("cut 2 tt"),
	{Text: "take 2"}, {Text: shift}, {Text: "pull mine 1"}, {Text: "pull in 2"}, {Text: "run west"},
	{Text: "pull depot 1"}, {Text: "drop out 2"}, {Text: "drop fuel 2"}, {Text: end}, {Text: hold},
	rolled("cut 1 hc"), rolled("cut 2 cK"), {Text: "take 2"},
	{Text: office}, rolled("draw 0 BH"), rolled("draw 0 fly"),
	{Text: "pull in 2"}, {Text: "run west"}, {Text: "pull fuel 1"}, {Text: "drop out 2"}, {Text: end},
	{Text: "send CFK"},
}

func rolled(text string) engine.Line { return engine.Line{Seat: engine.House, Text: text} }

func followsScript(index int, line engine.Line) bool {
	return index >= len(script) || script[index].Text == line.Text
}

// taught lists the player's moves among the script's first lines.
func taught(lines int) (moves []string) {
	for _, line := range script[:min(lines, len(script))] {
		if line.Seat != engine.House {
			moves = append(moves, line.Text)
		}
	}
	return moves
}

func (s *state) lesson() int {
	if !s.guided || s.round > closingRound {
		return 0
	}
	return len(taught(s.lines)) + 1
}

func (p *Preview) teach(lesson int) {
	if p.Lesson = lesson; lesson == 0 || lesson > Lessons {
		return
	}
	moves := taught(len(script))
	for _, action := range p.Actions {
		if p.Astray = action.String() != moves[p.Lesson-1]; p.Astray {
			return
		}
		p.Lesson++
	}
	p.Taught = moves[p.Lesson-1]
}
