package store

import (
	"context"
	"errors"

	"parlor/engine"
	"parlor/internal/words/glossary"
)

// WordLists are the owner's uploaded lists, as games read them.
type WordLists struct{ store *Store }

var _ engine.WordLists = WordLists{}

// WordLists reads and changes the uploaded word lists.
func (s *Store) WordLists() WordLists { return WordLists{s} }

func (w WordLists) describe(where string, args ...any) ([]engine.WordList, error) {
	return list(context.Background(), w.store, func(l *engine.WordList) []any { return []any{&l.Sum, &l.Name, &l.Language, &l.Words, &l.Defined} },
		`SELECT sum, name, language, count, defined FROM word_lists WHERE `+where+` ORDER BY name`, args...)
}

// Offered lists those that were not removed, by name.
func (w WordLists) Offered() ([]engine.WordList, error) { return w.describe(`offered`) }

// Find also knows a removed list until it is swept away.
func (w WordLists) Find(sum string) (engine.WordList, bool, error) {
	found, err := w.describe(`sum = ?`, sum)
	if len(found) == 0 {
		return engine.WordList{}, false, err
	}
	return found[0], true, err
}

// Words returns a list's words, one on each line.
func (w WordLists) Words(sum string) (string, error) {
	return value[string](context.Background(), w.store, `SELECT words FROM word_lists WHERE sum = ?`, sum)
}

// Definition returns what a list says of a word, or "".
func (w WordLists) Definition(sum, word string) (string, error) {
	block, err := value[[]byte](context.Background(), w.store, `SELECT block FROM definitions WHERE list = ? AND first <= ? ORDER BY first DESC LIMIT 1`, sum, word)
	if errors.Is(err, ErrNotFound) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return glossary.Find(block, word)
}

// Add stores a list, and removes the one that it replaces, if any. One that is stored already only takes the new name.
func (w WordLists) Add(list engine.WordList, words string, definitions []glossary.Block, replaced string) error {
	return w.store.writer.write(func(tx *transaction) {
		tx.exec(`UPDATE word_lists SET offered = 0 WHERE sum = ?`, replaced)
		tx.exec(`INSERT INTO word_lists (sum, name, language, count, defined, offered, words) VALUES (?, ?, ?, ?, ?, 1, ?)
			ON CONFLICT (sum) DO UPDATE SET name = excluded.name, offered = 1`, list.Sum, list.Name, list.Language, list.Words, list.Defined, words)
		for _, block := range definitions {
			tx.exec(`INSERT OR IGNORE INTO definitions (list, first, block) VALUES (?, ?, ?)`, list.Sum, block.First, block.Packed)
		}
		tx.sweepWordLists()
	})
}

// Remove takes a list off offer. It stays for as long as a game in play has it.
func (w WordLists) Remove(sum string) error {
	return w.store.writer.write(func(tx *transaction) {
		tx.exec(`UPDATE word_lists SET offered = 0 WHERE sum = ?`, sum)
		tx.sweepWordLists()
	})
}

// Sweep deletes the removed lists whose last game has ended.
func (w WordLists) Sweep() error { return w.store.writer.write((*transaction).sweepWordLists) }

// A table's terms hold its options, and so the id of its list.
func (tx *transaction) sweepWordLists() {
	tx.exec(`DELETE FROM word_lists WHERE NOT offered AND NOT EXISTS (SELECT 1 FROM tables WHERE status != 'over' AND instr(terms, '@' || sum))`)
}
