package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
)

// duelGrid has the words 1A PASTA, 4A APPLE, 5A OURST, 1D PIANO, 2D SUPER and 3D ALERT.
const duelGrid = `{"kind": ["http://ipuz.org/crossword#1"], "title": "<i>Little</i> one", "dimensions": {"width": 5, "height": 5},
"puzzle": [[1,0,2,0,3], [0,"#",0,"#",0], [4,0,{"cell":0,"style":{"shapebg":"circle"}},0,0], [0,"#",0,"#",0], [5,0,0,0,0]],
"solution": [["P","A","S","T","A"], ["I","#","U","#","L"], ["A","P","P","L","E"], ["N","#","E","#","R"], ["O","U","R","S","T"]],
"clues": {"Across": [[1,"Penne, say"], [4,"Fruit <img src=x onerror=alert(1)>&lt;b&gt;"], [5,"Nonsense"]], "Down": [[1,"It has 88 keys"], [2,"Terrific"], [3,"Wide awake"]]}}`

// russianGrid has the words 1A ПОВАР, 4A РЫНОК, 5A ГРАФА, 1D ПОРОГ, 2D ВАННА and 3D РИКША.
const russianGrid = `{"title": "Разминка", "dimensions": {"width": 5, "height": 5},
"puzzle": [[1,0,2,0,3], [0,"#",0,"#",0], [4,0,0,0,0], [0,"#",0,"#",0], [5,0,0,0,0]],
"solution": [["П","О","В","А","Р"], ["О","#","А","#","И"], ["Р","Ы","Н","О","К"], ["О","#","Н","#","Ш"], ["Г","Р","А","Ф","А"]],
"clues": {"Across": [[1,"Главный у плиты"], [4,"Место, где принято торговаться, пробовать и уходить, чтобы вернуться"], [5,"Столбец таблицы"]],
"Down": [[1,"Через него не здороваются"], [2,"Место открытия Архимеда"], [3,"Такси на двух ногах"]]}}`

type duelPlayer struct{ *device }

// upload starts a table from the set-up form with a crossword file.
func (p duelPlayer) upload(content string) {
	p.t.Helper()
	p.chooseFile("mine.ipuz", content)
	p.follow("main form .primary")
}

// choose goes through the clue list, which a phone has to open first.
func (p duelPlayer) choose(word string) {
	p.t.Helper()
	p.see("#duel-current", "·")
	if !p.eval(`() => document.getElementById("duel-clues").checkVisibility()`).Value.Bool() {
		p.tap("#duel-current")
	}
	p.tap(fmt.Sprintf(".duel-clue[data-word=%q]", word))
}

// write uses the drawn keyboard where there is one.
func (p duelPlayer) write(letters string) {
	p.t.Helper()
	drawn := p.eval(`() => document.getElementById("duel-keys").checkVisibility()`).Value.Bool()
	for _, letter := range letters {
		if drawn {
			p.tap(fmt.Sprintf(`[data-type="%c"]`, letter))
		} else {
			p.keys(strings.ToLower(string(letter)))
		}
	}
}

func (p duelPlayer) answer(word, letters string) {
	p.t.Helper()
	p.see("#duel[data-mine]")
	p.choose(word)
	p.write(letters)
	p.tap("#duel-answer[data-local-ready]")
	p.miss("#duel[data-mine]")
}

// review inspects the table, which must fit the screen.
func (p duelPlayer) review(name string) {
	p.t.Helper()
	p.inspect("duel-" + name)
	p.checkFits("duel-" + name)
}

func (p duelPlayer) hasPencilled(letters string) {
	p.t.Helper()
	p.until("the pencil marks "+letters, `(want) => [...document.querySelectorAll(".duel-pencil")].map((mark) => mark.textContent).sort().join("") === want`, letters)
}

// keepFleeting keeps from now on the notes, and the marks that are shown knocked out.
func (p duelPlayer) keepFleeting() {
	p.eval(`() => {
		Object.assign(window, { knocks: "", notes: [] });
		new MutationObserver((changes) => {
			for (const { target, addedNodes } of changes) {
				for (const node of addedNodes) {
					if (node.matches?.(".duel-knocked")) knocks += node.textContent;
					if (target.id === "duel-note") notes.push(node.textContent);
				}
			}
		}).observe(document.body, { childList: true, subtree: true });
	}`)
}

func (p duelPlayer) wasTold(note string) {
	p.t.Helper()
	p.until("the note "+note, `(note) => notes.includes(note)`, note)
}

// openGrid is an .ipuz of any size with a block here and there.
func openGrid(side int) string {
	var puzzle, solution [][]any
	clues := map[string][][]any{}
	block := func(row, column int) bool {
		return row < 0 || column < 0 || row >= side || column >= side || (row+2*column)%7 == 3
	}
	number := 0
	for row := range side {
		puzzle, solution = append(puzzle, make([]any, side)), append(solution, make([]any, side))
		for column := range side {
			if puzzle[row][column], solution[row][column] = "#", "#"; block(row, column) {
				continue
			}
			puzzle[row][column], solution[row][column] = 0, string(rune('A'+(row*column)%26))
			for direction, starts := range map[string]bool{
				"Across": block(row, column-1) && !block(row, column+1), "Down": block(row-1, column) && !block(row+1, column),
			} {
				if starts && puzzle[row][column] == 0 {
					number++
					puzzle[row][column] = number
				}
				if starts {
					clues[direction] = append(clues[direction], []any{number, strings.Repeat("A clue that runs on. ", 1+number%4)})
				}
			}
		}
	}
	text, _ := json.Marshal(fields{
		"kind": []string{"http://ipuz.org/crossword#1"}, "dimensions": fields{"width": side, "height": side},
		"puzzle": puzzle, "solution": solution, "clues": clues,
	})
	return string(text)
}
