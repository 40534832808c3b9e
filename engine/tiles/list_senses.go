package tiles

import (
	"regexp"
	"strings"
	"sync"
)

// clubMarks are how clubs' lists write a definition: "a rough lava [n AAS]" ends with the part
// of speech and other forms, "<aah=v>" is a form of AAH, and "{abaca=n}" names another word.
var clubMarks = sync.OnceValue(func() (marks struct{ ending, form, link *regexp.Regexp }) {
	marks.ending = regexp.MustCompile(`[; ]*\[(n|v|adj|adv)(?: ([^\]]*))?\]$`)
	marks.form = regexp.MustCompile(`^<(\pL+)=\w+>$`)
	marks.link = regexp.MustCompile(`[<{](\pL+)=\w+[>}]`)
	return marks
})

var clubParts = map[string]string{"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb"}

// senses returns what the list says of a word. With follow, a form gets the senses of its base.
func (l *ownList) senses(word string, follow bool) (senses []Sense, err error) {
	definition, err := l.source.Definition(l.sum, strings.ToLower(word))
	if err != nil || definition == "" {
		return nil, err
	}
	marks := clubMarks()
	// A slash parts senses only after a bracket.
	for text := range strings.SplitSeq(strings.NewReplacer("] / ", "]\n", "]; ", "]\n").Replace(definition), "\n") {
		sense, forms := Sense{Source: FromList}, ""
		if ending := marks.ending.FindStringSubmatch(text); ending != nil {
			text, sense.Part, forms = strings.TrimSuffix(text, ending[0]), clubParts[ending[1]], ending[2]
		}
		if form := marks.form.FindStringSubmatch(text); form != nil && follow {
			inherited, err := l.sensesOfBase(strings.ToUpper(form[1]), sense.Part)
			if err != nil {
				return nil, err
			}
			if senses = append(senses, inherited...); len(inherited) > 0 {
				continue
			}
		}
		if sense.Text = marks.link.ReplaceAllString(text, "$1"); sense.Text == "" {
			continue
		}
		if forms != "" {
			sense.Text += " (" + forms + ")"
		}
		senses = append(senses, sense)
	}
	return senses, nil
}

func (l *ownList) sensesOfBase(base, part string) (senses []Sense, err error) {
	all, err := l.senses(base, false)
	for _, sense := range all {
		if sense.Base = base; part == "" || sense.Part == part {
			senses = append(senses, sense)
		}
	}
	return senses, err
}
