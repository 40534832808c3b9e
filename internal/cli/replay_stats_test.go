package cli

import (
	"strings"
	"testing"
)

const centsHand = `variant = 'NT'
blinds_or_straddles = [0.05, 0.1]
min_bet = 0.1
starting_stacks = [5, 5]
actions = ['d dh p1 7c2d', 'd dh p2 AcAd', 'p2 cbr 0.3', 'p1 f']
players = ['Ann', 'Bo']
currency = 'EUR'
`

func TestReplayTotalsEachPlayer(t *testing.T) {
	file := strings.Repeat(centsHand, 3) + strings.Replace(centsHand, "p1 f", "p2 f", 1)
	status, out, _ := runOffline(t, file, "replay", "--stats", "--json", "-")
	lines := strings.Split(strings.TrimSpace(out), "\n")
	if status != 1 || len(lines) != 3 || !strings.Contains(lines[0], `"error":"line 26: `) ||
		!strings.HasPrefix(lines[1], `{"game":"poker","player":"Bo","unit":"EUR","games":3,"total":0.3,"stats":[{"name":"vpip","kind":"share","value":3,"of":3}`) {
		t.Errorf("status %d:\n%s", status, out)
	}
	for file, want := range map[string]string{centsHand: "Bo 1 0.1 EUR 100.0% 100.0%", shortGame: "Bo 1 0"} {
		if _, out, _ := runOffline(t, file, "replay", "--stats", "-"); !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
			t.Errorf("no %q in\n%s", want, out)
		}
	}
}
