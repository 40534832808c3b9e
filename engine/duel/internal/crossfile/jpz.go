package crossfile

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"parlor/engine/duel/internal/grid"
	"parlor/internal/textfile"
)

// jpz is the element "rectangular-puzzle". Writers differ on what they wrap it in, and on its namespace.
type jpz struct {
	Title        marked    `xml:"metadata>title"`
	Creator      marked    `xml:"metadata>creator"`
	Description  marked    `xml:"metadata>description"`
	Instructions marked    `xml:"instructions"`
	FakeClues    *struct{} `xml:"metadata>fakeclues"`
	Crossword    *struct {
		Grid struct {
			Width  scalar    `xml:"width,attr"`
			Height scalar    `xml:"height,attr"`
			Cells  []jpzCell `xml:"cell"`
		} `xml:"grid"`
		Words []jpzWord  `xml:"word"`
		Lists []jpzClues `xml:"clues"`
	} `xml:"crossword"`
	Others []struct {
		XMLName xml.Name
		Grid    *struct{} `xml:"grid"`
	} `xml:",any"`
}

// marked is text that may hold markup.
type marked struct {
	Inner string `xml:",innerxml"`
}

func (m marked) plain(longest int) string {
	return plain(strings.NewReplacer("<![CDATA[", "", "]]>", "").Replace(m.Inner), longest)
}

type jpzCell struct {
	X        scalar `xml:"x,attr"`
	Y        scalar `xml:"y,attr"`
	Type     string `xml:"type,attr"`
	Solution string `xml:"solution,attr"`
	Number   string `xml:"number,attr"`
	Shape    scalar `xml:"background-shape,attr"`
	Color    scalar `xml:"background-color,attr"`
	Top      string `xml:"top-bar,attr"`
	Right    string `xml:"right-bar,attr"`
	Bottom   string `xml:"bottom-bar,attr"`
	Left     string `xml:"left-bar,attr"`
}

func isJpz(content []byte) bool {
	// UTF-16 has zero bytes between the letters.
	text := bytes.ReplaceAll(content, []byte{0}, nil)
	return bytes.Contains(text, []byte("<crossword-compiler")) || bytes.Contains(text, []byte("<rectangular-puzzle"))
}

func parseJpz(content []byte) (*jpz, error) {
	if bytes.Count(content, []byte("<")) > mostTags {
		return nil, errManyTags.With("max", mostTags)
	}
	decoder := xml.NewDecoder(textfile.NewReader(bytes.NewReader(content)))
	// Clues come with HTML's entities, bare ampersands and unclosed line breaks.
	decoder.Strict, decoder.Entity, decoder.AutoClose = false, xml.HTMLEntity, []string{"br", "hr", "img"}
	decoder.CharsetReader = func(label string, decoded io.Reader) (io.Reader, error) {
		// An editor that saves the file as UTF-8 leaves the old label in it.
		if _, name := charset.Lookup(label); utf8.Valid(content) || name == "" || name == "windows-1252" || strings.HasPrefix(name, "utf-") {
			return decoded, nil
		}
		return charset.NewReaderLabel(label, bytes.NewReader(content[min(int(decoder.InputOffset()), len(content)):]))
	}
	var applet struct {
		Title marked `xml:"title"`
	}
	for {
		token, err := decoder.Token()
		if err != nil {
			return nil, xmlRefusal(err)
		}
		switch start, _ := token.(xml.StartElement); start.Name.Local {
		case "applet-settings": // Some writers have the title only here.
			if err := decoder.DecodeElement(&applet, &start); err != nil {
				return nil, xmlRefusal(err)
			}
		case "rectangular-puzzle":
			var z jpz
			err := decoder.DecodeElement(&z, &start)
			z.Title = cmp.Or(z.Title, applet.Title)
			return &z, xmlRefusal(err)
		}
	}
}

func xmlRefusal(err error) error {
	syntax, _ := errors.AsType[*xml.SyntaxError](err)
	switch {
	case err == nil, errors.Is(err, textfile.ErrEncoding):
		return err
	case errors.Is(err, io.EOF):
		return errNoGrid
	case syntax != nil && strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		return errCutShort
	}
	return errXML.With("cause", err)
}

func (f *File) readJpz(content []byte) error {
	z, err := parseJpz(content)
	if err != nil {
		return err
	}
	f.Title = z.Title.plain(longestTitle)
	if z.Crossword == nil {
		for _, other := range z.Others {
			if other.Grid != nil {
				return errKind.With("kind", "“"+plain(other.XMLName.Local, longestTitle)+"”")
			}
		}
		return errNoGrid
	}
	f.Width, f.Height = z.Crossword.Grid.Width.number(), z.Crossword.Grid.Height.number()
	for _, list := range z.Crossword.Lists {
		f.Clues += len(list.Clues)
	}
	if err := f.checkSize(); err != nil {
		return err
	}
	if f.Puzzle, err = z.puzzle(f.Width, f.Height); err != nil {
		return err
	}
	return z.placeClues(f.Puzzle)
}

func (z *jpz) puzzle(width, height int) (*grid.Puzzle, error) {
	p := &grid.Puzzle{
		Width: width, Labels: map[int]string{}, Solution: make([]string, width*height), Author: z.Creator.plain(longestTitle),
		Notes: marked{z.Description.Inner + " " + z.Instructions.Inner}.plain(longestText),
	}
	shape, listed := slices.Repeat([]byte{grid.Void}, width*height), map[int]bool{}
	for _, c := range z.Crossword.Grid.Cells {
		column, row := c.X.number()-1, c.Y.number()-1
		cell := row*width + column
		if column < 0 || column >= width || row < 0 || row >= height || listed[cell] {
			return nil, errRagged.With("width", width, "height", height, "part", "grid")
		}
		listed[cell], shape[cell], p.Solution[cell] = true, c.kind(), c.Solution
		if label := plain(c.Number, longestLabel); label != "" && shape[cell] == grid.Light {
			p.Labels[cell] = label
		}
		if shape[cell] != grid.Void {
			c.style().apply(p, cell)
		}
	}
	if len(listed) == 0 {
		return nil, errNoGrid
	}
	p.Shape = string(shape)
	return p, nil
}

func (c jpzCell) kind() byte {
	switch kind := strings.ToLower(strings.TrimSpace(c.Type)); {
	case kind == "void":
		return grid.Void
	case kind == "block", kind == "clue" && c.Solution == "":
		return grid.Block
	}
	return grid.Light
}

func (c jpzCell) style() style {
	s := style{ShapeBg: c.Shape, Color: c.Color}
	for side, bar := range map[scalar]string{"T": c.Top, "R": c.Right, "B": c.Bottom, "L": c.Left} {
		if isTrue(bar) {
			s.Barred += side
		}
	}
	return s
}

func isTrue(attribute string) bool { return strings.EqualFold(attribute, "true") || attribute == "1" }
