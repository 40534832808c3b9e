// Package store keeps everything in one SQLite file. Reads run side by side;
// every write goes through one writer, and is on disk when it returns.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	_ "modernc.org/sqlite" // The driver.
)

// FileName is the database's name in the data folder.
const FileName = "parlor.db"

// ErrNotFound says that there is no such row.
var ErrNotFound = errors.New("not found")

// Store is the open database.
type Store struct {
	readers *sql.DB
	writer  *writer
	// earlier is the uptime of the runs before the one that began at opened.
	earlier     time.Duration
	opened      time.Time
	lastTableID atomic.Int64
}

// Open opens the database in a folder, creating both if need be, and brings
// its format up to date.
func Open(ctx context.Context, folder string) (*Store, error) {
	path, err := claim(folder)
	if err != nil {
		return nil, err
	}
	writing, err := connect(path, 1, "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)")
	if err != nil {
		return nil, err
	}
	s := &Store{opened: time.Now()}
	if err = migrate(ctx, writing); err == nil {
		err = s.resume(ctx, writing)
	}
	if err == nil {
		s.readers, err = connect(path, 4, "query_only(ON)")
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, err), writing.Close())
	}
	s.writer = startWriter(writing, s.Uptime)
	return s, nil
}

// claim makes sure that the folder can be written, and returns the database's path.
func claim(folder string) (string, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, FileName)
	if err := probe(folder, path); err != nil {
		return "", fmt.Errorf("cannot write to the data folder %s as user id %d (%w). "+
			"Give that user the folder, as with `chown -R %[2]d %[1]s`, or name another with --data", folder, os.Getuid(), err)
	}
	return path, nil
}

func probe(folder, path string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	scratch, err := os.CreateTemp(folder, ".probe-*")
	if err != nil {
		return err
	}
	if err := errors.Join(scratch.Close(), os.Remove(scratch.Name())); err != nil {
		return err
	}
	// Made here so that only its owner can read the racks and cards in it.
	database, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return database.Close()
}

func connect(path string, connections int, pragmas ...string) (*sql.DB, error) {
	// Temporary tables stay in memory: a container may have no /tmp.
	query := url.Values{"_txlock": {"immediate"}, "_pragma": append([]string{"busy_timeout(5000)", "temp_store(MEMORY)"}, pragmas...)}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func (s *Store) resume(ctx context.Context, db *sql.DB) error {
	var lastTableID int64
	err := db.QueryRowContext(ctx, `SELECT uptime, (SELECT coalesce(max(id), 0) FROM tables) FROM server`).Scan(&s.earlier, &lastTableID)
	s.lastTableID.Store(lastTableID)
	return err
}

// Uptime is how long the server has run, over all its runs. It is saved with
// every write, so it never falls behind anything that is stored.
func (s *Store) Uptime() time.Duration { return s.earlier + time.Since(s.opened) }

// SaveUptime writes the uptime when nothing else has.
func (s *Store) SaveUptime() error { return s.writer.write(func(*transaction) error { return nil }) }

// Ping reports whether the database can be read.
func (s *Store) Ping(ctx context.Context) error {
	var uptime int64
	return s.readers.QueryRowContext(ctx, `SELECT uptime FROM server`).Scan(&uptime)
}

// Close finishes the writes that are waiting, and leaves the file complete by itself.
func (s *Store) Close() error {
	return errors.Join(s.SaveUptime(), s.readers.Close(), s.writer.close())
}

// each runs a query and hands every row to read.
func (s *Store) each(ctx context.Context, read func(*sql.Rows) error, query string, args ...any) error {
	rows, err := s.readers.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := read(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

func orNotFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}
