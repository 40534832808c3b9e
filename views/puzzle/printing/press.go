package printing

import (
	_ "embed"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
)

var (
	//go:embed fonts/sans.ttf
	sansFont []byte
	//go:embed fonts/sans-bold.ttf
	boldFont []byte
	//go:embed fonts/serif.ttf
	serifFont []byte
)

// Face is one of the book's typefaces.
type Face string

// The typefaces.
const (
	Sans  Face = "sans"
	Bold  Face = "bold"
	Serif Face = "serif"
)

// inFonts reports whether the fonts have a character.
func inFonts(letter rune) bool {
	return letter >= ' ' && letter <= '~' || letter >= 0xA0 && letter <= 0xFF || letter >= 'А' && letter <= 'я' ||
		strings.ContainsRune("ŒœЁё№€‘’‚“”„‹›–—−…", letter)
}

// typeable replaces what the fonts lack.
func typeable(text string) string {
	return strings.Map(func(letter rune) rune {
		if !inFonts(letter) {
			return '?'
		}
		return letter
	}, strings.Join(strings.Fields(text), " "))
}

// Every page is set this wide, in millimetres, and then scaled to its paper.
const (
	pageWidth = 140.0
	margin    = 13.0
	column    = pageWidth - 2*margin
)

// press lays out one book as a PDF.
type press struct {
	Book
	Pen
	paper paperSize
	// height is a page's, at pageWidth.
	height float64
}

// page draws one page.
type page func()

func blank() {}

func newPress(book Book, paper paperSize) *press {
	size := fpdf.SizeType{Wd: paper.width, Ht: paper.height}
	if paper.booklet {
		size.Wd *= 2
	}
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: size})
	pdf.AddUTF8FontFromBytes(string(Sans), "", sansFont)
	pdf.AddUTF8FontFromBytes(string(Bold), "", boldFont)
	pdf.AddUTF8FontFromBytes(string(Serif), "", serifFont)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCellMargin(0)
	pdf.SetTitle(book.Title, true)
	pdf.SetCreator("Parlor", true)
	pdf.SetLang(book.Language.Code)
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	return &press{Book: book, Pen: Pen{pdf: pdf, scale: 1}, paper: paper, height: paper.height * pageWidth / paper.width}
}

// side prints one side of a sheet, with its pages from left to right.
func (p *press) side(pages ...page) {
	p.pdf.AddPage()
	for i, draw := range pages {
		p.Pen = Pen{pdf: p.pdf, left: float64(i) * p.paper.width, scale: p.paper.width / pageWidth}
		draw()
	}
}

// wrap breaks text into lines that fit the column.
func (p *press) wrap(text string, in Type) []string {
	p.setType(in)
	return p.pdf.SplitText(typeable(text), column*p.scale)
}

// paragraph sets text in the column from y down, and returns where it ends.
func (p *press) paragraph(y float64, text string, in Type) float64 {
	x := margin
	if in.Align == Centre {
		x = pageWidth / 2
	}
	for _, line := range p.wrap(text, in) {
		p.Text(x, y+in.Size*leading/2, line, in)
		y += in.Size * leading
	}
	return y
}

const leading = 1.4

// place draws a figure as large as fits a box, up to a largest unit, centred at
// the box's top. It returns where the figure ends.
func (p *press) place(figure Figure, x, y, width, height, largestUnit float64) float64 {
	unit := min(width/figure.Width, height/figure.Height, largestUnit)
	left, top := p.at(x+(width-unit*figure.Width)/2, y)
	figure.Draw(&Pen{pdf: p.pdf, left: left, top: top, scale: unit * p.scale})
	return y + unit*figure.Height
}
