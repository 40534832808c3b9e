package driver

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
)

type firefox struct {
	*bidi
	process *firefoxProcess
	// chrome is the browsing context of the browser's own interface.
	chrome string
	// front is the tab that has the focus. There is one pair of hands, so tests must take turns.
	front   atomic.Pointer[firefoxTab]
	windows windowPool
	// reporters holds each tab's func(fault string), by its browsing context.
	reporters sync.Map
}

// StartFirefox runs the program at path, with a host name mapped to loopback.
func StartFirefox(path, host string) (Browser, error) {
	process, err := launchFirefox(path, host)
	if err != nil {
		return nil, err
	}
	f := &firefox{process: process}
	if err := f.connect(); err != nil {
		process.end()
		return nil, err
	}
	return f, nil
}

func (f *firefox) connect() (err error) {
	if f.bidi, err = dialBidi(f.process.url, f.notice); err != nil {
		return err
	}
	var tree, first struct{ Contexts []struct{ Context string } }
	if err := errors.Join(
		f.do("session.new", object{"capabilities": object{"alwaysMatch": object{"acceptInsecureCerts": true}}}),
		f.do("session.subscribe", object{"events": []string{"log.entryAdded", "network.responseStarted"}}),
		f.do("script.addPreloadScript", object{"functionDeclaration": raiseBreaches}),
		f.ask("browsingContext.getTree", object{"moz:scope": "chrome", "maxDepth": 0}, &tree),
		f.ask("browsingContext.getTree", object{}, &first),
	); err != nil {
		return err
	}
	f.chrome = tree.Contexts[0].Context
	f.windows.giveBack([]string{first.Contexts[0].Context})
	return nil
}

// raiseBreaches makes script errors of breaches of the content policy, which the protocol does not tell of.
const raiseBreaches = `() => {
	addEventListener("securitypolicyviolation", (e) => reportError("Content Security Policy: " + e.violatedDirective + " " + e.blockedURI));
}`

func (f *firefox) notice(_ string, params json.RawMessage) {
	var event struct {
		Type, Level, Context string
		Source               struct{ Context string }
		Response             struct {
			URL    string
			Status int
		}
	}
	switch {
	case json.Unmarshal(params, &event) != nil:
	case event.Type == "javascript" && event.Level == "error":
		f.report(event.Source.Context, string(params))
	case event.Response.Status == http.StatusNotFound && strings.Contains(event.Response.URL, "/static/"):
		f.report(event.Context, "404 "+event.Response.URL)
	}
}

func (f *firefox) report(context, fault string) {
	if report, known := f.reporters.Load(context); known {
		report.(func(string))(fault)
	}
}

func (f *firefox) Close() { f.process.end() }
