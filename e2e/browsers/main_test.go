// This package plays one short game of each kind on a phone, in the browser that PARLOR_BROWSER names.
// What is not about the page is done by the API, so that CI has time for Firefox and WebKit.
package browsers_test

import (
	"os"
	"testing"

	"parlor/e2e/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

func start(t *testing.T) *harness.Server {
	t.Helper()
	if os.Getenv("PARLOR_BROWSER") == "" {
		t.Skip("set PARLOR_BROWSER: each game's own package plays it more fully in Chromium")
	}
	return harness.Start(t, "--no-rate-limit")
}
