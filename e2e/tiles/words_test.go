package tiles_test

import (
	"testing"

	"parlor/e2e/internal/harness"
)

func TestATappedWordIsExplained(t *testing.T) {
	t.Parallel()
	ann, bo := stageTiles(t, harness.Fields{"challenge": "double", "lookup": false},
		"- draw 0 EEGSEZN; - draw 1 DEILNOS; 0 play 8D GEESE; - draw 0 ACHRT; 1 play G8 .OLID; - draw 1 AERT")
	bo.Tap(harness.OnSquare("D8"))
	bo.See("#tiles-define", "A form of GOOSE")
	bo.Inspect("tiles-define")
	bo.Tap("#tiles-define [data-close]")

	ann.Tap(harness.OnSquare("G9"))
	ann.See("#tiles-define", "SOLID can still be challenged")
	ann.Tap("#tiles-define [data-close]")
	ann.Command("hint")
	ann.See("#tiles-preview [data-define]")
	ann.Review("hint-words")
	ann.Tap("#tiles-preview [data-define]")
	ann.See("#tiles-define .tiles-senses")

	ann.Client().Play(ann.Code(), "resign")
	ann.Visit("/t/" + ann.Code() + "/replay?step=99")
	ann.Tap(harness.OnSquare("G8"))
	ann.See("#tiles-define", "WordNet")
	if words := ann.Count(".tiles-entry"); words != 2 {
		t.Errorf("a square of two words explains %d", words)
	}
	ann.Inspect("tiles-define-replay")
}

func TestTheOwnerAddsAWordList(t *testing.T) {
	t.Parallel()
	harness.Browser(t)
	owner := harness.Start(t, "--admin-password", "sesame").NewDevice(harness.Phone)
	owner.SignInAsOwner("/admin/words")
	owner.ChooseFile("Club.txt", "AA\nC4T\n")
	owner.Tap("#import button")
	owner.See("#import .refusal", "Line 2")
	owner.ChooseFile("Thursday club 2024.txt", "Our words\n\nAA\nTCA a word of the club\n")
	owner.Tap("#import button")
	owner.See("#word-lists", "2 words")
	owner.Inspect("admin-word-lists")

	owner.Visit("/new/tiles?bot=easy")
	owner.Tap(".segments label", "Thursday club 2024")
	owner.Inspect("setup-word-list")
	owner.Fill("[name=name]", "Ann")
	owner.Tap(".submit button")
	owner.See("#tiles-hand")
	owner.Eval(`() => document.getElementById("tiles-lookup").showModal()`)
	owner.Fill("#tiles-word", "tca")
	owner.Tap("#tiles-lookup .primary")
	owner.See("#tiles-verdict", "a word of the club")
	owner.Inspect("tiles-own-list")
}
