package puzzles

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"strconv"
	"strings"

	"parlor/engine"
	"parlor/engine/puzzle"
	"parlor/engine/puzzle/pack"
	"parlor/server/internal/web"
	"parlor/views/kit"
	"parlor/views/puzzle/pages"
	"parlor/views/puzzle/printing"
)

// bookCells bounds the solving and the memory that one uploaded book can cost.
const bookCells = 80_000

var (
	errInBook   = engine.NewError(engine.Illegal, "puzzle-in-book", "Puzzle {number}: {cause}")
	errLongBook = engine.NewError(engine.TooLarge, "puzzle-book-long", "A book can hold at most {max} puzzles, and this file has {count}.")
)

type printInput struct {
	// Make is the button that was pressed: "book", "pack", or "file" for a book of an upload.
	Make string `field:"make"`
	// Order is the id under which the page asks how far it has come.
	Order string `field:"order"`

	Count string `field:"count"`
	First string `field:"first"`
	Last  string `field:"last"`
	Seed  string `field:"seed"`

	Kind string `field:"kind"`
	Text string `field:"text"`

	Title        string `field:"title"`
	Volume       string `field:"volume"`
	Introduction string `field:"introduction"`
	Paper        string `field:"paper"`
}

// printForm has a seed filled in, so that its book and its pack are of the same puzzles.
func (f Face) printForm(r *web.Request) error {
	fields := r.Query()
	fields.Set("seed", cmp.Or(fields.Get("seed"), newSeed()))
	return r.Page(pages.Print(pages.Form{Kinds: f.kinds(), Fields: fields}))
}

func (f Face) print(r *web.Request, in printInput) error {
	if in.Make == "pack" {
		return f.sendPack(r, in)
	}
	book := printing.Book{
		Title: in.Title, Volume: in.Volume, Introduction: in.Introduction,
		Paper: cmp.Or(in.Paper, printing.Papers()[0]), Language: r.Visit().Language,
	}
	if err := book.Check(); err != nil {
		return err
	}
	fill := f.fillFromOrder
	if in.Make == "file" {
		fill = f.fillFromFile
	}
	if err := fill(r, in, &book); err != nil {
		return err
	}
	var file bytes.Buffer
	if err := f.Tables.Generate(r.Ctx, r.Sender(), func() error { return book.Write(&file) }); err != nil {
		return err
	}
	return r.SendFile(kit.T(r.Ctx, "file-name.puzzles")+".pdf", "application/pdf", file.Bytes())
}

func (f Face) fillFromOrder(r *web.Request, in printInput, book *printing.Book) error {
	kinds, err := printing.PrintableKinds(r.Ctx, f.ticked(r))
	if err != nil {
		return err
	}
	order, err := in.order(kinds)
	if err != nil {
		return err
	}
	book.Seed = order.Seed
	return f.each(r, in.Order, order.Count, func(i int) error {
		entry, err := order.Entry(r.Ctx, i)
		if err != nil {
			return err
		}
		return book.Add(r.Ctx, entry)
	})
}

// fillFromFile leaves out the kinds that need a screen, as long as anything else is left.
func (f Face) fillFromFile(r *web.Request, in printInput, book *printing.Book) error {
	read, err := f.readPack(r, in.Kind, in.Text)
	if err != nil {
		return err
	}
	if printable := printing.Printable(read); len(printable.Entries) > 0 {
		read = printable
	}
	if len(read.Entries) > pages.LongestBook {
		return errLongBook.With("max", pages.LongestBook, "count", len(read.Entries))
	}
	if read.Cells() > bookCells {
		return pack.ErrCells.With("max", bookCells)
	}
	book.Seed = read.Seed
	return f.each(r, in.Order, len(read.Entries), func(i int) error { return book.Add(r.Ctx, read.Entries[i]) })
}

// sendPack makes the puzzles of the same form's book. Only where there could be no book does it hold kinds that need a screen.
func (f Face) sendPack(r *web.Request, in printInput) error {
	kinds, err := printing.PrintableKinds(r.Ctx, f.ticked(r))
	if err != nil {
		kinds = f.ticked(r)
	}
	order, err := in.order(kinds)
	if err != nil {
		return err
	}
	made := pack.Pack{Seed: order.Seed, Entries: make([]pack.Entry, order.Count)}
	if err := f.each(r, in.Order, order.Count, func(i int) (err error) {
		made.Entries[i], err = order.Entry(r.Ctx, i)
		return err
	}); err != nil {
		return err
	}
	var file bytes.Buffer
	if err := printing.WritePack(r.Ctx, &file, made); err != nil {
		return err
	}
	return r.SendFile(kit.T(r.Ctx, "file-name.puzzles")+".jsonl", "application/jsonl", file.Bytes())
}

func newSeed() string { return strings.ToLower(rand.Text()[:8]) }

func (in printInput) order(kinds puzzle.Kinds) (order pack.Order, err error) {
	if len(kinds) == 0 {
		return order, errNoTick
	}
	order = pack.Order{Kinds: kinds, Seed: cmp.Or(strings.TrimSpace(in.Seed), newSeed())}
	if order.Count, err = strconv.Atoi(strings.TrimSpace(in.Count)); err != nil || order.Count < 1 || order.Count > pages.LongestBook {
		return order, pack.ErrCount.With("max", pages.LongestBook)
	}
	if order.First, err = parseRating(in.First); err == nil {
		order.Last, err = parseRating(in.Last)
	}
	return order, err
}
