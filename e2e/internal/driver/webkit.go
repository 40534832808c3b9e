package driver

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"parlor/e2e/internal/reaper"
)

// webKit starts a browser for each profile, since WebKit's driver holds one session with one jar of cookies.
type webKit struct{ path, host string }

// StartWebKit prepares to run the WebKitWebDriver at path, with a host name mapped to loopback.
func StartWebKit(path, host string) (Browser, error) {
	_, err := exec.LookPath("Xvfb")
	return webKit{path, host}, err
}

func (webKit) Close() {}

type webKitProfile struct {
	// display is the profile's own, so that its window keeps the focus.
	display, driver process
	proxy           *webKitProxy
	session         webDriver

	mu sync.Mutex
	// front is the window that commands go to, and spare one that no tab has taken.
	front, spare string
}

func (w webKit) NewProfile() (Profile, error) {
	folder, err := os.MkdirTemp("", "parlor-webkit")
	if err != nil {
		return nil, err
	}
	p := &webKitProfile{
		// The screen is so small that its pointer rests on the window, which has the focus for that reason.
		// Its socket has no file, which a kill would leave behind.
		display: process{exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nolisten", "unix", "-screen", "0", "8x8x24"), folder},
		driver:  process{exec.Command(w.path), folder},
		proxy:   newWebKitProxy(w.host),
	}
	if err := p.start(folder); err != nil {
		return nil, errors.Join(err, p.Close())
	}
	return p, nil
}

func (p *webKitProfile) start(folder string) error {
	display, err := startDisplay(p.display.command)
	if err != nil {
		return err
	}
	if err := narrowToolbar(folder); err != nil {
		return err
	}
	p.driver.command.Env = []string{
		"DISPLAY=" + display, "HOME=" + folder, "PATH=" + os.Getenv("PATH"), "LANG=en_US.UTF-8",
		"NO_AT_BRIDGE=1", "DBUS_SESSION_BUS_ADDRESS=disabled:", "GSETTINGS_BACKEND=memory",
		// With no graphics card, OpenGL would be imitated at great cost.
		"WEBKIT_SKIA_ENABLE_CPU_RENDERING=1",
	}
	server, err := startWebDriver(p.driver.command)
	if err != nil {
		return err
	}
	proxy := p.proxy.server.Listener.Addr().String()
	var made struct{ SessionID string }
	if err := server.ask(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": object{
		"pageLoadStrategy": "none",
		"proxy":            object{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy},
	}}}, &made); err != nil {
		return err
	}
	p.session = server + webDriver("/session/"+made.SessionID)
	return p.session.ask(http.MethodGet, "/window", nil, &p.spare)
}

// startDisplay runs Xvfb, and returns the name of the display that it found free.
func startDisplay(command *exec.Cmd) (string, error) {
	printed, err := command.StdoutPipe()
	if err != nil {
		return "", err
	}
	if err := reaper.Adopt(command).Start(); err != nil {
		return "", err
	}
	var number int
	if _, err := fmt.Fscanln(printed, &number); err != nil {
		return "", fmt.Errorf("no display was named by Xvfb: %w", err)
	}
	return fmt.Sprint(":", number), nil
}

// narrowToolbar lets the browser's window be as narrow as a phone.
func narrowToolbar(home string) error {
	settings := filepath.Join(home, ".config", "gtk-3.0")
	return errors.Join(os.MkdirAll(settings, 0o700),
		os.WriteFile(filepath.Join(settings, "gtk.css"), []byte("button, entry, toolbar, toolbar * { min-width: 0; margin: 0; padding: 0; border: none }"), 0o600))
}

// startWebDriver runs the driver on a free port, and waits until it answers.
func startWebDriver(command *exec.Cmd) (webDriver, error) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	command.Args = append(command.Args, "--host=127.0.0.1", fmt.Sprint("--port=", free.Addr().(*net.TCPAddr).Port))
	if err := errors.Join(free.Close(), reaper.Adopt(command).Start()); err != nil {
		return "", err
	}
	server := webDriver("http://" + free.Addr().String())
	for deadline := time.Now().Add(Patience); ; time.Sleep(20 * time.Millisecond) {
		if err := server.ask(http.MethodGet, "/status", nil, new(any)); err == nil || time.Now().After(deadline) {
			return server, err
		}
	}
}

func (p *webKitProfile) Close() (err error) {
	if p.session != "" {
		err = p.session.ask(http.MethodDelete, "", nil, new(any))
	}
	// A browser that is left ends with its display.
	p.display.end()
	p.driver.end()
	p.proxy.close()
	return err
}

func (p *webKitProfile) NewTab(report func(string)) (Tab, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.keepSpare(); err != nil {
		return nil, err
	}
	p.proxy.report.Store(report)
	tab := &webKitTab{webKitProfile: p, window: p.spare}
	tab.hands = &hands{perform: tab.act, script: tab.Eval}
	p.spare = ""
	return tab, nil
}

func (p *webKitProfile) keepSpare() error {
	if p.spare != "" {
		return nil
	}
	var made struct{ Handle string }
	err := p.session.ask(http.MethodPost, "/window/new", object{"type": "window"}, &made)
	p.spare = made.Handle
	return err
}

// turnTo sends the commands that follow to a window, and gives it the focus.
func (p *webKitProfile) turnTo(window string) error {
	if p.front == window {
		return nil
	}
	p.front = window
	return p.session.do("/window", object{"handle": window})
}
