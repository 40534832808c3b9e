package narrow_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"parlor/e2e/internal/harness"
)

func TestThePagesAroundTheGamesFit(t *testing.T) {
	t.Parallel()
	ntfy := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer ntfy.Close()
	data := t.TempDir()
	harness.Must(t, os.WriteFile(filepath.Join(data, "settings.json"), []byte(`{"ntfy-server":"`+ntfy.URL+`"}`), 0o600))
	p := harness.Launch(&harness.Server{T: t, Data: data, Args: []string{"--no-rate-limit", "--admin-password", "sesame"}})
	guests := p.Guests(3)
	var room, table struct{ Code string }
	guests[0].Must("POST", "/rooms", harness.Fields{"title": "Freitags"}, &room)
	inRoom := "/rooms/" + room.Code
	for _, guest := range guests[1:] {
		guest.Must("POST", inRoom+"/join", nil, nil)
	}
	r := newReader(p)
	deal := func() {
		r.Visit("/about")
		// Any page follows to the table, and must have arrived before the next visit.
		r.LeavePage(func() {
			guests[0].Must("POST", inRoom+"/tables", harness.Fields{"game": "tiles", "players": []int{1, 2}}, &table)
		})
		_ = guests[0].Try("POST", "/tables/"+table.Code+"/start", nil, nil) // A full table has started.
	}

	r.read("home-first", "/")
	r.read("room-invited", "/r/"+room.Code)
	r.SignIn(guests[0])
	r.read("room-empty", "/r/"+room.Code)
	deal()
	harness.Staged{Players: guests, Code: table.Code}.Play("resign")
	r.read("room-result", "/t/"+table.Code)
	deal()
	guests[1].Play(table.Code, "dispute ZZYZX")
	for name, path := range map[string]string{"room": "", "room-recap": "/recap", "room-album": "/album", "room-set-up": "/new/poker"} {
		r.read(name, "/r/"+room.Code+path)
	}
	r.read("home", "/")
	for _, path := range []string{"/me", "/me/notices", "/import", "/about", "/t/gone", "/admin"} {
		r.read(path, path)
	}
	r.Visit("/me/notices")
	r.Follow("#by-ntfy form button")
	r.lookEverywhere("notices-topic")
	r.SignInAsOwner("/admin")
	sections := r.links(".admin-nav a")
	if len(sections) < 8 {
		t.Errorf("the owner's pages are %v", sections)
	}
	for _, path := range sections {
		r.read(path+"-owner", path)
	}
}

func TestThePuzzlesPagesFit(t *testing.T) {
	t.Parallel()
	p := harness.Start(t, "--no-rate-limit")
	r := newReader(p)
	r.SignIn(p.NewClient("Ann"))
	r.read("puzzles", "/play/puzzle")
	pages := r.links(`a[href*="/play/puzzle/"]`)
	if len(pages) < 20 {
		t.Errorf("the puzzles' pages are %v", pages)
	}
	for _, path := range append(pages, "/play/puzzle/import") {
		r.read(path, path)
	}
}
