package driver

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"
)

type chromium struct {
	process process
	browser *rod.Browser
}

// StartChromium runs the program at path, with a host name mapped to loopback.
func StartChromium(path, host string) (Browser, error) {
	folder, err := os.MkdirTemp("", "parlor-chromium")
	if err != nil {
		return nil, err
	}
	flags := launcher.New().UserDataDir(folder).NoSandbox(os.Geteuid() == 0).
		Set("disable-gpu").Set("disable-quic").Set("no-first-run").Set("no-proxy-server").
		Set("disable-background-networking").Set("disable-component-update").Set("disable-sync").
		Set("ignore-certificate-errors").
		Set("host-resolver-rules", "MAP "+host+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")
	c := chromium{process: process{exec.Command(path, flags.FormatArgs()...), folder}}
	url, err := c.process.start("DevTools listening on ")
	if err == nil {
		c.browser = rod.New().ControlURL(url).NoDefaultDevice()
		err = c.browser.Connect()
	}
	if err != nil {
		c.process.end()
		return nil, err
	}
	return c, nil
}

func (c chromium) Close() {
	// The program may be a script that a kill would end alone, while Chromium still wrote to the folder.
	if c.browser.Timeout(Patience).Close() == nil {
		_ = c.process.command.Wait()
	}
	c.process.end()
}

func (c chromium) NewProfile() (Profile, error) {
	context, err := c.browser.Incognito()
	if err != nil {
		return nil, err
	}
	context, stop := context.WithCancel()
	return chromiumProfile{context, stop}, nil
}

type chromiumProfile struct {
	context      *rod.Browser
	stopWatching func()
}

func (p chromiumProfile) Close() error {
	defer p.stopWatching()
	return p.context.Close()
}

func (p chromiumProfile) NewTab(report func(string)) (Tab, error) {
	page, err := p.context.Page(proto.TargetCreateTarget{})
	if err != nil {
		return nil, err
	}
	go page.EachEvent(func(e *proto.RuntimeExceptionThrown) {
		details, _ := json.Marshal(e.ExceptionDetails)
		report(string(details))
	}, func(*proto.InspectorTargetCrashed) {
		report("the tab crashed")
	}, func(e *proto.RuntimeConsoleAPICalled) {
		if e.Type == proto.RuntimeConsoleAPICalledTypeError {
			said, _ := json.Marshal(e.Args)
			report("console.error " + string(said))
		}
	}, func(e *proto.LogEntryAdded) {
		missingAsset := strings.Contains(e.Entry.URL, "/static/") && strings.Contains(e.Entry.Text, "404")
		// A refusal or a lost connection is the network's error, and no fault of the page.
		pagesError := e.Entry.Level == proto.LogLogEntryLevelError && e.Entry.Source != proto.LogLogEntrySourceNetwork
		if missingAsset || pagesError || strings.Contains(e.Entry.Text, "Content Security Policy") {
			report(e.Entry.Text + " " + e.Entry.URL)
		}
	})()
	return &chromiumTab{page: page, media: map[string]string{}}, proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(page)
}
