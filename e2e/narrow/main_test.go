// This package shows every screen on the narrowest phone, in the language with the longest words.
package narrow_test

import (
	"testing"

	"parlor/e2e/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
