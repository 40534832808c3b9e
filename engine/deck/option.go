package deck

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/engine"
)

// Limits on a host's deck.
const (
	// LargestList is in bytes.
	LargestList = 64 << 10
	// MostCards is for an [Option].
	MostCards = 2000
)

var (
	errLongCard  = engine.NewError(engine.Malformed, "deck-long-card", "Line {line} of your deck has more than {max} characters: {text}")
	errManyCards = engine.NewError(engine.TooLarge, "deck-too-many", "A deck can have at most {max} entries.").With("max", MostCards)
	errNoCards   = engine.NewError(engine.Malformed, "deck-empty", "Your deck has no entries. Put one on each line.")
)

// cardHeadings are what people call the one column of a deck.
var cardHeadings = Column{
	"card", "word", "phrase", "prompt", "question", "text", "entry", "term",
	"карточка", "карточки", "карта", "слово", "слова", "фраза", "фразы", "задание", "задания", "вопрос", "вопросы", "текст",
	"carta", "tarjeta", "palabra", "frase", "pregunta", "texto",
	"karte", "karten", "wort", "wörter", "begriff", "begriffe", "satz", "sätze", "frage", "fragen",
	"carte", "mot", "sujet", "texte",
}

// ListOption is a host's deck that is stored as read gives it: an entry on each line, with tabs between its cells.
func ListOption(name string, read func(list string) (string, error)) engine.Option {
	return engine.Option{
		Name: name, Kind: engine.Text, Max: LargestList, Secret: true, Deck: true, Files: []string{".txt", ".csv", ".tsv"}, Read: read,
	}
}

// Option is a host's deck of cards with at most longest characters each. [Own] lists them.
func Option(name string, longest int) engine.Option {
	return ListOption(name, func(list string) (string, error) {
		rows, err := Read(list, cardHeadings)
		if err != nil {
			return "", err
		}
		if len(rows) > MostCards {
			return "", errManyCards
		}
		var cards []string
		seen := map[string]bool{"": true}
		for _, row := range rows {
			card := tidy(row.Cells[0])
			if utf8.RuneCountInString(card) > longest {
				return "", errLongCard.With("line", row.Line, "max", longest, "text", card)
			}
			if folded := strings.ToLower(card); !seen[folded] {
				cards, seen[folded] = append(cards, card), true
			}
		}
		return strings.Join(cards, "\n"), nil
	})
}

// reserved is a start that would be read as a comment, or a text that would be read as an id.
var reserved = regexp.MustCompile(`^#+ *(\D|\d*$)`)

// tidy makes a text one line that cannot be mistaken in a log.
func tidy(text string) string {
	words := strings.FieldsFunc(strings.ReplaceAll(text, "|", "/"), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return reserved.ReplaceAllString(strings.Join(words, " "), "$1")
}

// Own lists the cards in the stored value of an [Option].
func Own(stored string) []string {
	return strings.FieldsFunc(stored, func(r rune) bool { return r == '\n' })
}
