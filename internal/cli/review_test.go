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

func TestAMiscountIsNamedAndTheGameStillReviewed(t *testing.T) {
	_, want, _ := runOffline(t, reviewedGame, "review", "--json", "-")
	for _, slip := range []*strings.Replacer{strings.NewReplacer("40", "38"), strings.NewReplacer("+40 40", "+40 4", "#player2 bo Bo", "#board-layout standard15")} {
		status, stdout, stderr := runOffline(t, slip.Replace(reviewedGame), "review", "--json", "-")
		if status != 1 || stdout != want || !strings.Contains(stderr, "line 3") {
			t.Errorf("status %d, and:\n%s%s", status, stdout, stderr)
		}
	}
}

func TestReviewRefusesWhatItCannotJudge(t *testing.T) {
	for file, cause := range map[string]string{
		reviewedGame + ">bo: - +1 1\n>ann: 1A AT +4 44\n":        "line 6",
		reviewedGame + ">bo: - +1 1\n>ann: - +0\n":               "line 6",
		reviewedGame + strings.Repeat(">bo: - +1 1\n", 6):        "line 6",
		"#board-layout Super\n" + reviewedGame + ">bo: - +1 1\n": "the standard one only",
		reviewedGame + ">bo: 9H ŻŁ +9 9\n":                       "English and Russian tiles only",
	} {
		if status, stdout, stderr := runOffline(t, file, "review", "--json", "-"); status != 1 || stdout != "" || !strings.Contains(stderr, cause) {
			t.Errorf("status %d, want %q, and:\n%s%s", status, cause, stdout, stderr)
		}
	}
}
