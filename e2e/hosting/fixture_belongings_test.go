package hosting_test

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"parlor/e2e/internal/harness"
)

// keptAnswer is a text that an address must still give to a player.
type keptAnswer struct{ Token, Path, Holds string }

func (k keptAnswer) check(t *testing.T, p *harness.Server) {
	t.Helper()
	answer := askAs(t, p, k.Token, "GET", k.Path)
	if files, err := zip.NewReader(bytes.NewReader(answer), int64(len(answer))); err == nil {
		answer = nil
		for _, file := range files.File {
			content, _ := fs.ReadFile(files, file.Name)
			answer = append(answer, content...)
		}
	}
	if !strings.Contains(string(answer), k.Holds) {
		t.Errorf("%s lacks %s: %s", k.Path, k.Holds, answer)
	}
}

func askAs(t *testing.T, p *harness.Server, token, method, path string) []byte {
	t.Helper()
	request, err := http.NewRequest(method, p.Direct(path), nil)
	harness.Must(t, err)
	request.AddCookie(&http.Cookie{Name: harness.GuestCookie, Value: token})
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := harness.HTTP.Do(request)
	harness.Must(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	harness.Must(t, err)
	return answer
}

// addBelongings stores what is in no game's log: the owner's word list, a shared phone, a draft and a wish for notices.
func (all *kept) addBelongings(t *testing.T, p *harness.Server) {
	owner := asOwner(p)
	contentType, list := formWithFile(t, "Club.txt", []byte("AT\nZZYZX\ta spring in the desert\n"))
	added, err := owner.Post(p.Direct("/admin/words/lists"), contentType, list)
	harness.Must(t, err)
	if _ = added.Body.Close(); added.StatusCode != http.StatusOK {
		t.Fatalf("the word list: %s", added.Status)
	}
	ann := p.NewClient("Ann")
	code := ann.Create("tiles", harness.Fields{"list": "Club", "tempo": "no-limit"})
	ann.Act(code, "companions", harness.Fields{"companion": "Granny"})
	var table struct{ View struct{ Rack string } }
	ann.Must("GET", "/tables/"+code, nil, &table)
	draft := "H8=" + table.View.Rack[:1]
	ann.Must("PUT", "/tables/"+code+"/draft", harness.Fields{"draft": draft}, nil)

	// Nia has no game, so nothing is ever sent to her.
	ntfy, nia := httptest.NewServer(http.NotFoundHandler()), p.NewClient("Nia")
	defer ntfy.Close()
	postAsOwner(p, owner, "/admin/settings/ntfy-server", url.Values{"value": {ntfy.URL}})
	askAs(t, p, nia.Token, "POST", "/me/notices/on")

	all.Answers = []keptAnswer{
		{ann.Token, "/api/v1/tables/" + code + "/ask?q=define+ZZYZX", "a spring in the desert"},
		{ann.Token, "/api/v1/tables/" + code, "Granny"},
		{ann.Token, "/api/v1/tables/" + code, draft},
		{nia.Token, "/api/v1/me/export", ntfy.URL},
	}
	for _, answer := range all.Answers {
		answer.check(t, p)
	}
}
