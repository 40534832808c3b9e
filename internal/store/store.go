// Package store keeps everything in one SQLite file. Reads run side by side;
// every write goes through one writer, and is on disk when it returns.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	_ "modernc.org/sqlite" // The driver.
)

// FileName is the database's name in the data folder.
const FileName = "parlor.db"

// keptLog is what the -wal file is cut back to, once a large write or a long read has made it grow.
// It is a little more than SQLite fills between two checkpoints.
const keptLog = 5 << 20

// ErrNotFound says that there is no such row.
var ErrNotFound = errors.New("not found")

// Store is the open database.
type Store struct {
	folder  *folder
	readers *sql.DB
	// prepared holds the readers' statements, by their text.
	prepared sync.Map
	writer   *writer
	// earlier is the uptime of the runs before the one that began at opened.
	earlier     time.Duration
	opened      time.Time
	lastTableID atomic.Int64
	// damaged is set once anything has met damage in the file.
	damaged atomic.Bool

	subscribers   subscribers
	noticesStored chan struct{}
}

// Open opens the database in a folder, creating both if need be, and brings
// its format up to date. No other process can have the folder until Close.
func Open(ctx context.Context, dataFolder string) (*Store, error) {
	folder, err := lockFolder(dataFolder)
	if err != nil {
		return nil, err
	}
	s := &Store{folder: folder, opened: time.Now(), noticesStored: make(chan struct{}, 1)}
	if err := s.open(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", folder.database(), folder.explain(err)), folder.release())
	}
	return s, nil
}

func (s *Store) open(ctx context.Context) error {
	path := s.folder.database()
	outdated, err := s.prepareFormat(ctx)
	if err != nil {
		return err
	}
	if err := createPrivate(path); err != nil {
		return err
	}
	writing, err := connect(path, 1, url.Values{}, "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(ON)", "secure_delete(ON)", "cache_size(-16000)",
		fmt.Sprintf("journal_size_limit(%d)", keptLog))
	if err != nil {
		return err
	}
	if outdated {
		err = migrate(ctx, writing, newestFormat())
	}
	if err == nil {
		err = s.scrubAtStart(ctx, writing)
	}
	if err == nil {
		err = s.resume(ctx, writing)
	}
	if err == nil {
		s.readers, err = connect(path, 4, url.Values{}, "query_only(ON)")
	}
	if err != nil {
		return errors.Join(err, writing.Close())
	}
	s.writer = startWriter(writing, s.Uptime, s.explain)
	_ = s.readSubscribers() // Without the list, moves only cost more.
	return nil
}

func connect(path string, connections int, query url.Values, pragmas ...string) (*sql.DB, error) {
	// Temporary tables stay in memory: a container may have no /tmp. On macOS only a full sync reaches the disk.
	query["_txlock"], query["_pragma"] = []string{"immediate"}, append([]string{"busy_timeout(5000)", "temp_store(MEMORY)", "fullfsync(ON)"}, pragmas...)
	db, err := sql.Open("sqlite", fileURL(path, query))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func fileURL(path string, query url.Values) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}).String()
}

func (s *Store) resume(ctx context.Context, db *sql.DB) error {
	var lastTableID int64
	err := db.QueryRowContext(ctx, `SELECT uptime, (SELECT coalesce(max(id), 0) FROM tables) FROM server`).Scan(&s.earlier, &lastTableID)
	s.lastTableID.Store(lastTableID)
	return err
}

// Folder is the data folder's full path.
func (s *Store) Folder() string { return s.folder.path }

// Uptime is how long the server has run, over all its runs. It is saved with
// every write, so it never falls behind anything that is stored.
func (s *Store) Uptime() time.Duration { return s.earlier + time.Since(s.opened) }

// SaveUptime writes the uptime when nothing else has.
func (s *Store) SaveUptime() error { return s.writer.write(func(*transaction) {}) }

// Close finishes the writes that are waiting, and leaves the file complete by itself.
func (s *Store) Close() error {
	return errors.Join(s.SaveUptime(), s.readers.Close(), s.writer.close(), s.folder.release())
}
