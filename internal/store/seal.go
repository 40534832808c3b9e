package store

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"io"
	"os"
	"slices"
)

// A backup is an SQLite file with a seal after its last page, where SQLite does
// not look. SQLite's own check passes a changed letter in a move; the seal does not.
//
// The seal is sealMark, a stamp from the file's header, and the SHA-256 of all
// before the seal. SQLite changes the stamp when it writes, which voids the
// seal: a backup that was edited on purpose is not damaged.
const (
	sealMark             = "Parlor backup 1\n"
	stampStart, stampEnd = 18, 28
	sealSize             = len(sealMark) + stampEnd - stampStart + sha256.Size
)

func sealOf(file io.ReaderAt, size int64) ([]byte, error) {
	header := make([]byte, stampEnd)
	if _, err := file.ReadAt(header, 0); err != nil {
		return nil, err
	}
	sum := sha256.New()
	_, err := io.Copy(sum, io.NewSectionReader(file, 0, size))
	return slices.Concat([]byte(sealMark), header[stampStart:], sum.Sum(nil)), err
}

func seal(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	content, err := sealOf(file, sizeOf(path))
	if err == nil {
		_, err = file.Write(content)
	}
	return errors.Join(err, file.Close())
}

// checkSeal passes a file without one, such as a plain copy of the database.
func checkSeal(path string) error {
	size := sizeOf(path) - int64(sealSize)
	if size < stampEnd {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	found := make([]byte, sealSize)
	if _, err := file.ReadAt(found, size); err != nil {
		return err
	}
	due, err := sealOf(file, size)
	if err != nil {
		return err
	}
	if bytes.HasPrefix(found, due[:sealSize-sha256.Size]) && !bytes.Equal(found, due) {
		return errors.New("it is damaged: it does not match its checksum")
	}
	return nil
}
