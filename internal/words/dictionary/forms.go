package dictionary

import (
	"slices"
	"strings"
)

// form says that a word may be a base, of one part of speech, with an ending. An irregular form has no ending.
type form struct{ base, part, ending string }

var endings = []form{
	{part: "noun", ending: "s"}, {part: "verb", ending: "s"}, {part: "verb", ending: "ed"}, {part: "verb", ending: "ing"},
	{part: "adjective", ending: "er"}, {part: "adjective", ending: "est"},
}

// regularForms lists the bases that English spelling would turn into the word. One that is
// known by itself is more likely no form at all: FOREST, OFFER, OMEN, HIS.
func regularForms(word string, known bool) (forms []form) {
	for _, f := range endings {
		stem, ends := strings.CutSuffix(word, f.ending)
		if !ends || len(stem) < 2 || known && f.part == "adjective" {
			continue
		}
		shorter := stem[:len(stem)-1]
		for _, f.base = range []string{stem, stem + "e", shorter, shorter + "y", strings.TrimSuffix(shorter, "i") + "y"} {
			tiny := len(f.base) < 2 || len(f.base) == 2 && known && f.ending != "ing"
			if !tiny && slices.Contains(spellings(f.base, f.ending), word) && !slices.Contains(forms, f) {
				forms = append(forms, f)
			}
		}
	}
	if stem, ends := strings.CutSuffix(word, "men"); ends && !known {
		forms = append(forms, form{base: stem + "man", part: "noun"})
	}
	return forms
}

func isVowel(letter byte) bool { return strings.IndexByte("aeiou", letter) >= 0 }

// spellings adds an ending to a base of two letters or more, in each way that is in use.
func spellings(base, ending string) []string {
	stem, last := base[:len(base)-1], base[len(base)-1]
	consonantY := last == 'y' && !isVowel(stem[len(stem)-1])
	switch {
	case ending == "s":
		return plurals(base, consonantY)
	case consonantY && ending != "ing":
		return []string{stem + "i" + ending}
	case last == 'e' && ending == "ing" && (len(base) == 2 || strings.ContainsAny(stem[len(stem)-1:], "eoy")):
		return []string{base + ending}
	case last == 'e':
		return []string{stem + ending}
	}
	return doublings(base, ending)
}

func plurals(base string, consonantY bool) []string {
	switch last := base[len(base)-1:]; {
	case consonantY:
		return []string{base[:len(base)-1] + "ies"}
	case strings.ContainsAny(last, "sxz") || strings.HasSuffix(base, "sh"):
		return []string{base + "es"}
	case last == "o" || last == "i" || strings.HasSuffix(base, "ch"):
		return []string{base + "s", base + "es"}
	}
	return []string{base + "s"}
}

// doublings has HAT give HATTED and never HATED. In a longer word that depends on its stress.
func doublings(base, ending string) []string {
	start, vowel, last := base[:len(base)-2], base[len(base)-2], base[len(base)-1:]
	start = strings.ReplaceAll(start, "qu", "q")
	switch {
	case !isVowel(vowel) || strings.ContainsAny(last, "aeiouwxy") || start != "" && isVowel(start[len(start)-1]):
		return []string{base + ending}
	case !strings.ContainsAny(start, "aeiouy"):
		return []string{base + last + ending}
	}
	return []string{base + ending, base + last + ending}
}
