package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"parlor/engine"
	"parlor/views"
)

const (
	largestBody   = 1 << 20
	largestUpload = 32 << 20
	// largestImport is a quarter of a million hands of poker.
	largestImport = 256 << 20
	mostParts     = 32
	// bodyPatience and uploadPatience are how long each may take to arrive.
	bodyPatience   = 30 * time.Second
	uploadPatience = 10 * time.Minute
)

var (
	errTooLarge    = engine.NewError(engine.TooLarge, "too-large", "That is too large. The most is {max} MB.")
	errBadBody     = engine.NewError(engine.Malformed, "malformed", "The request cannot be read: {cause}.")
	errField       = engine.NewError(engine.Malformed, "field-missing", "The request needs “{field}”.")
	errFieldText   = engine.NewError(engine.Malformed, "field-not-text", "“{field}” must be a string.")
	errFieldInt    = engine.NewError(engine.Malformed, "field-not-number", "“{field}” must be a whole number, 0 or more.")
	errFieldMap    = engine.NewError(engine.Malformed, "field-not-object", "“{field}” must be an object of strings, numbers and booleans.")
	errFieldFlag   = engine.NewError(engine.Malformed, "field-not-flag", "“{field}” must be true or false.")
	errUnconfirmed = engine.NewError(engine.Malformed, "unconfirmed", "That cannot be undone, so it must be confirmed.")
	errNoFile      = engine.NewError(engine.Malformed, "no-file", "Choose a file first.")
)

// body is what was posted, from a form or from JSON alike, so that one handler
// serves both. Its values are those of encoding/json.
type body struct {
	fields map[string]any
	// file is an upload that has not been read yet. It ends the body.
	file io.Reader
	// attachments are the small files that came for options, by option.
	attachments map[string][]byte
}

// readBody is the one place that reads what a request sent.
func (c *call) readBody() error {
	if c.r.Method == http.MethodGet || c.r.Method == http.MethodHead {
		return nil
	}
	kind, _, _ := mime.ParseMediaType(c.r.Header.Get("Content-Type"))
	upload := kind == "multipart/form-data" && !c.isAPI()
	largest, patience := int64(largestBody), bodyPatience
	if upload {
		largest, patience = largestUpload, uploadPatience
	}
	if upload && c.r.URL.Path == "/import" {
		largest = largestImport
	}
	if c.r.ContentLength > largest {
		return errTooLarge.With("max", largest>>20)
	}
	// A reader without deadlines is no reason to fail.
	_ = http.NewResponseController(c.w).SetReadDeadline(time.Now().Add(patience))
	c.r.Body = http.MaxBytesReader(c.w, c.r.Body, largest)
	c.body.fields = map[string]any{}
	if upload {
		return unreadable(c.body.readParts(c.r))
	}
	content, err := io.ReadAll(c.r.Body)
	switch {
	case err != nil:
		return unreadable(err)
	case c.isAPI():
		return unreadable(c.body.readJSON(content))
	}
	return unreadable(c.body.readForm(string(content)))
}

func unreadable(err error) error {
	var tooLarge *http.MaxBytesError
	switch {
	case err == nil:
		return nil
	case errors.As(err, &tooLarge):
		return errTooLarge.With("max", tooLarge.Limit>>20)
	}
	return errBadBody.With("cause", err)
}

func (b *body) readJSON(content []byte) error {
	content = bytes.TrimSpace(bytes.TrimPrefix(content, []byte("\uFEFF")))
	if len(content) == 0 {
		return nil
	}
	if content[0] != '{' {
		return errors.New("it is not a JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.UseNumber()
	if err := decoder.Decode(&b.fields); err != nil {
		return err
	}
	if decoder.InputOffset() != int64(len(content)) {
		return errors.New("more follows the JSON object")
	}
	return nil
}

// readForm keeps a field's last value, so that a checkbox can override a hidden default.
func (b *body) readForm(content string) error {
	values, err := url.ParseQuery(content)
	for name, list := range values {
		b.fields[name] = list[len(list)-1]
	}
	return err
}

// readParts reads the fields up to the first file, which it leaves to the handler to stream.
func (b *body) readParts(r *http.Request) error {
	parts, err := r.MultipartReader()
	if err != nil {
		return err
	}
	for count := 0; ; count++ {
		// Only the last file is streamed, so what comes before it must stay small.
		if count > mostParts && r.URL.Path == "/import" {
			return errors.New("it has too many fields")
		}
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if strings.HasSuffix(part.FormName(), views.UploadSuffix) {
			if err := b.readAttachment(part); err != nil {
				return err
			}
			continue
		}
		if part.FileName() != "" {
			b.file = part
			return nil
		}
		value, err := io.ReadAll(http.MaxBytesReader(nil, part, largestBody))
		if err != nil {
			return err
		}
		b.fields[part.FormName()] = string(value)
	}
}

func (b body) has(name string) bool { return b.fields[name] != nil }

// text returns a field that may be left out; a number counts as its digits.
func (b body) text(name string) string {
	text, _ := scalar(b.fields[name])
	return text
}

// required returns a string that must be there, though it may be empty.
func (b body) required(name string) (string, error) {
	if !b.has(name) {
		return "", errField.With("field", name)
	}
	text, ok := b.fields[name].(string)
	if !ok {
		return "", errFieldText.With("field", name)
	}
	return text, nil
}

// count returns a whole number that must be there.
func (b body) count(name string) (int64, error) {
	if !b.has(name) {
		return 0, errField.With("field", name)
	}
	return parseCount(name, b.text(name))
}

// flag returns a true or false that must be there.
func (b body) flag(name string) (bool, error) {
	if text := b.text(name); text != "true" && text != "false" {
		return false, errFieldFlag.With("field", name)
	}
	return b.text(name) == "true", nil
}

// confirmed guards what cannot be undone against a stray request.
func (c *call) confirmed() error {
	if c.body.text("confirm") != "true" {
		return errUnconfirmed
	}
	return nil
}

func parseCount(name, text string) (int64, error) {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil || n < 0 {
		return 0, errFieldInt.With("field", name)
	}
	return n, nil
}

// object returns an optional JSON object of plain values.
func (b body) object(name string) (map[string]string, error) {
	fields, ok := b.fields[name].(map[string]any)
	if !ok && b.has(name) {
		return nil, errFieldMap.With("field", name)
	}
	values := make(map[string]string, len(fields))
	for key, value := range fields {
		if values[key], ok = scalar(value); !ok {
			return nil, errFieldMap.With("field", name)
		}
	}
	return values, nil
}

// form returns the fields as a form would post them again.
func (b body) form() url.Values {
	values := url.Values{}
	for name := range b.fields {
		values.Set(name, b.text(name))
	}
	return values
}

func scalar(value any) (string, bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case json.Number:
		return value.String(), true
	case bool:
		return strconv.FormatBool(value), true
	}
	return "", false
}

// queryCount reads an optional whole number from the URL.
func (c *call) queryCount(name string, fallback int64) (int64, error) {
	if text := c.r.URL.Query().Get(name); text != "" {
		return parseCount(name, text)
	}
	return fallback, nil
}
