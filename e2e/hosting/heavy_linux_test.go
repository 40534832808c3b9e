package hosting_test

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sys/unix"

	"parlor/e2e/internal/harness"
)

// startCapped serves as on a small machine: with two processors, under the memory cap.
func startCapped(t *testing.T, args ...string) *harness.Server {
	p := harness.Launch(&harness.Server{T: t, Data: t.TempDir(), Args: args, Prepare: func(command *exec.Cmd) {
		command.Env = append(command.Env, "GOMAXPROCS=2", "PARLOR_ADMIN_PASSWORD=sesame")
	}})
	capMemory(p)
	return p
}

func capMemory(p *harness.Server) {
	harness.Must(p.T, unix.Prlimit(p.Process.Process.Pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: memoryCap, Max: memoryCap}, nil))
}

// restartCapped brings the default limits back too.
func restartCapped(p *harness.Server) {
	p.Args = nil
	p.Restart()
	capMemory(p)
}

// everyGet reads the routes from the metrics, so that a new one is tried without being listed here.
func everyGet(p *harness.Server) (patterns []string) {
	metrics := expect(&harness.Client{Server: p, Token: "sesame"}, "/metrics", http.StatusOK)
	for _, found := range regexp.MustCompile(`route="GET ([^"]+)",status="200"`).FindAllStringSubmatch(metrics.body, -1) {
		patterns = append(patterns, found[1])
	}
	if len(patterns) < 50 {
		p.T.Fatalf("found only the routes %v", patterns)
	}
	return patterns
}

func TestPastEveryLimitEveryPageOfTheLargestTablesOpens(t *testing.T) {
	t.Parallel()
	p := startCapped(t, "--no-rate-limit")
	ann := p.NewClient("Ann")
	// This comes near both of a game's limits at once.
	board, night := startLargestBoard(ann), importHands(ann, 10_000)
	wantRefusal(ann, markUntilRefused(ann, board, 31, 1000, 19), "game-too-long")
	var room struct{ Code string }
	ann.Must("POST", "/rooms", harness.Fields{"title": "Night"}, &room)

	restartCapped(p)
	var visitors sync.WaitGroup
	for step := range 4 {
		visitors.Go(func() {
			if page := fetch(&harness.Client{Server: p}, fmt.Sprintf("/t/%s/replay?step=%d", board, step+1)); page.status != http.StatusOK {
				t.Errorf("one of four visitors to the replay got %v", page)
			}
		})
	}
	visitors.Wait()

	owner, tried := asOwner(p), map[string]bool{}
	for _, pattern := range everyGet(p) {
		for _, code := range []string{board, night} {
			path := strings.NewReplacer("{code}", code, "{room}", room.Code, "{game}", "puzzle", "{kind}", "nonogram", "{$}", "").Replace(pattern)
			// Pages and the API share what makes these files, which takes seconds.
			if tried[path] || strings.HasPrefix(path, "/api/") && (strings.HasSuffix(path, "/record") || strings.HasSuffix(path, "/export")) {
				continue
			}
			tried[path] = true
			var cookies []string
			for _, cookie := range owner.Jar.Cookies(&url.URL{Scheme: "http", Host: "127.0.0.1", Path: path}) {
				cookies = append(cookies, cookie.String())
			}
			got := ask(t.Context(), ann, http.MethodGet, path, nil, "Cookie", strings.Join(append(cookies, "parlor_http="+ann.Token), "; "))
			if got.err != nil || got.status >= 500 || got.status == http.StatusTooManyRequests || path == "/admin" && got.status != http.StatusOK {
				t.Fatalf("%s: %v\n%.2000s", path, got, p.Log.String())
			}
		}
	}
	t.Logf("after %d pages the server holds %.0f MB", len(tried), megabytes(p, "VmRSS"))
}

func TestPastEveryLimitOfAGamesBytesItStillLoadsAndUndoes(t *testing.T) {
	t.Parallel()
	p := startCapped(t)
	ann := p.NewClient("Ann")
	code := startLargestBoard(ann)
	wantRefusal(ann, markUntilRefused(ann, code, 100, 14, largestBoard), "game-too-large")
	restartCapped(p)
	ann.Play(code, strings.Repeat("undo\n", int(ann.Table(code).Seq-1)))
	if view := string(ann.Table(code).View); strings.Contains(view, `"mark"`) || strings.Contains(view, "canUndo") {
		t.Errorf("undoing every move left %.200s", view)
	}
}

