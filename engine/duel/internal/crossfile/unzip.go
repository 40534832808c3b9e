package crossfile

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"slices"
	"strings"
)

const zipMagic = "PK\x03\x04"

// unzip returns the crossword in an archive, as most .jpz files are. It is held to the limit of a plain file.
func unzip(content []byte) ([]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, errZip
	}
	// Folders, and the hidden files that a Mac adds.
	files := slices.DeleteFunc(archive.File, func(file *zip.File) bool {
		return strings.HasSuffix(file.Name, "/") || strings.HasPrefix(path.Base(file.Name), ".")
	})
	if len(files) == 0 {
		return nil, errUnknown
	}
	named := slices.IndexFunc(files, func(file *zip.File) bool {
		return slices.Contains([]string{".jpz", ".xml", ".puz", ".ipuz"}, strings.ToLower(path.Ext(file.Name)))
	})
	file, err := files[max(named, 0)].Open()
	if err != nil {
		return nil, errZip
	}
	defer file.Close()
	if content, err = io.ReadAll(io.LimitReader(file, LargestFile+1)); err != nil {
		return nil, errZip
	} else if len(content) > LargestFile {
		return nil, errLarge.With("max", LargestFile>>10)
	}
	return content, nil
}
