package sudokurgb

import (
	"math/rand/v2"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/internal/houses"
)

const mostGivens = 60

func candidates(work *puzzle.Work, random *rand.Rand, order puzzle.Order) []puzzle.Puzzle {
	system := (&grid{}).system()
	solution := system.Fill(work, random)
	if solution == nil {
		return nil
	}
	stiffen(work, random, solution, (order.Aim-overlapWeight)/4)
	boards := system.Dig(work, solution, random.Perm(houses.Cells), order.Aim)
	if len(boards) < houses.Cells-mostGivens {
		return nil
	}
	var ladder []puzzle.Puzzle
	for _, givens := range boards[houses.Cells-mostGivens-1:] {
		ladder = append(ladder, &grid{givens})
	}
	return ladder
}

// swap is four corners that read "a b" over "b a" within two boxes. They could
// as well be the other way round, so one of them has to be given.
type swap [4]int

func swaps(found []swap, solution puzzle.Board) []swap {
	for _, step := range [...][2]int{{9, 1}, {1, 9}} {
		for first := range 9 {
			a, b := first*step[0], (first/3*3+(first+1)%3)*step[0]
			for i := step[1]; i < 9*step[1]; i += step[1] {
				for j := 0; j < i && solution[a+i].Mark != solution[b+i].Mark; j += step[1] {
					if solution[a+i].Mark == solution[b+j].Mark && solution[a+j].Mark == solution[b+i].Mark {
						found = append(found, swap{a + i, a + j, b + i, b + j})
					}
				}
			}
		}
	}
	return found
}

func (s swap) turn(solution puzzle.Board) {
	solution[s[0]], solution[s[1]], solution[s[2]], solution[s[3]] = solution[s[1]], solution[s[0]], solution[s[3]], solution[s[2]]
}

// stiffen turns swaps where that leaves no more of them. Such a solution needs
// fewer givens, which makes for harder puzzles.
func stiffen(work *puzzle.Work, random *rand.Rand, solution puzzle.Board, turns int) {
	var after []swap
	for now := swaps(nil, solution); turns > 0 && len(now) > 0 && work.Spend(25); turns-- {
		chosen := now[random.IntN(len(now))]
		chosen.turn(solution)
		if after = swaps(after[:0], solution); len(after) <= len(now)+random.IntN(3) {
			now, after = after, now
		} else {
			chosen.turn(solution)
		}
	}
}
