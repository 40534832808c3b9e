package harness

import (
	"cmp"
	"flag"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"parlor/e2e/internal/driver"
	"parlor/internal/testtool"
)

// browserName is read while tests run, so that go test does not take one browser's results for another's.
func browserName() string { return cmp.Or(os.Getenv("PARLOR_BROWSER"), "chromium") }

var browsers = map[string]struct {
	start    func(path, host string) (driver.Browser, error)
	programs []string
}{
	// The shell is the same engine without the browser's own windows, which cost as much as the pages.
	"chromium": {driver.StartChromium, []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"}},
	"firefox":  {driver.StartFirefox, []string{"firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"}},
	"webkit":   {driver.StartWebKit, []string{"WebKitWebDriver"}},
}

// One browser serves every test; each device gets a profile of its own.
var running struct {
	once    sync.Once
	browser driver.Browser
	err     error
}

func findBrowser(t testing.TB) string {
	t.Helper()
	known, found := browsers[browserName()]
	if !found {
		t.Fatalf("PARLOR_BROWSER is %q, and must be chromium, firefox or webkit", browserName())
	}
	variable := "PARLOR_" + strings.ToUpper(browserName())
	if named := os.Getenv(variable); named != "" {
		known.programs = []string{named}
	}
	for _, name := range known.programs {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	testtool.Need(t, browserName(), "Install it, or name it in "+variable+".")
	return ""
}

// Browser returns the package's browser, and starts it if need be. It skips a test that cannot have one.
func Browser(t testing.TB) driver.Browser {
	t.Helper()
	path := findBrowser(t)
	running.once.Do(func() { running.browser, running.err = browsers[browserName()].start(path, HostName) })
	if running.err != nil {
		t.Fatalf("cannot start %s: %v", browserName(), running.err)
	}
	return running.browser
}

// takeTurnsInFirefox runs one test at a time there, since its windows share the focus and the touch screen.
func takeTurnsInFirefox() {
	if browserName() == "firefox" {
		_ = flag.Set("test.parallel", "1") // The flag exists in every test binary.
	}
}

func closeBrowser() {
	if running.browser != nil {
		running.browser.Close()
	}
}
