package store

import (
	"context"

	"parlor/internal/domain"
)

// SaveImportReport stores what the file behind an imported table held.
func (s *Store) SaveImportReport(table int64, report domain.ImportReport) error {
	return s.writer.write(func(tx *transaction) error {
		tx.exec(`INSERT OR REPLACE INTO import_reports (table_id, report) VALUES (?, ?)`, table, asJSON{report})
		return nil
	})
}

// ImportReport reads it back.
func (s *Store) ImportReport(ctx context.Context, table int64) (report domain.ImportReport, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT report FROM import_reports WHERE table_id = ?`, table).Scan(asJSON{&report})
	return report, orNotFound(err)
}
