package driver

import (
	"encoding/json"
	"errors"
	"sync"
)

type firefox struct {
	*bidi
	process *firefoxProcess
	// window is the browsing context of the browser's own interface.
	window string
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
	var tree struct{ Contexts []struct{ Context string } }
	if err := errors.Join(
		f.do("session.new", object{"capabilities": object{"alwaysMatch": object{"acceptInsecureCerts": true}}}),
		f.do("session.subscribe", object{"events": []string{"log.entryAdded"}}),
		f.do("script.addPreloadScript", object{"functionDeclaration": raiseFaults}),
		f.ask("browsingContext.getTree", object{"moz:scope": "chrome", "maxDepth": 0}, &tree),
	); err != nil {
		return err
	}
	f.window = tree.Contexts[0].Context
	return nil
}

// raiseFaults makes script errors of the faults that Firefox does not log.
const raiseFaults = `() => {
	addEventListener("securitypolicyviolation", (e) => reportError("Content Security Policy: " + e.violatedDirective + " " + e.blockedURI));
	new PerformanceObserver((list) => {
		for (const { name, responseStatus } of list.getEntries()) if (responseStatus === 404 && name.includes("/static/")) reportError("404 " + name);
	}).observe({ type: "resource" });
}`

func (f *firefox) notice(_ string, params json.RawMessage) {
	var entry struct {
		Type, Level string
		Source      struct{ Context string }
	}
	if json.Unmarshal(params, &entry) != nil || entry.Type != "javascript" || entry.Level != "error" {
		return
	}
	if report, open := f.reporters.Load(entry.Source.Context); open {
		report.(func(string))(string(params))
	}
}

func (f *firefox) Close() { f.process.end() }

func (f *firefox) NewProfile() (Profile, error) {
	var made struct{ UserContext string }
	err := f.ask("browser.createUserContext", object{}, &made)
	return firefoxProfile{f, made.UserContext}, err
}

type firefoxProfile struct {
	browser     *firefox
	userContext string
}

func (p firefoxProfile) Close() error {
	return p.browser.do("browser.removeUserContext", object{"userContext": p.userContext})
}

func (p firefoxProfile) NewTab(report func(string)) (Tab, error) {
	var made struct{ Context string }
	// Only a tab in a window of its own is always visible.
	if err := p.browser.ask("browsingContext.create", object{"type": "window", "userContext": p.userContext}, &made); err != nil {
		return nil, err
	}
	p.browser.reporters.Store(made.Context, report)
	return &firefoxTab{firefox: p.browser, context: made.Context}, nil
}
