package cli

import (
	"io/fs"
	"strings"
	"testing"

	"parlor/static"
	"parlor/views"
)

// The test in static holds a sheet to a television's level only if its name says that it is for one.
func TestEveryGameDrawsItselfForATelevision(t *testing.T) {
	for _, game := range newShelf() {
		screen, ok := game.Screen.(views.TVScreen)
		if !ok {
			t.Errorf("%s has no view for a television", game.ID)
			continue
		}
		for _, sheet := range screen.TVAssets() {
			if _, err := fs.Stat(static.Files, sheet); err != nil || !strings.Contains(sheet, "/tv") {
				t.Errorf("%s gives a television %s, which is missing or is not named tv*.css (%v)", game.ID, sheet, err)
			}
		}
	}
}
