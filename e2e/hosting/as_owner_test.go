package hosting_test

import (
	"net/http"
	"net/http/cookiejar"
	"net/url"

	"parlor/e2e/internal/harness"
)

// asOwner returns a browser that has signed in to the admin pages.
func asOwner(p *harness.Server) *http.Client {
	jar, _ := cookiejar.New(nil) // It never fails.
	owner := &http.Client{Jar: jar}
	postAsOwner(p, owner, "/admin/sign-in", url.Values{"password": {"sesame"}})
	return owner
}

func postAsOwner(p *harness.Server, owner *http.Client, path string, form url.Values) {
	response, err := owner.PostForm(p.Direct(path), form)
	harness.Must(p.T, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		p.T.Fatalf("%s: %s", path, response.Status)
	}
}
