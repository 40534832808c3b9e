package store

import (
	"context"
	"database/sql"

	"parlor/engine"
	"parlor/internal/domain"
)

// mostComplaints bounds the words that await the owner. Past it, a complaint
// about another word stays at its table.
const mostComplaints = 500

func (tx *transaction) saveAppeals(game string, appeals []engine.Appeal) {
	for _, appeal := range appeals {
		tx.exec(`UPDATE appeals SET wish = ?4, complaints = complaints + 1, updated_at = ?5 WHERE game = ?1 AND list = ?2 AND word = ?3`,
			game, appeal.List, appeal.Word, appeal.Allow, tx.now)
		tx.exec(`INSERT OR IGNORE INTO appeals (game, list, word, wish, complaints, updated_at)
			SELECT ?, ?, ?, ?, 1, ? WHERE (SELECT count(*) FROM appeals WHERE ruling IS NULL) < ?`,
			game, appeal.List, appeal.Word, appeal.Allow, tx.now, mostComplaints)
	}
}

// Appeals lists the words with complaints or a ruling, the most complaints first.
func (s *Store) Appeals(ctx context.Context) (entries []domain.AppealEntry, err error) {
	err = s.each(ctx, func(rows *sql.Rows) error {
		var e domain.AppealEntry
		err := rows.Scan(&e.Game, &e.List, &e.Word, &e.Allow, &e.Complaints, &e.Ruled, &e.Allowed)
		entries = append(entries, e)
		return err
	}, `SELECT game, list, word, wish, complaints, ruling IS NOT NULL, ruling IS 1 FROM appeals ORDER BY complaints DESC, word, list, game`)
	return entries, err
}

// Rulings returns the owner's rulings in a game.
func (s *Store) Rulings(ctx context.Context, game string) (rulings []engine.Appeal, err error) {
	err = s.each(ctx, func(rows *sql.Rows) error {
		var ruling engine.Appeal
		err := rows.Scan(&ruling.List, &ruling.Word, &ruling.Allow)
		rulings = append(rulings, ruling)
		return err
	}, `SELECT list, word, ruling FROM appeals WHERE game = ? AND ruling IS NOT NULL ORDER BY list, word`, game)
	return rulings, err
}

// Settle answers the complaints about a word with the entry's ruling. Without
// one, the word is as its list has it.
func (s *Store) Settle(entry domain.AppealEntry) error {
	return s.writer.write(func(tx *transaction) error {
		if entry.Ruled {
			tx.exec(`UPDATE appeals SET ruling = ?, complaints = 0, updated_at = ? WHERE game = ? AND list = ? AND word = ?`,
				entry.Allowed, tx.now, entry.Game, entry.List, entry.Word)
		} else {
			tx.exec(`DELETE FROM appeals WHERE game = ? AND list = ? AND word = ?`, entry.Game, entry.List, entry.Word)
		}
		return nil
	})
}
