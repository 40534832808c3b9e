package driver

import (
	"encoding/json"
	"errors"
	"net/http"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

type chromiumTab struct {
	page  *rod.Page
	touch bool
	media map[string]string
}

func (t *chromiumTab) Navigate(url string) error   { return t.page.Timeout(Patience).Navigate(url) }
func (t *chromiumTab) Reload() error               { return proto.PageReload{}.Call(t.page) }
func (t *chromiumTab) Screenshot() ([]byte, error) { return t.page.Screenshot(false, nil) }
func (t *chromiumTab) Close() error                { return t.page.Close() }

func (t *chromiumTab) Eval(function string, args ...any) (json.RawMessage, error) {
	result, err := t.page.Timeout(Patience).Eval(function, args...)
	if err != nil {
		return nil, err
	}
	return result.Value.MarshalJSON()
}

func (t *chromiumTab) Cookies() (cookies []http.Cookie, err error) {
	stored, err := t.page.Cookies(nil)
	for _, c := range stored {
		cookies = append(cookies, http.Cookie{Name: c.Name, Value: c.Value, Path: c.Path, HttpOnly: c.HTTPOnly, Secure: c.Secure})
	}
	return cookies, err
}

func (t *chromiumTab) SetCookie(c http.Cookie) error {
	return t.page.SetCookies([]*proto.NetworkCookieParam{{Name: c.Name, Value: c.Value, Domain: c.Domain, Path: c.Path, HTTPOnly: c.HttpOnly}})
}

func (t *chromiumTab) Resize(width, height int, touch bool) error {
	t.touch = touch
	return errors.Join(
		t.page.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: width, Height: height, DeviceScaleFactor: 1, Mobile: touch}),
		proto.EmulationSetTouchEmulationEnabled{Enabled: touch}.Call(t.page))
}

func (t *chromiumTab) Prefer(feature, value string) error {
	t.media[feature] = value
	var all proto.EmulationSetEmulatedMedia
	for name, value := range t.media {
		all.Features = append(all.Features, &proto.EmulationMediaFeature{Name: name, Value: value})
	}
	return all.Call(t.page)
}

func (t *chromiumTab) SetLanguage(tag string) error {
	return t.page.SetUserAgent(&proto.NetworkSetUserAgentOverride{UserAgent: "Chromium", AcceptLanguage: tag})
}

func (t *chromiumTab) SetTimezone(name string) error {
	return proto.EmulationSetTimezoneOverride{TimezoneID: name}.Call(t.page)
}

func (t *chromiumTab) SetOffline(offline bool) error {
	return errors.Join(proto.NetworkEnable{}.Call(t.page),
		proto.NetworkEmulateNetworkConditions{Offline: offline, DownloadThroughput: -1, UploadThroughput: -1}.Call(t.page))
}

func touchPoints(points []Point) (fingers []*proto.InputTouchPoint) {
	for i, point := range points {
		fingers = append(fingers, &proto.InputTouchPoint{X: point.X, Y: point.Y, ID: new(float64(i))})
	}
	return fingers
}

func (t *chromiumTab) Press(at ...Point) error {
	if t.touch {
		return t.page.Touch.Start(touchPoints(at)...)
	}
	return errors.Join(t.Slide(at...), t.page.Mouse.Down(proto.InputMouseButtonLeft, 1))
}

func (t *chromiumTab) Slide(to ...Point) error {
	if t.touch {
		return t.page.Touch.Move(touchPoints(to)...)
	}
	return t.page.Mouse.MoveTo(proto.Point(to[0]))
}

func (t *chromiumTab) Lift() error {
	if t.touch {
		return t.page.Touch.End()
	}
	return t.page.Mouse.Up(proto.InputMouseButtonLeft, 1)
}

func (t *chromiumTab) Pan(from, to Point) error {
	return errors.Join(t.Press(from), t.Slide(from.Halfway(to)), t.Slide(to), t.Lift())
}

func (t *chromiumTab) Type(key Key) error {
	down := &proto.InputDispatchKeyEvent{Type: proto.InputDispatchKeyEventTypeKeyDown, Key: key.Name, Text: key.Name}
	if named, found := namedKeys[key.Name]; found {
		down = named.chromium.Encode(down.Type, 0)
	} else if onEnglishKeyboard := len(key.Name) == 1; onEnglishKeyboard {
		down = input.Key(key.Name[0]).Encode(down.Type, 0)
	}
	down.Key = key.Name
	if key.Shift {
		down.Modifiers |= input.ModifierShift
	}
	if key.Control {
		down.Modifiers |= input.ModifierControl
		down.Text = ""
	}
	up := *down
	up.Type, up.Text = proto.InputDispatchKeyEventTypeKeyUp, ""
	return errors.Join(down.Call(t.page), up.Call(t.page))
}

func (t *chromiumTab) Insert(text string) error { return t.page.InsertText(text) }

func (t *chromiumTab) ChooseFile(selector, path string) error {
	field, err := t.page.Timeout(Patience).Element(selector)
	if err != nil {
		return err
	}
	return field.SetFiles([]string{path})
}
