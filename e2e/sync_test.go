package e2e

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A kill leaves the kernel's cache alive, so it cannot show that a move would
// survive a power cut. The order of the system calls can.
func TestAMoveIsSyncedBeforeItIsAnswered(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("strace"); err != nil {
		need(t, "strace", "Install it.")
	}
	p := startParlor(t)
	ann, bo := p.newClient("Ann"), p.newClient("Bo")
	code := ann.create("tiles", nil)
	bo.act(code, "join", nil)

	trace := filepath.Join(t.TempDir(), "trace")
	tracer := exec.Command("strace", "-f", "-y", "-s", "8192", "-e", "trace=write,pwrite64,fsync,fdatasync", "-o", trace, "-p", strconv.Itoa(p.process.Process.Pid))
	said, err := tracer.StderrPipe()
	if err == nil {
		err = tracer.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	if first, _ := bufio.NewReader(said).ReadString('\n'); !strings.Contains(first, "attached") {
		_ = tracer.Wait()
		need(t, "leave to trace a process", first)
	}
	var seqs [4]struct{ Seq int64 }
	for i := range seqs {
		mover := []*client{ann, bo}[i%2]
		mover.must("POST", "/tables/"+code+"/moves", fields{"move": "pass", "seq": mover.table(code).Seq, "id": fmt.Sprint("traced-", i)}, &seqs[i])
	}
	ann.table(code) // The last answer's call has returned by now.
	p.kill()
	_ = tracer.Wait()

	calls, err := os.ReadFile(trace)
	if err != nil {
		t.Fatal(err)
	}
	synced := regexp.MustCompile(`f(data)?sync\(\d+<[^>]*-wal>\) += 0|<\.\.\. f(data)?sync resumed>\) += 0`)
	for i, answer := range seqs {
		written := strings.Index(string(calls), fmt.Sprint("traced-", i))
		answered := strings.Index(string(calls), fmt.Sprintf(`{\"seq\":%d}`, answer.Seq))
		if written < 0 || answered < written || !synced.Match(calls[written:answered]) {
			t.Errorf("move %d was written at %d and answered at %d, with no sync of the log between", i, written, answered)
		}
	}
}
