package tiles

import (
	"fmt"
	"testing"
)

func TestAClubsDefinitionsReadAsPlainOnes(t *testing.T) {
	view := dealWithList(t, `AA a rough lava [n AAS]
AAH to exclaim [v -ED, -ING, -S] / a cry [n AAHS]
AAHED <aah=v> [v]
ABAKA {abaca=n} [n ABAKAS]
ABACI <abacus=n> [n]
LOOP <loop=n> [n]
OR either / or [conj]
CHAT [n CHATS]
`, nil, "ACTEINR", "SHATUUI").View(0).(View)
	for word, want := range map[string]string{
		"AA":    "[{ noun a rough lava (AAS) list}]",
		"AAH":   "[{ verb to exclaim (-ED, -ING, -S) list} { noun a cry (AAHS) list}]",
		"AAHED": "[{AAH verb to exclaim (-ED, -ING, -S) list}]",
		"ABAKA": "[{ noun abaca (ABAKAS) list}]",
		"ABACI": "[{ noun abacus list}]",
		"LOOP":  "[{LOOP noun loop list}]",
		"OR":    "[{  either / or [conj] list}]",
	} {
		defined, err := Define(view, word)
		same(t, "error", err, nil)
		same(t, word, fmt.Sprint(defined[0].Senses), want)
	}
	defined, _ := Define(view, "CHAT")
	same(t, "a word with nothing but its forms", defined[0].Senses[0].Source, FromWordNet)
}
