package driver

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"sync"
	"sync/atomic"
)

type firefox struct {
	*bidi
	process process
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
	folder, err := os.MkdirTemp("", "parlor-firefox")
	if err != nil {
		return nil, err
	}
	f := &firefox{process: process{firefoxCommand(path, folder), folder}}
	if err := f.connect(host); err != nil {
		f.process.end()
		return nil, err
	}
	return f, nil
}

func (f *firefox) connect(host string) error {
	if err := writeFirefoxPreferences(f.process.folder, host); err != nil {
		return err
	}
	url, err := f.process.start("WebDriver BiDi listening on ")
	if err != nil {
		return err
	}
	if f.bidi, err = dialBidi(url+"/session", f.notice); err != nil {
		return err
	}
	var tree, first struct{ Contexts []struct{ Context string } }
	if err := errors.Join(
		f.do("session.new", object{"capabilities": object{"alwaysMatch": object{"acceptInsecureCerts": true}}}),
		f.do("session.subscribe", object{"events": []string{"log.entryAdded"}}),
		f.do("script.addPreloadScript", object{"functionDeclaration": raiseFaults}),
		f.ask("browsingContext.getTree", object{"moz:scope": "chrome", "maxDepth": 0}, &tree),
		f.ask("browsingContext.getTree", object{}, &first),
	); err != nil {
		return err
	}
	f.chrome = tree.Contexts[0].Context
	f.windows.giveBack([]string{first.Contexts[0].Context})
	return nil
}

// raiseFaults makes script errors of the faults that Firefox does not log.
const raiseFaults = `() => {
	addEventListener("securitypolicyviolation", (e) => reportError(new Error("Content Security Policy: " + e.violatedDirective + " " + e.blockedURI)));
	new PerformanceObserver((list) => {
		for (const { name, responseStatus } of list.getEntries()) {
			if (responseStatus === 404 && name.includes("/static/")) reportError(new Error("404 " + name));
		}
	}).observe({ type: "resource" });
}`

func (f *firefox) notice(_ string, params json.RawMessage) {
	var entry struct {
		Level, Text string
		Source      struct{ Context string }
	}
	if json.Unmarshal(params, &entry) != nil || entry.Level != "error" {
		return
	}
	// Firefox logs a lost event stream as a script's error.
	if strings.Contains(entry.Text, "establish a connection") || strings.Contains(entry.Text, "was interrupted while the page was loading") {
		return
	}
	if report, known := f.reporters.Load(entry.Source.Context); known {
		report.(func(string))(string(params))
	}
}

func (f *firefox) Close() { f.process.end() }