func TestPastEveryLimitAGameFromBeforeTheLimitsOpensWhole(t *testing.T) {
	t.Parallel()
	p := startCapped(t)
	ann := p.NewClient("Ann")
	code := startLargestBoard(ann)
	p.Kill()
	const flips = 701
	store(p, func(exec func(string, ...any)) {
		passes := []string{strings.TrimSpace(marking(0, largestBoard)), strings.TrimSpace(marking(1, largestBoard))}
		for i := range flips + 2 {
			text := passes[i%2]
			if i >= flips {
				text = "undo"
			}
			exec(`INSERT INTO lines (table_id, seq, seat, text, at, receipt) VALUES (1, ?, 0, ?, 0, '')`, i+2, text)
		}
	})
	p.Start()
	capMemory(p)
	if table := expect(ann, "/api/v1/tables/"+code, http.StatusOK); strings.Count(table.body, `"mark":2`) != largestBoard {
		t.Errorf("it opened as %v", table)
	}
	wantRefusal(ann, markUntilRefused(ann, code, 1, 1, 1), "game-too-large")
	ann.Play(code, "end")
}

func TestPastEveryLimitOfOneGuestsPuzzlesOthersGetTheirs(t *testing.T) {
	t.Parallel()
	p := startCapped(t)
	greedy, ann := p.NewClient("Greedy"), p.NewClient("Ann")
	var hard []string
	for seed := range uint64(12) {
		hard = append(hard, greedy.Create("puzzle", harness.Fields{"kind": "nonogram", "puzzle": nonogram(60, 35, seed)}))
	}
	awaitDeal(ann, ann.Create("puzzle", harness.Fields{"kind": "sudoku"}))
	duel := ann.Create("duel", nil)
	ann.Act(duel, "bots", harness.Fields{"level": "easy"})
	awaitDeal(ann, duel)
	if greedy.Table(hard[len(hard)/2]).Seq > 0 {
		t.Error("Ann's games came after half of the hard ones")
	}
}

func TestPastEveryLimitOfDownloadsTheFirstArriveWhole(t *testing.T) {
	t.Parallel()
	p := startCapped(t)
	ann, bo := p.NewClient("Ann"), p.NewClient("Bo")
	path, friendly := "/t/"+importHands(ann, 2000)+"/record", ann.Create("tiles", nil)
	bo.Act(friendly, "join", nil)
	ctx, hangUp := context.WithCancel(t.Context())
	defer hangUp()
	const asked, awaited = 80, 2
	var begun sync.WaitGroup
	files := make(chan answer, asked)
	for range asked {
		begun.Go(func() { files <- ask(ctx, &harness.Client{Server: p}, http.MethodGet, path, nil) })
	}
	ann.PlayHint(friendly)
	expect(&harness.Client{Server: p}, "/t/"+friendly, http.StatusOK)
	own := expect(bo, path, http.StatusOK)
	if len(files) > asked/2 {
		t.Errorf("Bo's download came after %d of the others", len(files))
	}
	// On a very slow machine, some may be asked to come back later.
	whole := 0
	for received := 0; received < asked && whole < awaited; received++ {
		if file := <-files; file.body == own.body {
			whole++
		} else if file.status != http.StatusTooManyRequests {
			t.Fatalf("a download gave %v", file)
		}
	}
	if hands := strings.Count(own.body, "\nend\n"); whole < awaited || hands != 2000 {
		t.Errorf("%d downloads arrived, with %d hands", whole, hands)
	}
	hangUp()
	begun.Wait()
}

func TestPastEveryLimitOfStorageUploadsStopFirstAndTheOwnerCanGiveMore(t *testing.T) {
	t.Parallel()
	p := startCapped(t)
	greedy, bo := p.NewClient("Greedy"), p.NewClient("Bo")
	board := startLargestBoard(greedy)
	// Each of these games holds 4 MB, and takes no time to replay.
	game := strings.Replace(expect(greedy, "/t/"+board+"/record", http.StatusOK).body, "\nend\n", "\n"+strings.Repeat("1s 0 pause "+strings.Repeat("x", 1<<20)+"\n", 4)+"end\n", 1)
	if huge := upload(bo, strings.NewReader(strings.Replace(game, "\nend\n", "\n", 1)+strings.Repeat("1s 0 pause "+strings.Repeat("x", 1<<20)+"\n", 5))); !strings.Contains(huge.body, "at most 8 MB") {
		t.Errorf("one huge game gave %v", huge)
	}

	report := upload(greedy, strings.NewReader(strings.Repeat(game, 26)))
	if !strings.Contains(report.body, "25 games imported") || !strings.Contains(report.body, "You have used your 100 MB") {
		t.Fatalf("past the quota an import gave %v", report)
	}
	if again := upload(greedy, strings.NewReader(foldedHands(1))); again.status != http.StatusRequestEntityTooLarge {
		t.Errorf("another import gave %v", again)
	}
	wantRefusal(greedy, markUntilRefused(greedy, board, 1, 1, largestBoard), "quota-reached")
	harness.Must(t, markUntilRefused(greedy, board, 1, 1, 1))
	greedy.Create("tiles", nil)
	importHands(bo, 2)

	postAsOwner(p, asOwner(p), "/admin/policy", url.Values{"game_days": {"0"}, "guest_days": {"0"}, "quota_mb": {"250"}})
	importHands(greedy, 2)
}
