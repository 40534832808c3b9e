package listfile

import (
	"strings"
	"testing"

	"parlor/internal/words/glossary"
)

func read(t *testing.T, file string) List {
	t.Helper()
	list, err := Read(strings.NewReader(file))
	if err != nil {
		t.Fatalf("%q: %v", file, err)
	}
	return list
}

func TestAListReadsTheSameHoweverItIsSaved(t *testing.T) {
	const clean = "AA\trough lava\nCAT\nZEN\tcalm, \"deep\" thought\n"
	want := read(t, clean)
	definition, err := glossary.Find(want.Definitions[0].Packed, "zen")
	if want.Sorted != "aa\ncat\nzen\n" || want.Language != "en" || want.Words != 3 || want.Defined != 2 || definition != `calm, "deep" thought` {
		t.Fatalf("got %+v, %q, %v", want, definition, err)
	}
	spaced := strings.ReplaceAll(clean, "\t", "   ")
	for _, file := range []string{
		spaced, strings.ToLower(clean), strings.ToLower(spaced), strings.TrimSpace(clean), "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(spaced, "\n", "\n\n"), strings.ReplaceAll(clean, "\t", " — "), strings.ReplaceAll(clean, "\t", ": "),
		"Club Words (2024). Three words.\n\n" + clean, "Club words\n" + spaced, "CLUB WORD LIST\n" + clean, "CLUB WORD LIST\n\n" + spaced,
		"2024 edition\nUpdated: 3 May\n" + clean, "CW24\n\n" + clean, "Список клуба\n" + clean, "word\tdefinition\n" + clean, "Word\n" + clean,
		"sep=;\nWORD;DEFINITION;NOTE\n" + clean, "СЛОВО\n" + clean, "Values\t\nword\tdefinition\n" + clean,
		"# ours\n// really\n" + clean + "; the end\n", "ZEN calm, \"deep\" thought\nCAT#\nAA+\trough lava\ncat\n",
		"Word,Definition\n\"AA\",\"rough lava\"\n,\nCAT,\nZEN,\"calm, \"\"deep\"\" thought\"\n",
		"Definition,Word\nrough lava,AA\n,CAT\n\"calm, \"\"deep\"\" thought\",ZEN\n",
		"```text\n" + clean + "```\n", strings.NewReplacer("AA", "AA†", "CAT", "+CAT%").Replace(clean),
		"1. AA rough lava\n2) CAT\n10 ZEN calm, \"deep\" thought\n", "# ranked\n936.1 AA\trough lava\n93 CAT\n9\tZEN\tcalm, \"deep\" thought\n",
		"id,word,definition\n\"1\",\"AA\",\"rough lava\"\n2,CAT,\n3,ZEN,\"calm, \"\"deep\"\" thought\"\n4,,\n",
		"Wordlist\n" + clean, "AA,\"rough\r\n\r\nlava\"\nCAT\nZEN,\"calm,\n\"\"deep\"\" thought\"\n",
		"Definition,Word\n\"rough\nlava\",AA\n,CAT\n\"calm, \"\"deep\"\" thought\",ZEN\n",
		clean + "A\nANTIDISESTABLISHMENT\n",
	} {
		if got := read(t, file); got.Sum != want.Sum {
			t.Errorf("%q gave %q, %d defined, after %d titles", file, got.Sorted, got.Defined, got.Titles)
		}
	}
}

func TestFurtherColumnsJoinTheDefinition(t *testing.T) {
	for line, want := range map[string]string{
		"AA\trough lava\tnoun":           "rough lava; noun",
		"AA\t\trough lava\t12.5":         "rough lava",
		`AA,"lava, ""rough""",noun,`:     `lava, "rough"; noun`,
		`"AA";"rough; lava";"noun"`:      "rough; lava; noun",
		"AA, rough, cindery lava":        "rough, cindery lava",
		"AA\ta 5\" rock, of 1,000\tnoun": `a 5" rock, of 1,000; noun`,
		"AA 120":                         "",
	} {
		got := ""
		if list := read(t, line+"\n"); list.Defined > 0 {
			got, _ = glossary.Find(list.Definitions[0].Packed, "aa")
		}
		if got != want {
			t.Errorf("%q is defined as %q, want %q", line, got, want)
		}
	}
}

func TestARussianList(t *testing.T) {
	got := read(t, "Слова нашего клуба\nЁЖ колючий зверь\nСАИ\u0306Т\nДО\u0301М\n")
	if got.Language != "ru" || got.Sorted != "дом\nсайт\nёж\n" || got.Titles != 1 || got.Defined != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestABadLineIsNamed(t *testing.T) {
	for file, want := range map[string]string{
		"AA\n\n# note\nC4T\nZEN\n":                                "Line 4: “C4T”",
		"C4T\nZEN\n":                                              "Line 1: “C4T”",
		"C4T\ta pet\nZEN\tcalm\n":                                 "Line 1: “C4T”",
		"C4T a pet\nZEN calm\n":                                   "Line 1: “C4T”",
		"aa,\"rough lava\ncat,a pet\n":                            "Line 1: a quotation mark",
		"Definition,Word\n\"rough lava,aa\n":                      "Line 2: a quotation mark",
		"rough lava\tAA\na small pet\tCAT\n":                      "Line 1: the definitions stand before",
		"\"lava, rough\",AA\n,CAT\ndeep calm,ZEN\n":               "Line 1: the definitions stand before",
		"AA\tlava\nICE CREAM\ta sweet\nZEN\tcalm\n":               "Line 2: “ICE CREAM”",
		"AA AB AD AE\nBA BE BI BO BY\n":                           "Line 1 is too long",
		"aa, ab, ad, ae\n":                                        "Line 1 is too long",
		"1 aa\n2 c4t\n3 zen\n":                                    "Line 2: “c4t”",
		"aa\n2 cat\nzen\n":                                        "Line 2: “2”",
		"дом\n" + strings.Repeat("кот\n", 999) + "\xea\xee\xf2\n": "Line 1001 has letters in an old encoding",
		"aa,\"rough\nlava\"\nc4t\n":                               "Line 3: “c4t”",
		"aa caf\xe9\ncat\nzen \xea\xee\xf2\n":                     "Line 3 has letters in an old encoding",
		"aa\nice-cream\n":                                         "Line 2: “ice-cream”",
		"aa\nдом\nzen\n":                                          "Line 2: “дом” is in another alphabet",
		"дом\nкoт\n":                                              "Line 2: “кoт”",
		"aa\n" + strings.Repeat("ab ", 30_000):                    "Line 2 is too long",
		"word,definition\n":                                       "no word",
		"# nothing\n\n":                                           "no word",
		"":                                                        "no word",
		strings.Repeat("aa\n", MostWords+1) + "C4T":               "at most",
	} {
		if _, err := Read(strings.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: %v, want %s", file, err, want)
		}
	}
}
