package pages_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
	"parlor/e2e/internal/reaper"
)

// It runs itself again, and that run is killed. A time-out or a panic can only end a test binary more gently.
func TestAKilledTestLeavesNoBrowserOrServer(t *testing.T) {
	t.Parallel()
	if folder := os.Getenv("PARLOR_E2E_DOOMED"); folder != "" {
		harness.Start(t).NewDevice(harness.Phone).Visit("/")
		fmt.Print(strings.Join(processesUsing(folder), "\n"))
		harness.Must(t, syscall.Kill(os.Getpid(), syscall.SIGKILL))
	}
	harness.Browser(t)
	// A test's own folder has too long a name for the browser's sockets.
	folder, err := os.MkdirTemp("", "doomed")
	harness.Must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	doomed := reaper.Adopt(exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$"))
	doomed.Env = append(os.Environ(), "PARLOR_E2E_DOOMED="+folder, "TMPDIR="+folder, "GOTMPDIR="+folder)
	before, _ := doomed.CombinedOutput()
	if !bytes.Contains(before, []byte(" serve ")) || !regexp.MustCompile(`--headless|--automation`).Match(before) {
		t.Fatalf("no server and browser were seen to run:\n%s", before)
	}
	for deadline := time.Now().Add(harness.Patience); len(processesUsing(folder)) > 0; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("these still run: %q", processesUsing(folder))
		}
	}
}

// processesUsing lists the command lines of the processes that name a folder there or in their environment.
func processesUsing(folder string) (commands []string) {
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range processes {
		command, _ := os.ReadFile(process + "/cmdline")
		environment, _ := os.ReadFile(process + "/environ")
		if bytes.Contains(command, []byte(folder)) || bytes.Contains(environment, []byte(folder)) {
			commands = append(commands, strings.ReplaceAll(string(command), "\x00", " "))
		}
	}
	return commands
}
