// Package harness gives the end-to-end tests a server process, API clients and
// devices with a browser, and plays each game's screen as a person would.
package harness

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"

	"parlor/e2e/internal/reaper"
	"parlor/internal/cli"
)

// HostName is mapped to loopback in the browser. Unlike localhost, it is no secure context.
const HostName = "parlor.test"

// Main is every package's TestMain. It lets the test binary stand in for the program, which saves building it.
func Main(m *testing.M) {
	if seed := os.Getenv("PARLOR_E2E_CHILD"); seed != "" {
		os.Exit(cli.MainWithChance(context.Background(), newChance(seed), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	if flag.Parse(); testing.Short() {
		fmt.Println("skipped by -short: these tests start servers and browsers")
		_ = flag.Set("test.run", "^$") // So that go test says "no tests to run", even without -v.
	}
	takeTurnsInFirefox()
	status := m.Run()
	closeBrowser()
	os.Exit(status)
}

// Program prepares a run of parlor that no setting of this machine can reach.
func Program(args ...string) *exec.Cmd {
	command := reaper.Adopt(exec.Command(cmp.Or(os.Getenv("PARLOR_BINARY"), os.Args[0]), args...))
	command.Env = []string{"PARLOR_E2E_CHILD=1", "PARLOR_LISTEN=127.0.0.1:0", "PARLOR_MDNS=false"}
	return command
}

// Server is a running server process.
type Server struct {
	T    testing.TB
	Data string
	Args []string
	Port string
	// Prepare, if set, changes how the program is run.
	Prepare func(*exec.Cmd)
	// MayFail lets the server log errors.
	MayFail bool
	Process *exec.Cmd
	// Banner is what it prints for the terminal.
	Log, Banner SyncBuffer

	starts int
}

// SyncBuffer collects a process's output while a test reads it.
type SyncBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *SyncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *SyncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// Start serves on a free loopback port until the test ends, and fails
// the test if the server logs an error.
func Start(t testing.TB, args ...string) *Server {
	t.Helper()
	return Launch(&Server{T: t, Data: t.TempDir(), Args: args})
}

// Launch is Start for a server that the test has set up itself.
func Launch(p *Server) *Server {
	t := p.T
	t.Helper()
	p.Port = cmp.Or(p.Port, "0")
	p.Start()
	t.Cleanup(func() {
		p.Kill()
		if log := p.Log.String(); strings.Contains(log, "level=ERROR") && !p.MayFail || strings.Contains(log, "panic") || strings.Contains(log, "DATA RACE") {
			t.Errorf("the server logged:\n%s", log)
		}
	})
	return p
}

var listening = regexp.MustCompile(`127\.0\.0\.1:(\d+)`)

// Start runs the server, on the same port and data as before, and returns when it is ready.
func (p *Server) Start() {
	p.T.Helper()
	p.Process = Program(append([]string{"serve", "--listen", "127.0.0.1:" + p.Port, "--data", p.Data}, p.Args...)...)
	p.starts++ // A server that comes back must not deal the same cards again.
	p.Process.Env = append(p.Process.Env, fmt.Sprint("PARLOR_E2E_CHILD=", *Seed, p.T.Name(), p.starts))
	if p.Prepare != nil {
		p.Prepare(p.Process)
	}
	p.Process.Stderr = &p.Log
	printed, err := p.Process.StdoutPipe()
	banner := io.TeeReader(printed, &p.Banner)
	if err == nil {
		err = p.Process.Start()
	}
	if err != nil {
		p.T.Fatal(err)
	}
	for lines := bufio.NewScanner(banner); lines.Scan(); {
		if found := listening.FindStringSubmatch(lines.Text()); found != nil {
			if p.Port != found[1] {
				p.Port = found[1]
			}
			go func() { _, _ = io.Copy(io.Discard, banner) }()
			return
		}
	}
	_ = p.Process.Wait()
	p.T.Fatalf("the server did not start:\n%s", p.Log.String())
}

// Kill ends the server at once, with no chance to clean up.
func (p *Server) Kill() {
	_ = p.Process.Process.Kill()
	_ = p.Process.Wait()
}

// Restart kills the server and starts it again.
func (p *Server) Restart() {
	p.T.Helper()
	p.Kill()
	p.Start()
}

// URL is for browsers.
func (p *Server) URL(path string) string {
	return fmt.Sprintf("http://%s:%s%s", HostName, p.Port, path)
}

// Direct is for the test's own requests.
func (p *Server) Direct(path string) string {
	return fmt.Sprintf("http://127.0.0.1:%s%s", p.Port, path)
}

// Must fails the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
