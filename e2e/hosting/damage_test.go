package hosting_test

import (
	"archive/zip"
	"database/sql"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/e2e/internal/harness"
)

func openDatabase(p *harness.Server) *sql.DB {
	db, err := sql.Open("sqlite", filepath.Join(p.Data, "parlor.db"))
	harness.Must(p.T, err)
	return db
}

// store changes a stopped server's database.
func store(p *harness.Server, change func(exec func(string, ...any))) {
	db := openDatabase(p)
	tx, err := db.Begin()
	harness.Must(p.T, err)
	change(func(statement string, args ...any) {
		_, err := tx.Exec(statement, args...)
		harness.Must(p.T, err)
	})
	harness.Must(p.T, tx.Commit())
	harness.Must(p.T, db.Close())
}

func TestHandsThatDoNotLoadAreNamedInTheZipAndBreakARecordVisibly(t *testing.T) {
	t.Parallel()
	p := harness.Launch(&harness.Server{T: t, Data: t.TempDir(), MayFail: true})
	ann := p.NewClient("Ann")
	middle, last := importHands(ann, 600), importHands(ann, 3)
	p.Kill()
	store(p, func(exec func(string, ...any)) {
		exec(`UPDATE lines SET text = 'nonsense' WHERE (table_id, seq) IN (SELECT table_id, after_seq + 1 FROM rounds WHERE (table_id, round) IN (VALUES (1, 499), (2, 2)))`)
	})
	p.Start()

	content := expect(ann, "/me/export", http.StatusOK).body
	archive, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
	harness.Must(t, err)
	for name, want := range map[string]int{"games/poker-" + middle + ".parlor": 599, "games/poker-" + last + ".parlor": 2} {
		if file, _ := fs.ReadFile(archive, name); strings.Count(string(file), "\nend\n") != want {
			t.Errorf("%s does not hold %d hands", name, want)
		}
	}
	if note, _ := fs.ReadFile(archive, "unreadable.txt"); !strings.Contains(string(note), middle+".parlor: game 500\n") || !strings.Contains(string(note), last+".parlor: game 3\n") {
		t.Errorf("the note says %q", note)
	}
	for _, code := range []string{middle, last} {
		if file := fetch(ann, "/t/"+code+"/record"); file.status == http.StatusOK && file.err == nil {
			t.Errorf("a part of a record passed for the whole: %v", file)
		}
	}
}

func TestADamagedIndexIsNamedByPagesWritesAndTheHealthCheck(t *testing.T) {
	t.Parallel()
	p := harness.Launch(&harness.Server{T: t, Data: t.TempDir(), MayFail: true})
	ann := p.NewClient("Ann")
	code := ann.Create("tiles", nil)
	p.Kill()
	db := openDatabase(p)
	var offset int64
	harness.Must(t, db.QueryRow(`SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'seats_by_player'`).Scan(&offset))
	harness.Must(t, db.Close())
	file, err := os.OpenFile(filepath.Join(p.Data, "parlor.db"), os.O_WRONLY, 0)
	harness.Must(t, err)
	_, err = file.WriteAt([]byte("scratched"), offset)
	harness.Must(t, err)
	harness.Must(t, file.Close())
	p.Start()

	if page := expect(ann, "/", http.StatusServiceUnavailable, "database is damaged"); strings.Contains(page.body, "Your games are saved") {
		t.Error("the page promises what nobody knows")
	}
	wantRefusal(ann, p.NewClient("Bo").Try("POST", "/tables/"+code+"/join", nil, nil), "database-damaged")
	expect(ann, "/healthz", http.StatusServiceUnavailable, "damaged", "parlor restore")
}

func TestAnImportThatAKillCutSaysSo(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	ann := p.NewClient("Ann")
	file, sending := io.Pipe()
	go upload(ann, file)
	_, err := io.WriteString(sending, foldedHands(2000))
	harness.Must(t, err)
	var mine struct{ Tables []struct{ Code string } }
	for ann.Must("GET", "/tables", nil, &mine); len(mine.Tables) == 0; ann.Must("GET", "/tables", nil, &mine) {
		time.Sleep(20 * time.Millisecond)
	}
	report := "/t/" + mine.Tables[0].Code + "/report"
	expect(ann, report, http.StatusOK, "still being read")
	p.Restart()
	harness.Must(t, sending.Close())
	expect(ann, report, http.StatusOK, "cut short")
}
