package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"parlor/engine"
)

func TestARefusalIsFilledInOnce(t *testing.T) {
	declared := engine.NewError(engine.Illegal, "gap", "{word} at {square}")
	filled := declared.With("word", "{square}", "square", 8)
	equal(t, "message", filled.Error(), "{square} at 8")
	equal(t, "translation", filled.In("{square}: {word}"), "8: {square}")
	equal(t, "JSON", string(must(json.Marshal(filled))), `{"code":"gap","message":"{square} at 8"}`)
	equal(t, "the declaration", declared.Error(), "{word} at {square}")
	equal(t, "matched when wrapped", errors.Is(fmt.Errorf("line 1: %w", filled), declared), true)
	equal(t, "another code", errors.Is(filled, engine.ErrOver), false)
	equal(t, "a long detail", declared.With("word", strings.Repeat("я", 999)).In("{word}"), strings.Repeat("я", 200)+"…")
}
