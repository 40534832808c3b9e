package harness

import (
	"bufio"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
)

// BadProxy stands between a browser and the server, and mistreats what passes.
type BadProxy struct {
	// URL is the proxy's own, for browsers.
	URL string
	mu  sync.Mutex
	// mistreat gives the events that arrive in place of one.
	mistreat func(event string) []string
	// LoseAnswers counts the coming moves that reach the server but whose answers do not return.
	LoseAnswers atomic.Int32
	// LosePosts does the same for whatever a live page posts.
	LosePosts atomic.Int32
	Streams   atomic.Int32
	// Delay, if set before the first request, sees each answer before it passes.
	Delay func(*http.Response)
}

// NewBadProxy starts a proxy that passes everything until it is told otherwise.
func (p *Server) NewBadProxy() *BadProxy {
	target, err := url.Parse(p.Direct(""))
	if err != nil {
		p.T.Fatal(err)
	}
	proxy := &BadProxy{}
	proxy.behave()
	listener := httptest.NewServer(&httputil.ReverseProxy{
		Transport: HTTP.Transport,
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			r.Out.Host = r.In.Host
		},
		ModifyResponse: proxy.modify,
		ErrorHandler:   func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	p.T.Cleanup(func() {
		listener.CloseClientConnections()
		listener.Close()
	})
	proxy.URL = strings.Replace(listener.URL, "127.0.0.1", HostName, 1)
	return proxy
}

// Treat sets what arrives in place of each event.
func (b *BadProxy) Treat(mistreat func(event string) []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.mistreat = mistreat
}

func (b *BadProxy) behave() { b.Treat(func(event string) []string { return []string{event} }) }

func (b *BadProxy) modify(response *http.Response) error {
	if b.Delay != nil {
		b.Delay(response)
	}
	if strings.HasSuffix(response.Request.URL.Path, "/moves") && b.LoseAnswers.Load() > 0 {
		b.LoseAnswers.Add(-1)
		return errors.New("the answer is lost")
	}
	if r := response.Request; r.Method == http.MethodPost && r.Header.Get("Parlor-Live") != "" && b.LosePosts.Load() > 0 {
		b.LosePosts.Add(-1)
		return errors.New("the answer is lost")
	}
	if response.Header.Get("Content-Type") != "text/event-stream" {
		return nil
	}
	source := response.Body
	arriving, sending := io.Pipe()
	response.Body = arriving
	b.Streams.Add(1)
	go func() {
		defer b.Streams.Add(-1)
		defer source.Close()
		defer func() { _ = sending.Close() }()
		lines := bufio.NewScanner(source)
		lines.Buffer(nil, 1<<20)
		for lines.Scan() {
			if lines.Text() == "" {
				continue
			}
			b.mu.Lock()
			events := b.mistreat(lines.Text() + "\n\n")
			b.mu.Unlock()
			if _, err := io.WriteString(sending, strings.Join(events, "")); err != nil {
				return
			}
		}
	}()
	return nil
}
