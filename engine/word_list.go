package engine

import (
	"slices"
	"strings"
)

// WordList describes a list that a server's owner has uploaded.
type WordList struct {
	Name, Language string
	// Sum stands for its contents, on any server.
	Sum string
	// Words counts its words, and Defined those with a definition.
	Words, Defined int
}

// ID is how a game's options name the list.
func (l WordList) ID() string { return l.Name + "@" + l.Sum }

// SplitListID undoes [WordList.ID]. The sum is empty for a bare name.
func SplitListID(id string) (name, sum string) {
	if at := strings.LastIndexByte(id, '@'); at >= 0 {
		return id[:at], id[at+1:]
	}
	return id, ""
}

// WordLists is where a game gets uploaded lists. It is safe for concurrent use.
type WordLists interface {
	// Offered lists those that a new game may choose.
	Offered() ([]WordList, error)
	// Find also knows a list that is no longer offered, while a game in play has it.
	Find(sum string) (list WordList, found bool, err error)
	// Words returns a list's words in lower case and byte order, each followed by a line feed.
	Words(sum string) (string, error)
	// Definition returns what a list says of a word in lower case, or "".
	Definition(sum, word string) (string, error)
}

// ListUser is a game that can be played with uploaded word lists. It has an [Option.List].
type ListUser interface {
	// WithLists returns the game as it is played with these lists.
	WithLists(lists WordLists) *Game
}

// UsesLists reports whether the game is a [ListUser].
func (g *Game) UsesLists() bool {
	_, ok := g.original.(ListUser)
	return ok
}

// WithLists returns a [ListUser] with these lists, and any other game as it is.
func (g *Game) WithLists(lists WordLists) *Game {
	user, ok := g.original.(ListUser)
	if !ok {
		return g
	}
	game := user.WithLists(lists)
	game.lists = lists
	return game
}

// OfferedLists lists what an [Option.List] may name.
func (d Description) OfferedLists() ([]WordList, error) {
	if d.lists == nil {
		return nil, nil
	}
	return d.lists.Offered()
}

var errNoList = NewError(Malformed, "unknown-list", "There is no word list called “{name}”. It may have been removed.")

// chooseList finds a list by its id or its name. The id of one that was replaced leads to its successor.
func (d Description) chooseList(given string) (WordList, error) {
	offered, err := d.OfferedLists()
	if err != nil {
		return WordList{}, err
	}
	name, sum := SplitListID(strings.TrimSpace(given))
	for _, matches := range []func(WordList) bool{
		func(l WordList) bool { return l.Sum == sum },
		func(l WordList) bool { return strings.EqualFold(l.Name, name) },
	} {
		if i := slices.IndexFunc(offered, matches); i >= 0 {
			return offered[i], nil
		}
	}
	return WordList{}, errNoList.With("name", name)
}

// settleList spells the chosen list as its id, and gives the game the list's language.
func (d Description) settleList(options Options) error {
	for _, option := range d.Options {
		if option.List && options[option.Name] != "" {
			list, err := d.chooseList(options[option.Name])
			if err != nil {
				return err
			}
			options[option.Name], options["language"] = list.ID(), list.Language
		}
	}
	return nil
}

// StillOffered returns an earlier game's options without a list that has been removed since, or with its successor.
func (d Description) StillOffered(options Options) Options {
	for _, option := range d.Options {
		if option.List && options[option.Name] != "" {
			if list, err := d.chooseList(options[option.Name]); err == nil {
				options = options.With(option.Name, list.ID())
			} else if errNoList.Is(err) {
				options = options.With(option.Name, "")
			}
		}
	}
	return options
}
