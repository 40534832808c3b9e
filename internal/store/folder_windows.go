package store

import (
	"errors"
	"path/filepath"

	"github.com/gofrs/flock"
	"golang.org/x/sys/windows"
)

func folderLock(path string) *flock.Flock { return flock.New(filepath.Join(path, "parlor.lock")) }

func isDiskFull(err error) bool { return errors.Is(err, windows.ERROR_DISK_FULL) }

func inheritOwner(_, _ string) error { return nil }

func freeSpace(path string) (int64, error) {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return 0, err
	}
	var free uint64
	err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	return int64(free), err
}
