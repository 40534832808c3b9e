package hosting_test

import (
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"parlor/e2e/internal/harness"
	"parlor/e2e/internal/reaper"
	"parlor/internal/testtool"
)

// onSmallDisk runs its test again in a mount namespace of its own, where it can have a disk of 8 MB.
func onSmallDisk(t *testing.T, test func(disk string)) {
	t.Parallel()
	if os.Getenv("PARLOR_E2E_NAMESPACE") == "" {
		unshare := testtool.Find(t, "unshare")
		if exec.Command(unshare, "-Urm", "true").Run() != nil {
			testtool.Need(t, "a user namespace", "This system does not allow one.")
		}
		again := reaper.Adopt(exec.Command(unshare, "-Urm", os.Args[0], "-test.run=^"+t.Name()+"$"))
		again.Env = append(os.Environ(), "PARLOR_E2E_NAMESPACE=1")
		testtool.Run(t, again)
		return
	}
	disk := t.TempDir()
	harness.Must(t, syscall.Mount("small", disk, "tmpfs", 0, "size=8m"))
	t.Cleanup(func() { harness.Must(t, syscall.Unmount(disk, syscall.MNT_DETACH)) })
	test(disk)
}

// fill leaves so many bytes of a disk free.
func fill(t *testing.T, disk string, left int64) {
	var now syscall.Statfs_t
	harness.Must(t, syscall.Statfs(disk, &now))
	harness.Must(t, os.WriteFile(disk+"/ballast", make([]byte, int64(now.Bavail)*now.Bsize-left), 0o600))
}

func TestAFullDisk(t *testing.T) {
	onSmallDisk(t, func(disk string) {
		p := harness.Launch(&harness.Server{T: t, Data: disk, MayFail: true})
		ann, bo := p.NewClient("Ann"), p.NewClient("Bo")
		code := ann.Create("tiles", nil)
		bo.Act(code, "join", nil)
		ann.PlayHint(code)
		before := bo.Table(code)

		fill(t, disk, 0)
		pass := harness.Fields{"move": "pass", "seq": before.Seq, "id": "once"}
		if err := bo.Try("POST", "/tables/"+code+"/moves", pass, nil); err == nil || !strings.HasPrefix(err.Error(), "503") || !strings.Contains(err.Error(), "disk is full") {
			t.Fatalf("on a full disk: %v", err)
		}
		expect(bo, "/healthz", http.StatusServiceUnavailable, "the disk is full", "Make room")
		refused(t, harness.Program("backup", disk+"/copy.db", "--data", disk), "full")
		if now := bo.Table(code); now.Seq != before.Seq || string(now.View) != string(before.View) {
			t.Errorf("the refused move changed the table to %+v", now)
		}

		harness.Must(t, os.Remove(disk+"/ballast"))
		expect(bo, "/healthz", http.StatusOK)
		bo.Act(code, "moves", pass)
		p.Restart()
		if now := ann.Table(code); now.Seq != before.Seq+1 {
			t.Errorf("the table went from %d to %d", before.Seq, now.Seq)
		}
		ann.PlayHint(code)
	})
}

func TestAStartOnAFullOrReadOnlyDiskNamesTheCause(t *testing.T) {
	onSmallDisk(t, func(disk string) {
		p := harness.Launch(&harness.Server{T: t, Data: disk})
		harness.Must(t, p.Process.Process.Signal(syscall.SIGTERM))
		harness.Must(t, p.Process.Wait())
		fill(t, disk, 0)
		for _, folder := range []string{disk, disk + "/new"} {
			refused(t, harness.Program("serve", "--data", folder), "the disk is full", "Make room")
		}
		harness.Must(t, syscall.Mount("", disk, "", syscall.MS_REMOUNT|syscall.MS_RDONLY, ""))
		for _, folder := range []string{disk, disk + "/newer"} {
			refused(t, harness.Program("serve", "--data", folder), "mounted read-only", "Mount it for writing")
		}
	})
}

func TestPastEveryLimitOfTheDiskUploadsStopAndPlayGoesOn(t *testing.T) {
	onSmallDisk(t, func(disk string) {
		p := harness.Launch(&harness.Server{T: t, Data: disk})
		ann, bo := p.NewClient("Ann"), p.NewClient("Bo")
		board, code := startLargestBoard(ann), ann.Create("tiles", nil)
		fill(t, disk, 2<<20)
		if report := upload(ann, strings.NewReader(foldedHands(1000))); report.status != http.StatusOK || !strings.Contains(report.body, "nearly full") {
			t.Errorf("an import into the reserve gave %v", report)
		}
		wantRefusal(ann, markUntilRefused(ann, board, 40, 1, largestBoard), "disk-low")
		bo.Act(code, "join", nil)
		ann.PlayHint(code)
		bo.PlayHint(code)
	})
}

func TestPastEveryLimitOfSmallThingsTheDiskDoesNotFill(t *testing.T) {
	onSmallDisk(t, func(disk string) {
		p := harness.Launch(&harness.Server{T: t, Data: disk, Args: []string{"--no-rate-limit"}})
		ann, bo, greedy := p.NewClient("Ann"), p.NewClient("Bo"), p.NewClient("Greedy")
		code, own := ann.Create("tiles", nil), greedy.Create("tiles", nil)
		bo.Act(code, "join", nil)
		fill(t, disk, 1<<20)
		var err error
		for err == nil {
			err = greedy.Try("POST", "/tables/"+own+"/chat", harness.Fields{"text": strings.Repeat("𝄞", 500)}, nil)
		}
		wantRefusal(greedy, err, "disk-low")
		ann.PlayHint(code)
		bo.PlayHint(code)
	})
}
