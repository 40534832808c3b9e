package e2e

import (
	"os"
	"strings"
	"testing"
)

func TestAHandHistoryIsImportedWithItsFaultsAndStatistics(t *testing.T) {
	t.Parallel()
	sample, err := os.ReadFile("../engine/poker/history/testdata/stars.txt")
	if err != nil {
		t.Fatal(err)
	}
	ann := startParlor(t).newDevice(phone)
	ann.visit("/import")
	ann.fill("[name=name]", "Ann")
	ann.chooseFile("hands.txt", "Dear diary,")
	ann.tap("main form .primary")
	ann.see(".refusal", "cannot be replayed")
	ann.inspect("import-refused")

	ann.chooseFile("hands.txt", strings.Replace(string(sample), "Ann collected 8", "Ann collected 9", 1))
	ann.follow("main form .primary")
	ann.see("h1", "5 games imported")
	ann.see(".import-faults", "line 24")
	ann.see(".import-players", "29.20 EUR")
	ann.inspect("import-report")
	ann.resize(laptop)
	ann.inspect("import-report")

	ann.fill("#import-number", "2")
	ann.follow(".import-jump button")
	ann.tap("[data-step=last]")
	ann.see("main", "104")
	ann.inspect("import-replay")
}
