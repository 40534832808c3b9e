package cli

import (
	"regexp"
	"strings"
	"testing"
)

const reviewedGame = "#player1 ann Ann\n#player2 bo Bo\n>ann: ?JKQXZZ 8H ZQ +40 40\n>bo: - +0 0\n>ann: AEINRST - +0 40\n"

func TestReviewPrintsEachTurnWhoseRackIsKnown(t *testing.T) {
	status, stdout, stderr := runOffline(t, reviewedGame, "review", "--json", "missing.gcg", "-")
	want := regexp.MustCompile(`^\{"file":"-","turn":1,"seat":0,"played":"play 8H ZQ","best":"[^"]+","loss":[\d.]+\}
\{"file":"-","turn":3,"seat":0,"played":"pass","best":"[^"]+","loss":[\d.]+\}
$`)
	if status != 1 || !want.MatchString(stdout) || !strings.Contains(stderr, "missing.gcg: cannot read the file") {
		t.Errorf("status %d, and:\n%s%s", status, stdout, stderr)
	}
	status, stdout, _ = runOffline(t, reviewedGame, "review", "-")
	if status != 0 || !strings.Contains(stdout, "Ann: 40 points. Turns judged: 2.") || !strings.Contains(stdout, "8H ZQ +40 (keeps JKXZ?), not in the list") {
		t.Errorf("status %d, and:\n%s", status, stdout)
	}
}

func TestReviewRefusesWhatItCannotJudge(t *testing.T) {
	for file, cause := range map[string]string{
		reviewedGame + ">bo: - +1 1\n":     "line 6",
		reviewedGame + ">bo: 9H ŻŁ +9 9\n": "English and Russian tiles only",
	} {
		if status, stdout, stderr := runOffline(t, file, "review", "--json", "-"); status != 1 || stdout != "" || !strings.Contains(stderr, cause) {
			t.Errorf("status %d, want %q, and:\n%s%s", status, cause, stdout, stderr)
		}
	}
}
