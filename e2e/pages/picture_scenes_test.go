package pages_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"parlor/e2e/internal/harness"
	"parlor/engine"
	"parlor/engine/branchline"
	"parlor/engine/duel"
	"parlor/engine/quips"
	"parlor/engine/signals"
	"parlor/engine/sketch"
)

var friends = []string{"Ann", "Ben", "Clara", "Diego", "Emma", "Felix", "Greta", "Hugo", "Ines", "Jun", "Katya", "Leo", "Maya", "Nils"}

func invite(p *harness.Server, count int) (players []*harness.Client) {
	for _, name := range friends[:count] {
		players = append(players, p.NewClient(name))
	}
	return players
}

func stageFriends(p *harness.Server, game string, count int, options harness.Fields) harness.Staged {
	return harness.Stage(game, options, invite(p, count)...)
}

// chat has the players say a line each, from the first seat on.
func chat(s harness.Staged, lines ...string) harness.Staged {
	for seat, line := range lines {
		s.Players[seat].Act(s.Code, "chat", harness.Fields{"text": line})
	}
	return s
}

func viewAs[View any](c *harness.Client, code string) (view View) {
	harness.Must(c.Server.T, json.Unmarshal(c.Table(code).View, &view))
	return view
}

// playWell makes the hard bot's move for whoever is awaited.
func playWell[View any](s harness.Staged, game *engine.Game) {
	player := s.OnTurn()
	player.Play(s.Code, game.Bot(player.Server.T.Context(), viewAs[View](player, s.Code), engine.Hard, rand.New(rand.NewPCG(1, 2))))
}

func tilesScene(p *harness.Server) harness.Staged {
	s := stageFriends(p, "tiles", 2, harness.Fields{"hints": 20})
	for range 14 {
		s.OnTurn().PlayHint(s.Code)
	}
	return chat(s, "Is that really a word?", "Tap it and see!")
}

func duelScene(p *harness.Server) harness.Staged {
	s := stageFriends(p, "duel", 2, harness.Fields{"clues": "plain"})
	for turn := range 9 {
		player := s.OnTurn()
		open := slices.DeleteFunc(viewAs[duel.View](player, s.Code).Words, func(word duel.Word) bool { return !word.Open })
		word := open[turn*5%len(open)]
		clues, err := os.ReadFile(fmt.Sprintf("../../engine/duel/internal/bank/clues/%02d.txt", len(word.Cells)))
		harness.Must(p.T, err)
		for line := range strings.Lines(string(clues)) {
			if entry := strings.SplitN(strings.TrimSpace(line), " ", 3); len(entry) == 3 && entry[2] == word.Clue {
				player.Play(s.Code, "answer "+word.Name+" "+entry[0])
			}
		}
	}
	return chat(s, "I was saving that one", "Finders keepers")
}

// railroadScene stops in the third round, when the first player has chosen a shift.
func railroadScene(p *harness.Server) harness.Staged {
	s, game := stageFriends(p, "branchline", 3, harness.Fields{}), branchline.New()
	for choices := 0; ; playWell[branchline.View](s, game) {
		if slices.Contains(s.OnTurn().Table(s.Code).Legal, "shift") {
			if choices++; choices > 2*len(s.Players) {
				return chat(s.Play("shift"), "Who has my caboose?", "All aboard!")
			}
		}
	}
}

func puzzleScene(p *harness.Server) harness.Staged {
	s := stageFriends(p, "puzzle", 1, harness.Fields{"kind": "hashi", "seed": "spring"})
	for range 8 {
		s.Play("hint", "apply")
	}
	return s.Play("hint")
}

func pokerScene(p *harness.Server) harness.Staged {
	// Those who joined during the first hand are dealt into the second.
	s := stageFriends(p, "poker", 6, harness.Fields{}).Play("f").Play("cbr 30", "cc", "f", "cc", "f", "cc").Play("cc", "cbr 60", "cc")
	return chat(s, "Diego is bluffing", "He always is")
}

func tournamentScene(p *harness.Server) harness.Staged {
	s := stageFriends(p, "tournament", len(friends), harness.Fields{"price": "$20"})
	s.Players[0].Act(s.Code, "direct", harness.Fields{"move": "stage 3"})
	for range 400 {
		player := s.OnTurn()
		legal := player.Table(s.Code).Legal
		if slices.Contains(legal, "cc") {
			player.Play(s.Code, "cc")
		} else {
			player.Play(s.Code, legal[0])
		}
	}
	return s
}

func realCardsScene(p *harness.Server) harness.Staged {
	s := stageFriends(p, "realcards", 7, harness.Fields{"format": "cash", "stack": 1000, "price": "$20"})
	for _, move := range []string{"buy all", "buy 3", "buy 1 500", "cash 5 1850", "buy 3 500", "cash 2 640"} {
		s.Players[0].Act(s.Code, "direct", harness.Fields{"move": move})
	}
	return chat(s, "Last hand at midnight", "You said that last week")
}

// stroke writes a line through pairs of coordinates in Sketch's notation.
func stroke(colour, width int, points ...int) string {
	text := fmt.Sprint(colour, width, points[0], points[1])
	for i := 2; i < len(points); i++ {
		text += fmt.Sprint(" ", points[i]-points[i-2])
	}
	return text
}

