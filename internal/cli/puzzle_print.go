package cli

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/pack"
	"parlor/internal/i18n"
	"parlor/views/kit"
	"parlor/views/puzzle/printing"
)

// bookFlags describe a book, for both commands that print one.
type bookFlags struct {
	Paper        string `default:"half-letter" help:"The book's paper: half-letter, a4, a5, letter-booklet or a4-booklet."`
	Title        string `placeholder:"TEXT" help:"The book's title."`
	Volume       string `placeholder:"TEXT" help:"A line under the title."`
	Introduction string `placeholder:"TEXT" help:"A paragraph on the title page."`
	Language     string `default:"en" enum:"${languages}" help:"The book's language: ${languages}."`
}

func languageCodes() string {
	var codes []string
	for _, language := range i18n.Languages() {
		codes = append(codes, language.Code)
	}
	return strings.Join(codes, ", ")
}

func (f bookFlags) book() printing.Book {
	return printing.Book{Title: f.Title, Volume: f.Volume, Introduction: f.Introduction, Paper: f.Paper, Language: i18n.Choose(f.Language)}
}

func (f bookFlags) withLanguage(ctx context.Context) context.Context {
	return kit.WithVisit(ctx, kit.Visit{Language: i18n.Choose(f.Language)})
}

// print leaves an older file alone unless the whole book could be set.
func (f bookFlags) print(env *environment, puzzles pack.Pack, path string) error {
	printed := f.book()
	printed.Seed = puzzles.Seed
	progress := newProgress(env.stderr)
	defer progress.clear()
	for i, entry := range puzzles.Entries {
		if err := printed.Add(f.withLanguage(env.ctx), entry); err != nil {
			return fmt.Errorf("puzzle %d: %w", i+1, err)
		}
		progress.show("%d of %d puzzles set", i+1, len(puzzles.Entries))
	}
	var file bytes.Buffer
	if err := printed.Write(&file); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o666)
}

// keepFlags have generated puzzles kept in files.
type keepFlags struct {
	PDF  string    `placeholder:"FILE" help:"Also print them, as a book with answers."`
	Pack string    `placeholder:"FILE" help:"Also save them as a pack."`
	Book bookFlags `embed:""`
}

// keep refuses what it could not keep before anything is generated.
func (f keepFlags) keep(env *environment, c *puzzleGenerateCommand, kind *puzzle.Kind) error {
	switch {
	case f.PDF == "" && f.Pack == "":
		return c.generate(env, kind, func(puzzle.Generated) {})
	case c.Count > pack.MaxPuzzles:
		return pack.ErrCount.With("max", pack.MaxPuzzles)
	case f.PDF != "" && kind.ScreenOnly:
		return printing.ErrScreenOnly.With("kind", kind.Name)
	}
	if err := f.Book.book().Check(); err != nil {
		return err
	}
	var made pack.Pack
	err := c.generate(env, kind, func(generated puzzle.Generated) {
		made.Entries = append(made.Entries, pack.Entry{Generated: generated})
	})
	if made.Seed = c.Seed; err == nil && f.Pack != "" {
		var file bytes.Buffer
		if err = printing.WritePack(f.Book.withLanguage(env.ctx), &file, made); err == nil {
			err = os.WriteFile(f.Pack, file.Bytes(), 0o666)
		}
	}
	if err == nil && f.PDF != "" {
		err = f.Book.print(env, made, f.PDF)
	}
	return err
}

type puzzlePrintCommand struct {
	File string    `arg:"" help:"A pack, or a file with one puzzle on each line; - for standard input."`
	PDF  string    `required:"" placeholder:"FILE" help:"Where to write the book."`
	Kind string    `default:"any" help:"The kind of puzzles that do not name their own."`
	Book bookFlags `embed:""`
}

func (c *puzzlePrintCommand) Run(env *environment) error {
	if err := c.Book.book().Check(); err != nil {
		return err
	}
	source := env.stdin
	if c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return err
		}
		defer file.Close()
		source = file
	}
	read, err := printing.ReadPack(puzzle.All(), c.Kind, source)
	if err != nil {
		return err
	}
	printable := printing.Printable(read)
	if left := len(read.Entries) - len(printable.Entries); left > 0 {
		fmt.Fprintf(env.stderr, "parlor: left out %d of %d puzzles, which need a screen\n", left, len(read.Entries))
	}
	return c.Book.print(env, printable, c.PDF)
}
