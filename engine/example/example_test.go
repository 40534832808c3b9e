package example

import (
	"testing"

	"parlor/engine"
	"parlor/engine/enginetest"
)

func TestSelfPlay(t *testing.T) {
	checker := enginetest.Checker{Game: New(), Options: []engine.Options{{}, {"clock": "10"}}}
	if err := checker.Check(); err != nil {
		t.Fatal(err)
	}
}
