package signals

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlor/engine"
	"parlor/engine/internal/stage"
)

// LongestClue is in characters.
const LongestClue = 30

var (
	errOneWord     = engine.NewError(engine.Illegal, "signals-one-word", "A clue is one word, of at most {max} letters.").With("max", LongestClue)
	errCount       = engine.NewError(engine.Illegal, "signals-count", "A clue ends with a number from 1 to {max}.").With("max", MostInClue)
	errOnTable     = engine.NewError(engine.Illegal, "signals-on-table", "“{word}” is on the table. Find another word.")
	errNoCard      = engine.NewError(engine.Illegal, "signals-no-card", "There is no card “{n}”. They count from 1 to 25.")
	errTurned      = engine.NewError(engine.NotNow, "signals-turned", "That card has been turned already.")
	errClueNow     = engine.NewError(engine.NotNow, "signals-clue-now", "Your team is waiting for a clue.")
	errGuessNow    = engine.NewError(engine.NotNow, "signals-guess-now", "Only the signaller gives clues.")
	errTeamFirst   = engine.NewError(engine.NotNow, "signals-team-first", "Choose a team first.")
	errNoTeam      = engine.NewError(engine.Illegal, "signals-no-team", "There is no team “{team}”. Choose sun or moon.")
	errSmallTeam   = engine.NewError(engine.NotNow, "signals-small-team", "Your team needs you: each has at least two players.")
	errDealt       = engine.NewError(engine.NotNow, "signals-dealt", "The cards are dealt, so teams and signallers stay as they are.")
	errMovedOn     = engine.NewError(engine.NotNow, "signals-moved-on", "The game has moved on already.")
	errNoSuccessor = engine.NewError(engine.NotNow, "signals-no-successor", "Nobody can take over as signaller.")
	errHere        = engine.NewError(engine.NotNow, "signals-here", "You are in the game already.")
)

// oneWord may have hyphens and apostrophes inside.
var oneWord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[\pL\pN][\pL\pN\pM]*(['’-][\pL\pN][\pL\pN\pM]*)*$`)
})

func (r rules) Anytime(move string) bool {
	verb, _ := stage.SplitMove(move)
	return verb == "team" || verb == "signal" || verb == "back" || verb == "bot" || r.Directs(verb)
}

// Uncovers holds for a card that is turned.
func (rules) Uncovers(line string) bool {
	verb, _ := stage.SplitMove(line)
	return verb == "turn"
}

// Directs lets a host without a seat run the game too.
func (rules) Directs(move string) bool {
	verb, _ := stage.SplitMove(move)
	return verb == "next" || verb == "shuffle" || verb == "replace" || verb == "end"
}

func (r rules) Check(s state, move engine.Move) (string, error) {
	switch verb, rest := stage.SplitMove(move.Text); {
	case r.Directs(verb):
		return verb, s.checkSteering(move, verb, rest)
	case !s.players[move.Seat].seated:
		return "", engine.ErrNotYourTurn
	case verb == "team":
		team := Sign(strings.ToLower(rest))
		return verb + " " + string(team), s.checkTeam(move.Seat, team)
	case verb == "signal" && rest == "":
		return verb, s.checkChoice(s.players[move.Seat].team)
	case verb == "back" && rest == "":
		if p := s.players[move.Seat]; !p.away && !p.leaving && !p.bot {
			return "", errHere
		}
		return verb, nil
	case verb == "bot" && move.Bot:
		return verb, nil
	default:
		return s.checkTurn(verb, rest)
	}
}

// checkSteering judges a host's move. A signaller may also have themselves replaced.
func (s state) checkSteering(move engine.Move, verb, key string) error {
	switch {
	case !move.Host && (verb != "replace" || move.Seat != s.clueGiver()):
		return engine.ErrHostOnly
	case verb == "end" && key == "":
		return nil
	case verb == "end":
		return engine.ErrUnknownMove.With("move", move.Text)
	case key != s.stepKey():
		return errMovedOn
	case verb == "replace":
		if _, ok := s.replaced(); !ok {
			return errNoSuccessor
		}
	case s.playing():
		return errDealt
	case !s.enough():
		return engine.ErrNotYourTurn
	}
	return nil
}

// checkChoice refuses a choice of team or role once the key is out, and one without a team.
func (s state) checkChoice(team Sign) error {
	switch {
	case s.playing():
		return errDealt
	case team == "":
		return errTeamFirst
	case !team.isTeam():
		return errNoTeam.With("team", team)
	}
	return nil
}

func (s state) checkTeam(seat engine.Seat, team Sign) error {
	if own := s.players[seat].team; s.phase == LiningUp && team == own.Rival() && len(s.members(own)) <= fewestInTeam {
		return errSmallTeam
	}
	return s.checkChoice(team)
}

// checkTurn judges the move of a seat that is awaited.
func (s state) checkTurn(verb, rest string) (string, error) {
	switch {
	case !slices.Contains([]string{"clue", "point", "turn", "pass"}, verb), verb == "pass" && rest != "":
		return "", engine.ErrUnknownMove.With("move", strings.TrimSpace(verb+" "+rest))
	case !s.playing():
		return "", errTeamFirst
	case verb == "pass":
		return verb, nil
	case verb == "clue" && s.phase == Guessing:
		return "", errGuessNow
	case verb == "clue":
		return s.checkClue(rest)
	case s.phase == Signalling:
		return "", errClueNow
	case verb == "point" && rest == "":
		return verb, nil
	}
	number, err := s.faceUp(rest)
	if err != nil || verb == "point" {
		return fmt.Sprint(verb, " ", number), err
	}
	return fmt.Sprint(verb, " ", number, " ", s.key[number-1]), nil
}

// faceUp reads the number of a card that has yet to be turned.
func (s state) faceUp(text string) (number int, err error) {
	switch number, _ = strconv.Atoi(text); {
	case number < 1 || number > Cards:
		return 0, errNoCard.With("n", text)
	case s.turned[number-1] != "":
		return 0, errTurned
	}
	return number, nil
}

func readClue(text string) (word string, count int, err error) {
	fields := strings.Fields(norm.NFC.String(text))
	if len(fields) > 0 {
		count, _ = strconv.Atoi(fields[len(fields)-1])
	}
	switch {
	case count < 1 || count > MostInClue:
		return "", 0, errCount
	case len(fields) != 2:
		return "", 0, errOneWord
	}
	return fields[0], count, nil
}

// cutLanguage takes off the code of the language in which the signaller reads the cards, which may follow the count.
func cutLanguage(text string) (clue, language string) {
	if fields := strings.Fields(text); len(fields) > 2 && !strings.ContainsFunc(fields[len(fields)-1], unicode.IsDigit) {
		return strings.Join(fields[:len(fields)-1], " "), fields[len(fields)-1]
	}
	return text, ""
}

// checkClue holds a clue against the words that its signaller sees. In any other language, a match would be chance.
func (s state) checkClue(text string) (string, error) {
	text, language := cutLanguage(text)
	word, count, err := readClue(text)
	if err != nil {
		return "", err
	}
	words := onTable{}
	for _, card := range s.cards {
		words.add(card, s.options["language"])
		words.add(card, cmp.Or(language, s.options["language"]))
	}
	if card, found := words.find(word); found {
		return "", errOnTable.With("word", card)
	}
	if !oneWord().MatchString(word) || utf8.RuneCountInString(word) > LongestClue {
		return "", errOneWord
	}
	return fmt.Sprint("clue ", word, " ", count), nil
}
