package e2e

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

// badProxy stands between a browser and the server, and mistreats what passes.
type badProxy struct {
	// url is the proxy's own, for browsers.
	url string
	mu  sync.Mutex
	// mistreat gives the events that arrive in place of one.
	mistreat func(event string) []string
	// loseAnswers counts the coming moves that reach the server but whose answers do not return.
	loseAnswers atomic.Int32
	streams     atomic.Int32
	// delay, if set before the first request, sees each answer before it passes.
	delay func(*http.Response)
}

func (p *parlor) newBadProxy() *badProxy {
	target, err := url.Parse(p.direct(""))
	if err != nil {
		p.t.Fatal(err)
	}
	proxy := &badProxy{}
	proxy.behave()
	listener := httptest.NewServer(&httputil.ReverseProxy{
		Transport: direct.Transport,
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			r.Out.Host = r.In.Host
		},
		ModifyResponse: proxy.modify,
		ErrorHandler:   func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	p.t.Cleanup(func() {
		listener.CloseClientConnections()
		listener.Close()
	})
	proxy.url = strings.Replace(listener.URL, "127.0.0.1", hostName, 1)
	return proxy
}

func (b *badProxy) treat(mistreat func(event string) []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.mistreat = mistreat
}

func (b *badProxy) behave() { b.treat(func(event string) []string { return []string{event} }) }

func (b *badProxy) modify(response *http.Response) error {
	if b.delay != nil {
		b.delay(response)
	}
	if strings.HasSuffix(response.Request.URL.Path, "/moves") && b.loseAnswers.Load() > 0 {
		b.loseAnswers.Add(-1)
		return errors.New("the answer is lost")
	}
	if response.Header.Get("Content-Type") != "text/event-stream" {
		return nil
	}
	source := response.Body
	arriving, sending := io.Pipe()
	response.Body = arriving
	b.streams.Add(1)
	go func() {
		defer b.streams.Add(-1)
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
