package cli

import (
	"errors"
	"io/fs"
	"iter"
	"os"

	"parlor/engine"
	"parlor/internal/recordfile"
)

// readFiles yields each game with its file's path. The path "-" is standard input.
func readFiles(env *environment, paths []string, options engine.ReadOptions) iter.Seq2[string, engine.Reading] {
	return func(yield func(string, engine.Reading) bool) {
		for _, path := range paths {
			for reading := range readFile(env, path, options) {
				if !yield(path, reading) {
					return
				}
			}
		}
	}
}

func readFile(env *environment, path string, options engine.ReadOptions) iter.Seq[engine.Reading] {
	return func(yield func(engine.Reading) bool) {
		text := env.stdin
		if path != "-" {
			file, err := os.Open(path)
			if err != nil {
				yield(engine.Reading{Err: err})
				return
			}
			defer file.Close()
			text = file
		}
		recordfile.Read(env.games, text, options)(yield)
	}
}

// faultText says why a game was refused, without repeating its file's path.
func faultText(err error) string {
	if unreadable, ok := errors.AsType[*fs.PathError](err); ok {
		return "cannot read the file: " + unreadable.Err.Error()
	}
	return err.Error()
}
