package driver

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
)

// webKitTab is a window. It shares its surroundings, but for its size, with the others of its profile.
type webKitTab struct {
	*webKitProfile
	*hands
	window string
}

func (t *webKitTab) ask(method, path string, params object, result any) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.turnTo(t.window); err != nil {
		return err
	}
	return t.session.ask(method, path, params, result)
}

func (t *webKitTab) do(path string, params object) error {
	return t.ask(http.MethodPost, path, params, new(any))
}

func notInWebKit(what string) error {
	return fmt.Errorf("%w: WebKit's driver has no %s", errors.ErrUnsupported, what)
}

func (t *webKitTab) Navigate(url string) error {
	if strings.HasPrefix(url, "https:") {
		return notInWebKit("way into HTTPS pages")
	}
	return t.do("/url", object{"url": url})
}

func (t *webKitTab) Reload() error { return t.do("/refresh", object{}) }

// Close leaves a spare window, since the session would end with the last.
func (t *webKitTab) Close() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return errors.Join(t.turnTo(t.window), t.keepSpare(), t.session.ask(http.MethodDelete, "/window", nil, new(any)), t.turnTo(t.spare))
}

func (t *webKitTab) Eval(function string, args ...any) (json.RawMessage, error) {
	list, err := json.Marshal(args)
	if err != nil {
		return nil, err
	}
	var text string
	err = t.ask(http.MethodPost, "/execute/sync", object{"script": "return (" + throughJSON(function) + ")(arguments[0])", "args": []string{string(list)}}, &text)
	return json.RawMessage(text), err
}

func (t *webKitTab) Screenshot() (png []byte, err error) {
	err = t.ask(http.MethodGet, "/screenshot", nil, &png)
	return png, err
}

func (t *webKitTab) Cookies() (cookies []http.Cookie, err error) {
	var stored []struct {
		Name, Value, Path string
		HTTPOnly, Secure  bool
	}
	err = t.ask(http.MethodGet, "/cookie", nil, &stored)
	for _, c := range stored {
		cookies = append(cookies, http.Cookie{Name: c.Name, Value: c.Value, Path: c.Path, HttpOnly: c.HTTPOnly, Secure: c.Secure})
	}
	return cookies, err
}

// SetCookie has the proxy hand the cookie out with the next page: the protocol sets only those of an open one.
func (t *webKitTab) SetCookie(c http.Cookie) error {
	t.proxy.give(c)
	return nil
}

func (t *webKitTab) Resize(width, height int, touch bool) error {
	toolbar, err := t.Eval(`() => outerHeight - innerHeight`)
	if err != nil {
		return err
	}
	var above int
	if err := errors.Join(json.Unmarshal(toolbar, &above), t.do("/window/rect", object{"width": width, "height": height + above})); err != nil {
		return err
	}
	if _, err := t.Eval(`async (width, height) => { while (innerWidth !== width || innerHeight !== height) await new Promise(requestAnimationFrame) }`, width, height); err != nil {
		return fmt.Errorf("the window does not become %d by %d: %w", width, height, err)
	}
	pointer, hover := "fine", "hover"
	if touch {
		pointer, hover = "coarse", "none"
	}
	return t.pretend(map[string]string{"pointer": pointer, "any-pointer": pointer, "hover": hover, "any-hover": hover})
}

// pretend changes the surroundings of the open page and of those to come.
func (t *webKitTab) pretend(changes map[string]string) error {
	_, err := t.Eval(`(all) => window.surround?.(all)`, t.proxy.surround(changes))
	return err
}

func (t *webKitTab) Prefer(feature, value string) error {
	return t.pretend(map[string]string{feature: value})
}

func (t *webKitTab) SetLanguage(tag string) error {
	return t.pretend(map[string]string{"language": tag})
}

func (t *webKitTab) SetOffline(offline bool) error {
	return t.pretend(map[string]string{"network": map[bool]string{true: "offline", false: "online"}[offline]})
}

func (t *webKitTab) SetTimezone(string) error { return notInWebKit("time zones") }

func (t *webKitTab) act(sources ...object) error {
	if len(sources) > 1 {
		return notInWebKit("second finger")
	}
	return t.do("/actions", object{"actions": sources})
}

func (t *webKitTab) ChooseFile(selector, path string) error {
	var field map[string]string
	err := t.ask(http.MethodPost, "/element", object{"using": "css selector", "value": selector}, &field)
	for _, id := range field {
		err = t.do("/element/"+id+"/value", object{"text": path})
	}
	return err
}