// loop is a circle as a finger draws it, a little uneven. With a pitch it winds inwards, and so fills it.
func loop(colour, width, x, y int, radius, pitch float64) string {
	var points []int
	for angle := 0.0; radius > 0 && (pitch > 0 || angle < 6.6); angle, radius = angle+0.2, radius-pitch/31 {
		reach := radius * (1 + 0.03*math.Sin(3*angle+float64(x)))
		points = append(points, x+int(reach*math.Cos(angle)), y+int(reach*math.Sin(angle)))
	}
	return stroke(colour, width, points...)
}

func wave(colour, y int) string {
	var points []int
	for x := 10; x < 600; x += 10 {
		points = append(points, x, y+int(7*math.Sin(float64(x+y)/18)))
	}
	return stroke(colour, 2, points...)
}

func snowman() string {
	const black, brown, red, orange, yellow, green, sky, blue, pink, eraser = 0, 2, 3, 4, 5, 7, 8, 9, 11, 12
	return strings.Join([]string{
		wave(sky, 370), wave(blue, 400), wave(sky, 430), wave(yellow, 500), wave(yellow, 520), wave(yellow, 540), wave(yellow, 560),
		loop(yellow, 2, 90, 90, 45, 12), stroke(orange, 1, 155, 90, 190, 88), stroke(orange, 1, 138, 138, 162, 165), stroke(orange, 1, 88, 155, 86, 190),
		stroke(brown, 2, 520, 530, 528, 420, 520, 300, 495, 190),
		stroke(green, 2, 400, 215, 440, 178, 495, 185, 550, 172, 585, 210), stroke(green, 2, 425, 120, 470, 135, 495, 185, 520, 130, 565, 112),
		loop(eraser, 2, 265, 430, 85, 15), loop(black, 1, 265, 430, 102, 0), loop(black, 1, 268, 258, 70, 0),
		loop(black, 1, 242, 242, 16, 5), loop(black, 1, 294, 242, 16, 5), stroke(black, 1, 205, 232, 242, 238, 294, 238, 332, 230),
		stroke(orange, 2, 270, 272, 312, 280), stroke(black, 0, 236, 288, 250, 303, 272, 308, 292, 301),
		stroke(red, 2, 215, 322, 265, 338, 318, 322, 335, 385), loop(black, 1, 264, 400, 5, 4), loop(black, 1, 264, 450, 5, 4),
		stroke(brown, 1, 172, 388, 115, 325, 90, 320, 115, 325, 112, 298), stroke(brown, 1, 360, 392, 418, 338),
		stroke(orange, 1, 402, 305, 420, 355, 438, 305, 402, 305), loop(pink, 2, 420, 285, 16, 10),
	}, ";")
}

// drawingScene has everyone about to describe a drawing.
func drawingScene(p *harness.Server) harness.Staged {
	// At the instant pace the show would be over at once.
	s := harness.Staged{Players: invite(p, 5)}
	s.Code = s.Players[0].Create("sketch", harness.Fields{"seats": len(s.Players), "pages": 3})
	for _, player := range s.Players[1:] {
		player.Act(s.Code, "join", nil)
	}
	for _, move := range []string{"write A snowman on holiday", "draw " + snowman()} {
		s.Play(slices.Repeat([]string{move}, len(s.Players))...)
	}
	return s
}

func sketchScene(p *harness.Server) harness.Staged {
	s := drawingScene(p)
	s.Play(slices.Repeat([]string{"write Grandpa at the seaside"}, len(s.Players))...)
	host := s.Players[0]
	host.Play(s.Code, "next "+viewAs[sketch.View](host, s.Code).Key)
	view := viewAs[sketch.View](host, s.Code)
	for seat, player := range s.Players {
		if engine.Seat(seat) != view.Showing.Author {
			player.Play(s.Code, "heart "+view.Key)
		}
	}
	return s
}

func signalsScene(p *harness.Server) harness.Staged {
	s, game := stageFriends(p, "signals", 8, harness.Fields{}), signals.New()
	for {
		playWell[signals.View](s, game)
		if view := viewAs[signals.View](s.Players[0], s.Code); view.Turn >= 4 && view.Clue.Word != "" {
			return s
		}
	}
}

func bluffScene(p *harness.Server) harness.Staged {
	s := stageFriends(p, "bluff", 5, harness.Fields{"words": "zarf: a holder for a hot coffee cup"})
	s.Play("write a scarf worn by a camel", "write the last slice of a cake", "write a narrow fishing boat",
		"write the sound of a dog sneezing", "write a knot for tying up goats")
	for _, player := range s.Players[:2] {
		player.Play(s.Code, fmt.Sprint("vote ", player.BluffView(s.Code).Ballot[0]))
	}
	return s
}

func quipsScene(p *harness.Server) harness.Staged {
	answers := map[string][]string{
		"A terrible name for a lifeboat":            {"Unsinkable II", "The Colander"},
		"What your cat does while you are at work":  {"Interviews new owners", "Your job, but better"},
		"The worst thing to hear from your pilot":   {"Ooh, what’s this one do?", "Is there a pilot on board?"},
		"A rejected flavour of ice cream":           {"Warm", "Mint chocolate fish"},
		"What the dinosaurs’ last text message was": {"Shooting star! Make a wish", "See you Monday"},
	}
	s := stageFriends(p, "quips", len(answers), harness.Fields{"prompts": strings.Join(slices.Sorted(maps.Keys(answers)), "\n")})
	s.OnTurn()
	for _, player := range s.Players {
		for _, task := range viewAs[quips.View](player, s.Code).Tasks {
			player.Play(s.Code, "write "+answers[task.Prompt.Text][0])
			answers[task.Prompt.Text] = answers[task.Prompt.Text][1:]
		}
	}
	return s.Play("vote 1")
}
