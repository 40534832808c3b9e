package owner

import (
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/words/listfile"
)

const mostLists = 20

var (
	errListName  = engine.NewError(engine.Malformed, "list-name", "Give the list a name of up to {max} characters, without “@”.")
	errManyLists = engine.NewError(engine.TooLarge, "too-many-lists", "A server can have {max} word lists. Remove one first.")
	errSameList  = engine.NewError(engine.NotNow, "list-known", "You have this very list already, as “{name}”.")
)

// WordLists lists those that new games may choose.
func (s *Service) WordLists() ([]engine.WordList, error) { return s.Store.WordLists().Offered() }

// AddWordList reads a file, and offers it in place of any list of that name. A refused file changes nothing.
func (s *Service) AddWordList(name string, file io.Reader) (list listfile.List, err error) {
	name = strings.Join(strings.FieldsFunc(strings.ToValidUTF8(name, ""), func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) }), " ")
	if name == "" || utf8.RuneCountInString(name) > domain.LongestListName || strings.Contains(name, "@") {
		return list, errListName.With("max", domain.LongestListName)
	}
	if list, err = listfile.Read(file); err != nil {
		return list, err
	}
	list.Name = name
	s.addingList.Lock()
	defer s.addingList.Unlock()
	offered, err := s.WordLists()
	if err != nil {
		return list, err
	}
	replaced := ""
	if i := slices.IndexFunc(offered, func(l engine.WordList) bool { return strings.EqualFold(l.Name, name) }); i >= 0 {
		replaced = offered[i].Sum
	} else if len(offered) >= mostLists {
		return list, errManyLists.With("max", mostLists)
	}
	if i := slices.IndexFunc(offered, func(l engine.WordList) bool { return l.Sum == list.Sum }); i >= 0 && list.Sum != replaced {
		return list, errSameList.With("name", offered[i].Name)
	}
	return list, s.logged(s.Store.WordLists().Add(list.WordList, list.Sorted, list.Definitions, replaced), "added a word list", "words", list.Words)
}

// RemoveWordList takes a list off offer. Games in play keep it to their end.
func (s *Service) RemoveWordList(sum string) error {
	return s.logged(s.Store.WordLists().Remove(sum), "removed a word list")
}
