package e2e

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"

	"parlor/internal/cli"
)

// hostName is mapped to loopback in the browser. Unlike localhost, it is no secure context.
const hostName = "parlor.test"

// TestMain lets the test binary stand in for the program, which saves building it.
func TestMain(m *testing.M) {
	if os.Getenv("PARLOR_E2E_CHILD") != "" {
		os.Exit(cli.Main(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	takeTurnsInFirefox()
	status := m.Run()
	closeBrowser()
	os.Exit(status)
}

// program prepares a run of parlor that no setting of this machine can reach.
func program(args ...string) *exec.Cmd {
	command := exec.Command(cmp.Or(os.Getenv("PARLOR_BINARY"), os.Args[0]), args...)
	command.Env = []string{"PARLOR_E2E_CHILD=1", "PARLOR_LISTEN=127.0.0.1:0", "PARLOR_MDNS=false"}
	return command
}

// parlor is a running server process.
type parlor struct {
	t    testing.TB
	data string
	args []string
	port string
	// prepare, if set, changes how the program is run.
	prepare func(*exec.Cmd)
	// mayFail lets the server log errors.
	mayFail bool
	process *exec.Cmd
	log     syncBuffer
}

type syncBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// startParlor serves on a free loopback port until the test ends, and fails
// the test if the server logs an error.
func startParlor(t testing.TB, args ...string) *parlor {
	t.Helper()
	return launch(&parlor{t: t, data: t.TempDir(), args: args})
}

func launch(p *parlor) *parlor {
	t := p.t
	t.Helper()
	p.port = cmp.Or(p.port, "0")
	p.start()
	t.Cleanup(func() {
		p.kill()
		if log := p.log.String(); strings.Contains(log, "level=ERROR") && !p.mayFail || strings.Contains(log, "panic") || strings.Contains(log, "DATA RACE") {
			t.Errorf("the server logged:\n%s", log)
		}
	})
	return p
}

var listening = regexp.MustCompile(`127\.0\.0\.1:(\d+)`)

// start runs the server, on the same port and data as before, and returns when it is ready.
func (p *parlor) start() {
	p.t.Helper()
	p.process = program(append([]string{"serve", "--listen", "127.0.0.1:" + p.port, "--data", p.data}, p.args...)...)
	if p.prepare != nil {
		p.prepare(p.process)
	}
	p.process.Stderr = &p.log
	banner, err := p.process.StdoutPipe()
	if err == nil {
		err = p.process.Start()
	}
	if err != nil {
		p.t.Fatal(err)
	}
	for lines := bufio.NewScanner(banner); lines.Scan(); {
		if found := listening.FindStringSubmatch(lines.Text()); found != nil {
			if p.port != found[1] {
				p.port = found[1]
			}
			go func() { _, _ = io.Copy(io.Discard, banner) }()
			return
		}
	}
	_ = p.process.Wait()
	p.t.Fatalf("the server did not start:\n%s", p.log.String())
}

// kill pulls the plug.
func (p *parlor) kill() {
	_ = p.process.Process.Kill()
	_ = p.process.Wait()
}

func (p *parlor) restart() {
	p.t.Helper()
	p.kill()
	p.start()
}

// url is for browsers.
func (p *parlor) url(path string) string {
	return fmt.Sprintf("http://%s:%s%s", hostName, p.port, path)
}

// direct is for the test's own requests.
func (p *parlor) direct(path string) string {
	return fmt.Sprintf("http://127.0.0.1:%s%s", p.port, path)
}
