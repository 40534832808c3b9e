package driver

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

//go:embed webkit_page.js
var pageScript string

const scriptPath, faultPath = "/driver/page.js", "/driver/fault"

// webKitProxy stands between a profile and the network. It lets nothing but loopback
// through, and makes up for what WebKit's driver lacks: it sets the language, goes
// offline, and adds a script to each page that reports faults and sets media features.
type webKitProxy struct {
	host   string
	server *httptest.Server
	// report holds the newest tab's func(fault string).
	report atomic.Value

	mu           sync.Mutex
	surroundings map[string]string
	// gifts are cookies that the browser has not been given yet.
	gifts []http.Cookie
}

func newWebKitProxy(host string) *webKitProxy {
	p := &webKitProxy{host: host, surroundings: map[string]string{"language": "en-US"}}
	p.server = httptest.NewServer(p)
	return p
}

func (p *webKitProxy) close() {
	p.server.CloseClientConnections()
	p.server.Close()
}

// surround makes changes to the surroundings, and returns them all.
func (p *webKitProxy) surround(changes map[string]string) map[string]string {
	p.mu.Lock()
	defer p.mu.Unlock()
	maps.Copy(p.surroundings, changes)
	return maps.Clone(p.surroundings)
}

func (p *webKitProxy) give(cookie http.Cookie) {
	p.mu.Lock()
	defer p.mu.Unlock()
	cookie.Domain = "" // With one, it would stand beside the server's own cookie of that name.
	p.gifts = append(p.gifts, cookie)
}

// handOut sends a request round again with the cookies that were waiting, if any were.
func (p *webKitProxy) handOut(w http.ResponseWriter, r *http.Request) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.gifts) == 0 {
		return false
	}
	for _, cookie := range p.gifts {
		http.SetCookie(w, &cookie)
	}
	p.gifts = nil
	http.Redirect(w, r, r.URL.RequestURI(), http.StatusTemporaryRedirect)
	return true
}

func (p *webKitProxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	now := p.surround(nil)
	switch {
	case r.Method == http.MethodConnect || !slices.Contains([]string{p.host, "localhost", "127.0.0.1"}, r.URL.Hostname()):
		http.Error(w, "Only HTTP on loopback is allowed.", http.StatusForbidden)
	case r.URL.Path == faultPath:
		fault, _ := io.ReadAll(r.Body)
		p.fault(string(fault))
	case r.URL.Path == scriptPath:
		surroundings, _ := json.Marshal(now)
		w.Header().Set("Content-Type", "text/javascript")
		w.Header().Set("Cache-Control", "no-store")
		_, _ = fmt.Fprintf(w, "%s\nsurround(%s);", pageScript, surroundings)
	case now["network"] == "offline":
		panic(http.ErrAbortHandler)
	case !p.handOut(w, r):
		p.forward(w, r, now["language"])
	}
}

func (p *webKitProxy) fault(text string) { p.report.Load().(func(string))(text) }

func (p *webKitProxy) forward(w http.ResponseWriter, r *http.Request, language string) {
	// Only a page that is opened gets the script: one that a script fetches stays as the server made it.
	opened := r.Header.Get("Upgrade-Insecure-Requests") != ""
	(&httputil.ReverseProxy{
		Rewrite: func(request *httputil.ProxyRequest) {
			request.Out.URL.Host = net.JoinHostPort("127.0.0.1", r.URL.Port())
			request.Out.Header.Set("Accept-Language", language)
			if opened {
				request.Out.Header.Del("Accept-Encoding")
			}
		},
		ModifyResponse: func(response *http.Response) error {
			if response.StatusCode == http.StatusNotFound && strings.HasPrefix(r.URL.Path, "/static/") {
				p.fault("404 " + r.URL.Path)
			}
			if opened && strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
				return addScript(response)
			}
			return nil
		},
		// To the page, a server that is down is no answer at all.
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
		ErrorLog:     log.New(io.Discard, "", 0),
	}).ServeHTTP(w, r)
}

// addScript puts it at the end of the head, where it runs after the style sheets and before the modules.
func addScript(response *http.Response) error {
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	page = bytes.Replace(page, []byte("</head>"), []byte(`<script src="`+scriptPath+`"></script></head>`), 1)
	response.Body = io.NopCloser(bytes.NewReader(page))
	response.Header.Del("Content-Length")
	return err
}
