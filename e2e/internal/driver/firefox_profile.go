package driver

import "sync"

type firefoxProfile struct {
	browser     *firefox
	userContext string
	windows     []string
}

func (f *firefox) NewProfile() (Profile, error) {
	var made struct{ UserContext string }
	err := f.ask("browser.createUserContext", object{}, &made)
	return &firefoxProfile{browser: f, userContext: made.UserContext}, err
}

func (p *firefoxProfile) Close() error {
	defer p.browser.windows.giveBack(p.windows)
	return p.browser.do("browser.removeUserContext", object{"userContext": p.userContext})
}

func (p *firefoxProfile) NewTab(report func(string)) (Tab, error) {
	window, err := p.browser.windows.take(p.browser.bidi)
	if err != nil {
		return nil, err
	}
	p.windows = append(p.windows, window)
	context, err := p.browser.create(object{"type": "tab", "referenceContext": window, "userContext": p.userContext})
	p.browser.reporters.Store(context, report)
	p.browser.front.Store(nil)
	tab := &firefoxTab{firefox: p.browser, context: context, userContext: p.userContext}
	tab.hands = &hands{perform: tab.act, script: tab.Eval}
	return tab, err
}

// windowPool keeps windows for the next test: only a tab in a window of its own
// stays visible, and opening one is slow. A window goes by its first, blank tab.
type windowPool struct {
	mu   sync.Mutex
	idle []string
}

func (w *windowPool) take(connection *bidi) (string, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.idle) == 0 {
		return connection.create(object{"type": "window"})
	}
	window := w.idle[0]
	w.idle = w.idle[1:]
	return window, nil
}

func (w *windowPool) giveBack(windows []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.idle = append(w.idle, windows...)
}
