package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

const shortGame = "#player1 ann Ann <3\n#player2 bo Bo\n>ann: 8H ZT +22 22\n"

func runOffline(t *testing.T, stdin string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errOut strings.Builder
	status = Main(t.Context(), args, strings.NewReader(stdin), &out, &errOut)
	return status, out.String(), errOut.String()
}

func TestReplayReportsEveryFileWhateverBecameOfTheOthers(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"good.txt": shortGame, "miscounted.gcg": shortGame + ">bo: - +1 1\n", "empty.gcg": ""} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	status, stdout, stderr := runOffline(t, "", "replay", "--json", "missing.gcg", ".", "empty.gcg", "miscounted.gcg", "./good.txt")
	lines := strings.Split(strings.TrimSpace(stdout), "\n")
	if status != 1 || stderr != "" || len(lines) != 5 {
		t.Fatalf("status %d, and:\n%s%s", status, stdout, stderr)
	}
	for i, want := range []string{"[] cannot read the file: ", "[] cannot read the file: ", "[] The file is empty.", "[22 0] line 4: "} {
		var report replayReport
		if err := json.Unmarshal([]byte(lines[i]), &report); err != nil || !strings.HasPrefix(fmt.Sprint(report.Result, " ", report.Error), want) {
			t.Errorf("got %s, want %q", lines[i], want)
		}
	}
	if want := `{"file":"./good.txt","id":"","game":"tiles","players":["Ann <3","Bo"],"result":[22,0],"error":""}`; lines[4] != want {
		t.Errorf("got %s, want %s", lines[4], want)
	}
}

func TestReplayForPeople(t *testing.T) {
	for _, c := range []struct {
		stdin, flag, want string
		status            int
	}{
		{shortGame, "--words=false", "-: tiles: Ann <3 22, Bo 0\n", 0},
		{shortGame, "--words", "-: tiles: Ann <3 22, Bo 0\n  error: line 3: ZT, made by 8H ZT, is not in the word list.\n", 1},
		{"#player1 a \x1b[2J\n" + shortGame[20:] + shortGame, "--words=false", "-: tiles: [2J 0, Bo 0\n" +
			"  error: line 3: \"ann\" is not one of the players\n-: tiles: Ann <3 22, Bo 0\n1 of 2 replayed without fault.\n", 1},
	} {
		if status, stdout, _ := runOffline(t, c.stdin, "replay", c.flag, "-"); status != c.status || stdout != c.want {
			t.Errorf("got %d and %q, want %d and %q", status, stdout, c.status, c.want)
		}
	}
}

func TestAFileCannotSteerTheTerminal(t *testing.T) {
	const hand = `variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [100, 100]
players = ["\u001b[2J", "Bo"]
actions = ["d dh p1 AcAd", "d dh p2 KcKd", "p2 f"]
`
	if status, stdout, _ := runOffline(t, hand, "replay", "-"); status != 0 || strings.Contains(stdout, "\x1b") || !strings.Contains(stdout, "[2J") {
		t.Errorf("got %d and %q", status, stdout)
	}
}
