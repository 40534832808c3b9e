package hosting_test

import (
	"bytes"
	"database/sql"
	"mime/multipart"
	"os"
	"path/filepath"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
)

// stamped returns a backup of a stopped server in which every one of a thousand pages has a stamp.
func stamped(t *testing.T, p *harness.Server, stamp int) []byte {
	db, err := sql.Open("sqlite", filepath.Join(p.Data, "parlor.db"))
	harness.Must(t, err)
	_, err = db.Exec(`CREATE TABLE IF NOT EXISTS ballast (stamp, filling); DELETE FROM ballast;
		WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000) INSERT INTO ballast SELECT ?, randomblob(3500) FROM n`, stamp)
	harness.Must(t, err)
	harness.Must(t, db.Close())
	file := filepath.Join(t.TempDir(), "backup.db")
	if output, status := runProgram("backup", file, "--data", p.Data); status != 0 {
		t.Fatal(output)
	}
	content, err := os.ReadFile(file)
	harness.Must(t, err)
	return content
}

// stampOf fails the test unless a database is sound, and all of one stamp.
func stampOf(t *testing.T, path string) (stamp int) {
	t.Helper()
	db, err := sql.Open("sqlite", "file:"+path+"?mode=ro&_pragma=busy_timeout(5000)")
	harness.Must(t, err)
	defer func() { _ = db.Close() }()
	var finding string
	var rows, stamps int
	harness.Must(t, db.QueryRow(`SELECT (SELECT * FROM pragma_integrity_check), count(*), count(DISTINCT stamp), min(stamp) FROM ballast`).Scan(&finding, &rows, &stamps, &stamp))
	if finding != "ok" || rows != 1000 || stamps != 1 {
		t.Fatalf("%s is %s, with %d rows of %d stamps", path, finding, rows, stamps)
	}
	return stamp
}

func formWithFile(t *testing.T, name string, content []byte) (contentType string, body *bytes.Buffer) {
	body = &bytes.Buffer{}
	form := multipart.NewWriter(body)
	file, _ := form.CreateFormFile("file", name)
	_, _ = file.Write(content)
	harness.Must(t, form.Close())
	return form.FormDataContentType(), body
}

// beginRestore uploads a backup as the owner. The channel says whether that was answered as done.
func beginRestore(t *testing.T, p *harness.Server, backup []byte) <-chan bool {
	owner := asOwner(p)
	owner.Timeout = harness.Patience
	contentType, body := formWithFile(t, "backup.db", backup)
	answered := make(chan bool, 1)
	go func() {
		answer, err := owner.Post(p.Direct("/admin/restore"), contentType, body)
		answered <- err == nil && answer.Body.Close() == nil && answer.Request.URL.Query().Has("restored")
	}()
	return answered
}

func TestAKillDuringARestoreLeavesTheOldDatabaseOrTheNew(t *testing.T) {
	t.Parallel()
	p := harness.Start(t, "--admin-password", "sesame")
	ann := p.NewClient("Ann")
	code := ann.Create("tiles", nil)
	p.Kill()
	backups, database := [][]byte{stamped(t, p, 0), stamped(t, p, 1)}, filepath.Join(p.Data, "parlor.db")
	p.Start()
	began := time.Now()
	if !<-beginRestore(t, p, backups[0]) || stampOf(t, database) != 0 {
		t.Fatal("a restore that nobody disturbed did not work")
	}
	whole, outcomes := time.Since(began), map[bool]int{}

	for round := range *kills {
		old := stampOf(t, database)
		answered := beginRestore(t, p, backups[1-old])
		if part := float64(round) / float64(*kills-2); round%2 == 0 {
			time.Sleep(time.Duration(part * 1.2 * float64(whole)))
		} else {
			// Time alone would seldom hit the writing itself.
			for logged := int64(0); logged < int64(min(part, 1)*float64(len(backups[0]))) && len(answered) == 0; time.Sleep(100 * time.Microsecond) {
				if log, err := os.Stat(database + "-wal"); err == nil {
					logged = log.Size()
				}
			}
		}
		p.Kill()
		done := <-answered
		p.Start()
		ann.Table(code)
		replaced := stampOf(t, database) != old
		if outcomes[replaced]++; done && !replaced {
			t.Errorf("round %d: a restore that was answered is lost", round)
		}
		if kept, _ := filepath.Glob(filepath.Join(p.Data, "backups", "before-restore_*.db")); replaced && stampOf(t, kept[len(kept)-1]) != old {
			t.Errorf("round %d: the old database was not kept", round)
		}
		if litter, _ := filepath.Glob(filepath.Join(p.Data, ".partial*")); len(litter) > 0 {
			t.Errorf("round %d left %v", round, litter)
		}
	}
	t.Logf("%d kills left the old database and %d the new", outcomes[false], outcomes[true])
}
