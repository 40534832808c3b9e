package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"text/template"
)

// render copies a folder, and fills in the files whose names end in .tmpl. Their
// marks are ⟦ and ⟧, since the stores' own formats use every kind of bracket.
func render(from, to string, facts facts) error {
	return fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules":
			return fs.SkipDir
		case entry.IsDir():
			return nil
		}
		content, err := os.ReadFile(filepath.Join(from, name))
		if err != nil {
			return err
		}
		name, isTemplate := strings.CutSuffix(name, ".tmpl")
		if isTemplate {
			text, err := template.New(name).Delims("⟦", "⟧").Parse(string(content))
			if err != nil {
				return err
			}
			var filled bytes.Buffer
			if err := text.Execute(&filled, facts); err != nil {
				return err
			}
			content = filled.Bytes()
		}
		return writeFile(filepath.Join(to, name), content)
	})
}

func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	mode := os.FileMode(0o644)
	if bytes.HasPrefix(content, []byte("#!")) {
		mode = 0o755
	}
	return os.WriteFile(path, content, mode)
}
