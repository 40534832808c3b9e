package leave

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"parlor/engine/tiles/internal/movegen"
)

var (
	//go:embed en.txt
	englishFile string
	//go:embed ru.txt
	russianFile string

	english, russian = embedded("en", englishFile), embedded("ru", russianFile)
)

// Of returns the learned values of "ru", or else the English ones.
func Of(language string) *Values {
	if language == "ru" {
		return russian()
	}
	return english()
}

func embedded(language, file string) func() *Values {
	return sync.OnceValue(func() *Values {
		values := New(movegen.AlphabetOf(language))
		if err := values.UnmarshalText([]byte(file)); err != nil {
			panic(err)
		}
		return values
	})
}

// names spells the features: "Q", "QU", or "2v2c1d0b" for a shape.
func (v *Values) names() (names [Features]string) {
	letters := slices.Concat([]rune{'?'}, v.alphabet.Set.Letters)
	for i, letter := range letters {
		names[i] = string(letter)
		for j, earlier := range letters[:i+1] {
			names[pair(uint8(i), uint8(j))] = string(earlier) + string(letter)
		}
	}
	for shape := range Features - shapesStart {
		names[shapesStart+shape] = fmt.Sprintf("%dv%dc%dd%db",
			shape%consonantStep, shape%dearStep/consonantStep, shape%blankStep/dearStep, shape/blankStep)
	}
	return names
}

// MarshalText writes a line for each feature that has a weight, in tenths of a point.
func (v *Values) MarshalText() ([]byte, error) {
	var text []byte
	for feature, name := range v.names() {
		if weight := v.Weights[feature]; weight != 0 {
			text = fmt.Appendf(text, "%s %d\n", name, weight)
		}
	}
	return text, nil
}

// UnmarshalText reads such lines, and skips those that start with "#".
func (v *Values) UnmarshalText(text []byte) error {
	names := v.names()
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		name, number, _ := strings.Cut(strings.TrimSpace(line), " ")
		feature := slices.Index(names[:], name)
		weight, err := strconv.Atoi(number)
		if feature < 0 || err != nil {
			return fmt.Errorf("leave values: %q is not a feature and its weight", line)
		}
		v.Weights[feature] = movegen.Equity(weight)
	}
	return nil
}
