package duel

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"parlor/engine"
)

func TestTranscripts(t *testing.T) {
	together, timed := engine.Options{"mode": "together"}, engine.Options{"clock": "30"}
	const allButOne = "0 put 0 c\nput 1 a\nput 2 t\nput 3 a; 1 put 5 o\nput 6 r\nput 7 u"
	for _, test := range []struct {
		name         string
		options      engine.Options
		moves, board string
		// places is empty while the game goes on.
		places string
	}{
		{"a right answer wins its cells", nil, "0 answer 1a cat", "CAT.#.... 000.#....", ""},
		{"and those that the opponent held", nil, "0 answer 1A CAT; 1 answer 2D TON", "CAT.#O..N 001.#1..1", ""},
		{"a wrong one shows a letter, which is nobody's", nil, "0 answer 1A COT", "C...#.... -...#....", ""},
		{"until a word through it is won", nil, "0 letter 1A; 1 answer 1D CAR", "C..A#.R.. 1..1#.1..", ""},
		{"the last word closes unclaimed", nil, "0 answer 1A CAT; 1 answer 2D TON; 0 answer 1D CAR; 1 letter 3A", "CATA#ORUN 0010#10-1", "1 2"},
		{"equal shares tie", nil, "0 answer 1A CAT; 1 answer 3A RUN; 0 letter 1D; 1 letter 2D", "CATA#ORUN 000-#-111", "1 1"},
		{"resigning loses, out of turn and ahead", nil, "0 answer 1A CAT; 0 resign", "CATA#ORUN 000-#----", "2 1"},
		{"a claim wins from behind", timed, "0 answer 1A CAT; 1 letter 3A; late; 1 claim 3", "CATA#ORUN 000-#----", "2 1"},
		{"the late player may play on", timed, "late; 0 answer 1A CAT", "CAT.#.... 000.#....", ""},
		{"solvers overwrite and erase", together, "0 put 0 x; 1 put 0 c; 0 put 0 c; 0 put 1 z; 1 erase 1", "C...#.... 1...#....", ""},
		{"a checked letter stays", together, "0 put 0 c; 0 check 1A; 1 put 0 x; 1 erase 0", "C...#.... 0...#....", ""},
		{"a reveal mends only what is wrong", together, "0 put 0 c; 0 put 1 x; 1 reveal 1A", "CAT.#.... 0--.#....", ""},
		{"a full grid with a fault goes on", together, allButOne + "; 0 put 8 m", "CATA#ORUM 0000#1110", ""},
		{"everyone wins a solved grid", together, allButOne + "; 0 put 8 n", "CATA#ORUN 0000#1110", "1 1"},
		{"nobody wins a revealed one", together, "0 reveal grid", "CATA#ORUN ----#----", "2 2"},
		{"even word by word", together, "0 reveal 1A; 1 reveal 1D; 0 reveal 2D; 1 reveal 3A", "CATA#ORUN ----#----", "2 2"},
		{"or if most of it was", together, "0 reveal 1A; 1 reveal 1D; 0 put 5 o\nput 7 u\nput 8 n", "CATA#ORUN ----#0-00", "2 2"},
		{"half may be revealed", together, "0 reveal 1A; 1 reveal 3; 0 put 5 o\nput 6 r\nput 7 u\nput 8 n", "CATA#ORUN ----#0000", "1 1"},
	} {
		t.Run(test.name, func(t *testing.T) {
			s := sit(t, test.options).play(test.moves)
			var places string
			if s.Over() {
				places = fmt.Sprint(s.Result()[0].Place, s.Result()[1].Place)
			}
			if s.board() != test.board || places != test.places {
				t.Errorf("got %q and places %q, want %q and %q", s.board(), places, test.board, test.places)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	for moves, want := range map[string]error{
		"1 answer 1A CAT": engine.ErrNotYourTurn, "0 answer 9A CAT": errNoWord, "0 answer 1A CATS": errLength, "0 answer 1A": errLength,
		"0 answer 1A CAT; 1 letter 1A": errClosed, "0 know 1A": engine.ErrUnknownMove, "0 reveal 1A": engine.ErrUnknownMove,
		"1 claim 1": errInTime, "late; 0 claim 1": errOwnClock, "late; 1 claim 2": errInTime,
		"late; 0 letter 1A; 1 claim 1": errClaimLate, "late; 0 letter 1A; 1 letter 1A; late; 1 claim 1": errClaimLate,
		"late; 1 claim 1; 0 answer 1A CAT": engine.ErrOver,
	} {
		sit(t, engine.Options{"clock": "30"}).refuses(moves, want)
	}
	for moves, want := range map[string]error{
		"0 put 4 A": errNoCell, "0 put 9 A": errNoCell, "0 know 1A": engine.ErrUnknownMove, "0 check 7D": errNoWord, "1 resign": engine.ErrHostOnly,
		"1 reveal grid": engine.ErrHostOnly, "1 reveal GRID": engine.ErrHostOnly,
	} {
		sit(t, engine.Options{"mode": "together"}).refuses(moves, want)
	}
	if _, err := New().Start(engine.Setup{Options: engine.Options{"seats": "3"}}); err == nil {
		t.Error("three can duel")
	}
}

func TestARebusTakesItsFirstLetterOrAllAndAccentsDoNotCount(t *testing.T) {
	for _, guess := range []string{"CAT", "CANDT", "cát"} {
		s := sit(t, engine.Options{"crossword": strings.Replace(catRun, `["C","A","T"]`, `["Ç","and","T"]`, 1)}).play("0 answer 1A " + guess)
		if want := "ÇANDT.#.... 000.#...."; s.board() != want {
			t.Errorf("%s: got %q, want %q", guess, s.board(), want)
		}
	}
}

func TestARematchSwapsTheStartAndNeverRepeatsAnUpload(t *testing.T) {
	s := sit(t, nil)
	for round := 1; round <= 2; round++ {
		setup, _ := s.play("0 resign").Next()
		if s = sitAt(t, setup); s.view(0).Width != 9 || int(s.view(0).Turn) != round%2 {
			t.Errorf("round %d has width %d, and seat %d starts", round, s.view(0).Width, s.view(0).Turn)
		}
	}
}

func TestAnUploadIsStoredAsItWasRead(t *testing.T) {
	want := sit(t, nil).Lines(0)[0].Text
	for _, given := range []string{catRun, base64.StdEncoding.EncodeToString([]byte(catRun)), want} {
		if options, err := New().ParseOptions(engine.Options{"crossword": given}); err != nil || options["crossword"] != want {
			t.Errorf("%.30q is stored as %q (%v), want %q", given, options["crossword"], err, want)
		}
	}
	for _, flaw := range [][2]string{{`"solution"`, `"other"`}, {`"3A"`, `"1a"`}, {`"1A"`, `"1 A"`}, {`"C"`, `"C D"`}, {`"width":3`, `"width":4`}, {`"words"`, `"given":{"0":"C"},"words"`}} {
		if _, err := New().ParseOptions(engine.Options{"crossword": strings.Replace(want, flaw[0], flaw[1], 1)}); !errors.Is(err, errGrid) {
			t.Errorf("with %s: got %v", flaw[1], err)
		}
	}
}

func TestTheAlphabetFollowsTheAnswers(t *testing.T) {
	for letters, want := range map[string]string{"OX": "", "R2": "1234567890", "ЁЖ": "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ", "OЯ": "Я"} {
		cells, _ := json.Marshal(strings.Split(letters, ""))
		file := `{"dimensions": {"width": 2, "height": 1}, "puzzle": [[1, 0]], "solution": [` + string(cells) + `], "clues": {"Across": [[1, "?"]]}}`
		if got := sit(t, engine.Options{"crossword": file}).view(0).ExtraKeys; got != want {
			t.Errorf("%s needs the keys %q, want %q", letters, got, want)
		}
	}
}

func TestAGuessIsItsAuthorsSecret(t *testing.T) {
	s := sit(t, nil).play("0 answer 1A RUN")
	for seat, knows := range map[engine.Seat]bool{0: true, 1: false, engine.Spectator: false} {
		known, err := json.Marshal([]any{s.View(seat), s.Record(seat, nil)})
		if err != nil || strings.Contains(string(known), "RUN") != knows || strings.Contains(string(known), "solution") {
			t.Errorf("seat %d knows %s (%v)", seat, known, err)
		}
	}
}

func TestDrafts(t *testing.T) {
	s := sit(t, nil).play("0 answer 1A CAT")
	const draft = "6=r 0=C 2=W 3=A 4=X 99=X nonsense 5="
	if got, want := s.Game().Revise(s.View(1), draft), "2=W 3=A 6=R"; got != want {
		t.Errorf("got the draft %q, want %q", got, want)
	}
	if got, want := fmt.Sprint(s.Game().Preview(s.View(1), draft)), "{map[3:A 6:R] map[2:W] [answer 1D CAR]}"; got != want {
		t.Errorf("got the preview %s, want %s", got, want)
	}
	if word := s.view(1).Words[2]; word.Name != "1D" || word.Gain != 3 || word.Takes != 1 {
		t.Errorf("got %+v, want 1D to gain 3 and take 1", word)
	}
}

func TestStatistics(t *testing.T) {
	s := sit(t, nil).play("0 answer 1A CAT; 1 answer 2D TON; 0 letter 3A; 1 answer 3A RAN")
	want := "[{words count 1 0 } {accuracy share 1 2 } {taken count 1 0 } {asked count 0 0 } {longest best 3 0 TON}]"
	if got := fmt.Sprint(s.Result()[1].Stats); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestARefusedMoveTellsNothingOfAnAnswer(t *testing.T) {
	const twoRows = `{"puzzle": [[1,0,0], ["#","#","#"], [2,0,0]], "solution": [["C","A","T"], ["#","#","#"], ["R","U","N"]], "clues": {"Across": [[1,"Pet"], [2,"Jog"]]}}`
	refusalOf := func(guess string) *engine.Error {
		refusal, _ := errors.AsType[*engine.Error](sit(t, engine.Options{"crossword": twoRows}).try("0 answer 1A cat; 1 answer 2A " + guess + "\nnonsense"))
		return refusal
	}
	if right, wrong := refusalOf("run"), refusalOf("rut"); right == nil || wrong == nil || right.Code != wrong.Code {
		t.Errorf("the right answer is refused with “%v”, and a wrong one with “%v”", right, wrong)
	}
}
