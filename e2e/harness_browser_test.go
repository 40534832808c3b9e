package e2e

import (
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"

	"parlor/internal/testtool"
)

// One Chromium serves every test; each device gets a context of its own.
var chromium struct {
	once     sync.Once
	launcher *launcher.Launcher
	browser  *rod.Browser
	err      error
}

var need = testtool.Need

func findChromium() (string, bool) {
	if path := os.Getenv("PARLOR_CHROMIUM"); path != "" {
		path, err := exec.LookPath(path)
		return path, err == nil
	}
	// The shell is the same engine without the browser's own windows, which cost as much as the pages.
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, true
		}
	}
	return "", false
}

func browser(t testing.TB) *rod.Browser {
	t.Helper()
	path, found := findChromium()
	if !found {
		need(t, "Chromium", "Install it, or name it in PARLOR_CHROMIUM.")
	}
	chromium.once.Do(func() {
		chromium.launcher = launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).
			Set("disable-gpu").Set("disable-quic").Set("no-first-run").Set("no-proxy-server").
			Set("disable-background-networking").Set("disable-component-update").Set("disable-sync").
			Set("host-resolver-rules", "MAP "+hostName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")
		var control string
		if control, chromium.err = chromium.launcher.Launch(); chromium.err == nil {
			chromium.browser = rod.New().ControlURL(control).NoDefaultDevice()
			chromium.err = chromium.browser.Connect()
		}
	})
	if chromium.err != nil {
		t.Fatal("cannot start Chromium: ", chromium.err)
	}
	return chromium.browser
}

func closeBrowser() {
	if chromium.browser != nil && chromium.browser.Close() == nil {
		chromium.launcher.Cleanup()
	}
}
