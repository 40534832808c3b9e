package hosting_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
)

// runProgram returns what a short run printed, and its exit status.
func runProgram(args ...string) (output string, status int) {
	command := harness.Program(args...)
	printed, _ := command.CombinedOutput()
	return string(printed), command.ProcessState.ExitCode()
}

func TestAStartThatCannotWorkEndsWithTheRemedy(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, []byte("\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ args, want []string }{
		{[]string{"--listen", "127.0.0.1:" + p.Port}, []string{"port " + p.Port + " is already in use", "--listen"}},
		{[]string{"--data", filepath.Join(file, "data")}, []string{file, fmt.Sprint("user id ", os.Getuid()), "chown"}},
		{[]string{"--listen", "127.0.0.1:games"}, []string{"--listen", "such as"}},
		{[]string{"--base-url", "games.test"}, []string{"--base-url", "https://"}},
		{[]string{"--trusted-proxy", "10.0.0.0/8,proxy"}, []string{"“proxy”", "range"}},
		{[]string{"--domain", "games", "--acme-server", "https://127.0.0.1:1", "--listen-tls", "127.0.0.1:0"}, []string{"--domain", "games.example.org"}},
		{[]string{"--domain", "192.0.2.1", "--acme-server", "https://127.0.0.1:1", "--listen-tls", "127.0.0.1:0"}, []string{"--domain"}},
		{[]string{"--domain", "games.test/parlor", "--acme-server", "https://127.0.0.1:1", "--listen-tls", "127.0.0.1:0"}, []string{"--domain"}},
		{[]string{"--domain", "games.test", "--acme-server", "https://127.0.0.1:1", "--listen-tls", "127.0.0.1:" + p.Port}, []string{"already in use", "--listen-tls"}},
		{[]string{"--user", "parlor"}, []string{"--user", "1000:1000"}},
		{[]string{"--join-secret-file", file}, []string{"is empty"}},
	} {
		output, status := runProgram(append([]string{"--data", t.TempDir()}, c.args...)...)
		for _, want := range c.want {
			if status != 1 || !strings.Contains(output, want) {
				t.Errorf("%v: status %d, and no %q in %q", c.args, status, want, output)
			}
		}
	}
}

func TestHealthAndAnOrderlyEnd(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	p := harness.Start(t)
	if output, status := runProgram("health", "--listen", "127.0.0.1:"+p.Port); status != 0 || output != "ok\n" {
		t.Errorf("health: status %d, %q", status, output)
	}
	stream, err := harness.HTTP.Get(p.Direct("/api/v1/tables/" + p.NewClient("Ann").Create("tiles", nil) + "/events"))
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close()
	if err := p.Process.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := p.Process.Wait(); err != nil {
		t.Errorf("with a stream open, SIGTERM ended in %v", err)
	}
	if _, err := os.Stat(filepath.Join(p.Data, "parlor.db-wal")); err == nil {
		t.Error("the database is not complete by itself")
	}
	if output, status := runProgram("health", "--listen", "127.0.0.1:"+p.Port); status != 1 || !strings.Contains(output, "no server answers") {
		t.Errorf("health of a stopped server: status %d, %q", status, output)
	}
}

// BenchmarkStart times the process from its launch to its first answer, and to
// its first hint. PARLOR_BINARY names a built program; without it the figures
// are the larger test binary's.
func BenchmarkStart(b *testing.B) {
	p := harness.Start(b)
	ann := p.NewClient("Ann")
	var ready, hint time.Duration
	var idle float64
	for b.Loop() {
		code := ann.Create("tiles", nil)
		ann.Act(code, "start", nil)
		p.Kill()
		launched := time.Now()
		p.Start()
		ann.Must("GET", "/games", nil, nil)
		ready += time.Since(launched)
		idle += megabytes(p, "VmRSS")
		ann.Play(code, "hint")
		hint += time.Since(launched)
	}
	b.ReportMetric(ready.Seconds()*1000/float64(b.N), "ms-to-ready")
	b.ReportMetric(hint.Seconds()*1000/float64(b.N), "ms-to-hint")
	b.ReportMetric(idle/float64(b.N), "idle-MB")
}

// BenchmarkIdle gives the memory of a server that a browser has visited, once it has been idle for a while. What
// is not its own are pages of the program's file, which the system can drop.
func BenchmarkIdle(b *testing.B) {
	p := harness.Start(b)
	for b.Loop() {
		p.Kill()
		p.Start()
		d := p.NewDevice(harness.Phone)
		d.Visit("/")
		time.Sleep(7 * time.Second)
		b.ReportMetric(megabytes(p, "VmRSS"), "resident-MB")
		b.ReportMetric(megabytes(p, "RssAnon"), "own-MB")
		d.CloseTab()
	}
	b.ReportMetric(0, "ns/op")
}

// megabytes reads a line of the process's status. It is 0 on a system without /proc.
func megabytes(p *harness.Server, name string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Process.Pid))
	found := regexp.MustCompile(name + `:\s+(\d+)`).FindSubmatch(status)
	if found == nil {
		return 0
	}
	kilobytes, _ := strconv.ParseFloat(string(found[1]), 64)
	return kilobytes / 1024
}
