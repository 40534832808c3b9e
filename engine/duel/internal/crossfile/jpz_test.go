package crossfile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const catRunJpz = `<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler-applet xmlns="http://crossword.info/xml/crossword-compiler-applet">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle"><metadata><title>Tiny</title></metadata>
<crossword><grid width="3" height="3">
<cell x="1" y="1" solution="C" number="1"/><cell x="2" y="1" solution="A"/><cell x="3" y="1" solution="T" number="2"/>
<cell x="1" y="2" solution="A"/><cell x="2" y="2" type="block"/><cell x="3" y="2" solution="O"/>
<cell x="1" y="3" solution="R" number="3"/><cell x="2" y="3" solution="U"/><cell x="3" y="3" solution="N"/></grid>
<word id="1" x="1-3" y="1"/><word id="2" x="1-3" y="3"/><word id="3" x="1" y="1-3"/><word id="4" x="3" y="1-3"/>
<clues><title><b>Across</b></title><clue word="1" number="1">Pet</clue><clue word="2" number="3">Jog</clue></clues>
<clues><title><b>Down</b></title><clue word="3" number="1">Auto</clue><clue word="4" number="2">Weight</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler-applet>`

func editedJpz(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(catRunJpz) }

// zipped takes each file's name, then its content.
func zipped(files ...string) string {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for i := 0; i < len(files); i += 2 {
		file, _ := archive.Create(files[i])
		_, _ = file.Write([]byte(files[i+1]))
	}
	_ = archive.Close()
	return content.String()
}

func TestReadingJpz(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(editedJpz("UTF-8", "UTF-16"))
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(catRunWords) }
	const first = `<word id="1" x="1-3" y="1"/>`
	for name, test := range map[string]struct{ file, want string }{
		"plain":              {catRunJpz, catRunWords},
		"zipped":             {zipped("puzzle", catRunJpz), catRunWords},
		"zipped among more":  {zipped("a/", "", "__MACOSX/a/._b.xml", "x", "read me.txt", "x", "a/b.XML", catRunJpz), catRunWords},
		"the other root":     {editedJpz("-applet", ""), catRunWords},
		"no root":            {catRunJpz[strings.Index(catRunJpz, "<rect"):strings.Index(catRunJpz, "</crossword-c")], catRunWords},
		"the applet's title": {editedJpz("<title>Tiny</title>", "<title />", "<rect", "<applet-settings><title>Tiny</title></applet-settings><rect"), catRunWords},
		"no namespace":       {editedJpz("xmlns", "was"), catRunWords},
		"BOM and CRLF":       {"\uFEFF\r\n" + editedJpz("\n", "\r\n"), catRunWords},
		"UTF-16":             {utf16, catRunWords},
		"Latin-1":            {editedJpz("UTF-8", "ISO-8859-1", "Pet", "Caf\xe9"), with("Pet", "Café")},
		"Windows-1251":       {editedJpz("UTF-8", "windows-1251", "Pet", "\xca\xee\xf2"), with("Pet", "Кот")},
		"saved again":        {editedJpz("UTF-8", "windows-1251", "Pet", "Кот"), with("Pet", "Кот")},
		"markup":             {editedJpz("Pet", "<span><i>P</i>et</span><br>R&B&nbsp;&amp; <![CDATA[<b>1</b> < 2]]>"), with("Pet", "Pet R&B & 1 < 2")},
		"a list of cells":    {editedJpz(first, `<word id="1"><cells x="1" y="1"/><cells x="2-3" y="1"/></word>`), catRunWords},
		"a word backwards":   {editedJpz(`x="1-3" y="1"`, `x="3-1" y="1"`), with("CAT", "TAC")},
		"numbers alone":      {editedJpz("<word ", "<other "), catRunWords},
		"another language":   {editedJpz("Across", "По горизонтали", "Down", "По вертикали"), catRunWords},
		"lengths and rebus":  {editedJpz(`number="1">Pet`, `number="1" format="1,4">Pet`, `x="2" y="1" solution="A"`, `x="2" y="1" solution="and"`), with("CAT Pet", "CANDT Pet (1,4)")},
		"a word in two bits": {editedJpz(first, `<word id="1" x="1-3" y="1"><cells x="1-3" y="3"/></word>`, `word="2" number="3">Jog`, `word="1" number="3" is-link="true">See 1`), with("CAT Pet; 3A RUN Jog", "CATRUN Pet")},
	} {
		if file, err := Read([]byte(test.file)); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := spell(file); got != test.want || file.Title != "Tiny" || file.Clues != 4 {
			t.Errorf("%s: got %q in %+v, want %q", name, got, file, test.want)
		}
	}
}

func TestAJpzKeepsItsLook(t *testing.T) {
	file, err := Read([]byte(editedJpz(`type="block"`, `type="void"`, `solution="U"`, `solution="U" background-shape="circle" left-bar="true"`,
		`solution="O"`, `solution="O" background-color="#C0C0C0" solve-state="Q"`, `solution="N"`, `solution="N" background-color="#FFFFFF"`)))
	if err != nil {
		t.Fatal(err)
	}
	if p := file.Puzzle; fmt.Sprint(p.Shape, p.Circles, p.Shaded, p.BarsRight) != "...._....[7] [5] [6]" {
		t.Errorf("got %s", p)
	}
}

func TestJpzRefusals(t *testing.T) {
	for content, want := range map[string]error{
		catRunJpz[:500]: errCutShort, zipped("a.xml", catRunJpz)[:200]: errZip, zipped("a.txt", "Hello"): errUnknown,
		zipped("a.xml", catRunJpz+strings.Repeat(" ", 8<<20)): errLarge, zipped("a.jpz", zipped("a.xml", catRunJpz)): errUnknown,
		editedJpz("<grid", "<<grid"): errXML, editedJpz("crossword>", "acrostic>"): errKind, editedJpz("rectangular-puzzle", "other"): errNoGrid,
		editedJpz(`width="3"`, `width="2"`): errRagged, editedJpz(`width="3"`, `width="4000"`): errGridSize,
		editedJpz("solution=", "other="): errNoSolution, editedJpz(`solution="U"`, ""): errCell, editedJpz("clues>", "other>"): errNoClues,
		editedJpz(`x="1-3" y="3"`, `x="1-999999999" y="3"`): errLostClue, editedJpz("Across", "Inwards", `x="1-3"`, `x="3-1"`): errDirection,
		editedJpz("Pet", strings.Repeat("<i>", mostTags)):                 errManyTags,
		editedJpz("Pet", "", "Jog", "", "Auto", " ", "Weight", "<i></i>"): errNoClues,
		editedJpz("<clues>", `<clues fake="true">`):                       errLooseClues, editedJpz("<metadata>", "<metadata><fakeclues/>"): errLooseClues,
	} {
		if _, err := Read([]byte(content)); !errors.Is(err, want) {
			t.Errorf("%.80q: got %v, want %v", content, err, want)
		}
	}
}

func FuzzJpz(f *testing.F) {
	f.Add([]byte(catRunJpz))
	f.Add([]byte(zipped("a.xml", catRunJpz)))
	f.Fuzz(harmless)
}
