package driver

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
)

type firefoxTab struct {
	*firefox
	*hands
	context, userContext string
}

// command sends a command about this tab.
func (t *firefoxTab) command(method string, params object) error {
	params["context"], params["contexts"] = t.context, []string{t.context}
	return t.do(method, params)
}

func (t *firefoxTab) Navigate(url string) error {
	return t.command("browsingContext.navigate", object{"url": url})
}
func (t *firefoxTab) Reload() error { return t.command("browsingContext.reload", object{}) }
func (t *firefoxTab) Close() error  { return t.command("browsingContext.close", object{}) }

func (t *firefoxTab) Eval(function string, args ...any) (json.RawMessage, error) {
	return t.eval(t.context, function, args...)
}

func (t *firefoxTab) Screenshot() ([]byte, error) {
	var picture struct{ Data []byte }
	err := t.ask("browsingContext.captureScreenshot", object{"context": t.context}, &picture)
	return picture.Data, err
}

func (t *firefoxTab) cookieJar() object {
	return object{"type": "storageKey", "userContext": t.userContext}
}

func (t *firefoxTab) Cookies() (cookies []http.Cookie, err error) {
	var stored struct {
		Cookies []struct {
			Name, Path       string
			Value            struct{ Value string }
			HTTPOnly, Secure bool
		}
	}
	err = t.ask("storage.getCookies", object{"partition": t.cookieJar()}, &stored)
	for _, c := range stored.Cookies {
		cookies = append(cookies, http.Cookie{Name: c.Name, Value: c.Value.Value, Path: c.Path, HttpOnly: c.HTTPOnly, Secure: c.Secure})
	}
	return cookies, err
}

func (t *firefoxTab) SetCookie(c http.Cookie) error {
	return t.do("storage.setCookie", object{"partition": t.cookieJar(), "cookie": object{
		"name": c.Name, "value": object{"type": "string", "value": c.Value}, "domain": c.Domain, "path": c.Path, "httpOnly": c.HttpOnly, "sameSite": "lax",
	}})
}

// override sets the fields of the tab's BrowsingContext that Firefox's own developer tools set.
func (t *firefoxTab) override(fields object) error {
	_, err := t.eval(t.chrome, `(id, fields) => {
		const { NavigableManager } = ChromeUtils.importESModule("chrome://remote/content/shared/NavigableManager.sys.mjs");
		Object.assign(NavigableManager.getBrowsingContextById(id), fields);
	}`, t.context, fields)
	return err
}

func (t *firefoxTab) Resize(width, height int, touch bool) error {
	t.touch = touch
	return errors.Join(
		t.override(object{"touchEventsOverride": map[bool]string{true: "enabled", false: "none"}[touch]}),
		t.command("browsingContext.setViewport", object{"viewport": object{"width": width, "height": height}}))
}

func (t *firefoxTab) Prefer(feature, value string) error {
	field, known := map[string]string{
		"prefers-color-scheme":   "prefersColorSchemeOverride",
		"prefers-reduced-motion": "prefersReducedMotionOverride",
	}[feature]
	if !known {
		return fmt.Errorf("%s cannot be set in Firefox", feature)
	}
	return t.override(object{field: value})
}

func (t *firefoxTab) SetLanguage(tag string) error {
	return t.command("emulation.setLocaleOverride", object{"locale": tag})
}

func (t *firefoxTab) SetTimezone(name string) error {
	return t.command("emulation.setTimezoneOverride", object{"timezone": name})
}

func (t *firefoxTab) SetOffline(offline bool) error {
	var conditions object
	if offline {
		conditions = object{"type": "offline"}
	}
	return t.command("emulation.setNetworkConditions", object{"networkConditions": conditions})
}

func (t *firefoxTab) act(sources ...object) error {
	if err := t.comeToFront(); err != nil {
		return err
	}
	return t.command("input.performActions", object{"actions": sources})
}

func (t *firefoxTab) comeToFront() error {
	if t.front.Swap(t) == t {
		return nil
	}
	if err := t.command("browsingContext.activate", object{}); err != nil {
		return err
	}
	_, err := t.Eval(`async () => { while (!document.hasFocus()) await new Promise(requestAnimationFrame) }`)
	return err
}

func (t *firefoxTab) ChooseFile(selector, path string) error {
	field, err := t.call(t.context, `(selector) => document.querySelector(selector)`, selector)
	if err != nil {
		return err
	}
	return t.command("input.setFiles", object{"element": object{"sharedId": field.SharedID}, "files": []string{path}})
}
