package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"time"

	"parlor/engine"
	"parlor/views/setup"
)

// Limits on a body.
const (
	LargestBody = 1 << 20
	// LargestUpload is the limit of a form with a file, unless its route has another.
	LargestUpload = 32 << 20
	// LargestImport is a quarter of a million hands of poker.
	LargestImport = 256 << 20
	// LargestBackup is about what a home network carries in the time that an upload has.
	LargestBackup = 4000 << 20
	// largeBody is above any move. Only a few bodies past it are read at once.
	largeBody = 32 << 10
	// Values and their nesting take far more memory than their text.
	mostValues, deepest = 1000, 16
	// mostHeld is what an upload may hold beside the one file that is streamed.
	mostHeld = 4 << 20
	// bodyPatience and uploadPatience are how long each may take to arrive.
	bodyPatience   = 30 * time.Second
	uploadPatience = 10 * time.Minute
)

var (
	// ErrTooLarge refuses a body past its limit.
	ErrTooLarge   = engine.NewError(engine.TooLarge, "too-large", "That is too large. The most is {max} MB.")
	errBadBody    = engine.NewError(engine.Malformed, "malformed", "The request cannot be read: {cause}.")
	errManyValues = engine.NewError(engine.TooLarge, "body-too-many", "A request can hold at most {max} values.").With("max", mostValues)
)

// Body is what was posted, from a form or from JSON alike, so that one handler
// serves both. Its values are those of encoding/json.
type Body struct {
	fields map[string]any
	// File is an upload that has not been read yet. It ends the body.
	File     io.Reader
	FileName string
	// attachments are the small files that came for options, by option.
	attachments map[string][]byte
}

// ReadBody is the one place that reads what a request sent. It does no harm the second time.
func (r *Request) ReadBody() error {
	if r.IsRead() || r.Body.fields != nil {
		return nil
	}
	kind, _, _ := mime.ParseMediaType(r.HTTP.Header.Get("Content-Type"))
	upload := kind == "multipart/form-data" && !r.IsAPI()
	largest, patience := int64(LargestBody), bodyPatience
	if upload {
		largest, patience = LargestUpload, uploadPatience
	}
	if upload && r.Route.Traits.Has(LargeUpload) {
		largest = LargestImport
	}
	if upload && r.Route.Traits.Has(BackupUpload) {
		largest = LargestBackup
	}
	if r.HTTP.ContentLength > largest {
		return ErrTooLarge.With("max", largest>>20)
	}
	// A reader without deadlines is no reason to fail.
	_ = http.NewResponseController(r.w).SetReadDeadline(time.Now().Add(patience))
	r.HTTP.Body = http.MaxBytesReader(r.w, r.HTTP.Body, largest)
	switch {
	case r.HTTP.ContentLength > largeBody, upload && r.HTTP.ContentLength < 0:
		// An upload cannot ask later: refused halfway, part of it would have been kept.
		if err := r.takeLargeBody(); err != nil {
			return err
		}
	case r.HTTP.ContentLength < 0:
		r.HTTP.Body = &unsizedBody{ReadCloser: r.HTTP.Body, left: largeBody, exceed: r.takeLargeBody}
	}
	r.Body.fields = map[string]any{}
	if upload {
		return Unreadable(r.Body.readParts(r.HTTP))
	}
	content, err := io.ReadAll(r.HTTP.Body)
	switch {
	case err != nil:
		return Unreadable(err)
	case r.IsAPI():
		return Unreadable(r.Body.readJSON(content))
	}
	return Unreadable(r.Body.readForm(string(content)))
}

// unsizedBody is a body of unknown length. It calls exceed once, when it turns out to be large.
type unsizedBody struct {
	io.ReadCloser
	left   int64
	exceed func() error
}

func (m *unsizedBody) Read(p []byte) (int, error) {
	if m.left <= 0 && m.exceed != nil {
		if err := m.exceed(); err != nil {
			return 0, err
		}
		m.exceed = nil
	}
	n, err := m.ReadCloser.Read(p)
	m.left -= int64(n)
	return n, err
}

// Unreadable turns an error from reading a body into a refusal.
func Unreadable(err error) error {
	var tooLarge *http.MaxBytesError
	var refusal *engine.Error
	switch {
	case err == nil:
		return nil
	case errors.As(err, &refusal):
		return refusal
	case errors.As(err, &tooLarge):
		return ErrTooLarge.With("max", tooLarge.Limit>>20)
	}
	return errBadBody.With("cause", err)
}

func (b *Body) readJSON(content []byte) error {
	content = bytes.TrimSpace(bytes.TrimPrefix(content, []byte("\uFEFF")))
	if len(content) == 0 {
		return nil
	}
	if content[0] != '{' {
		return errors.New("it is not a JSON object")
	}
	if err := checkShape(content); err != nil {
		return err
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

// checkShape counts a body's values before they are built. Any fault of syntax is left to the decoder.
func checkShape(content []byte) error {
	if len(content) <= mostValues && bytes.Count(content, []byte("{"))+bytes.Count(content, []byte("[")) <= deepest {
		return nil // It is too small to be past either limit, as a move is.
	}
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.UseNumber()
	for values, depth := 0, 0; values <= mostValues; {
		token, err := decoder.Token()
		switch token {
		case json.Delim('{'), json.Delim('['):
			if depth++; depth > deepest {
				return fmt.Errorf("it nests more than %d deep", deepest)
			}
		case json.Delim('}'), json.Delim(']'):
			depth--
		}
		if isName := bytes.HasPrefix(bytes.TrimSpace(content[decoder.InputOffset():]), []byte(":")); !isName && token != json.Delim('}') && token != json.Delim(']') {
			values++
		}
		if err != nil || depth == 0 {
			return nil //nolint:nilerr // The decoder names the fault.
		}
	}
	return errManyValues
}

// readForm keeps a field's last value, so that a checkbox can override a hidden default.
func (b *Body) readForm(content string) error {
	if strings.Count(content, "&") >= mostValues {
		return errManyValues
	}
	values, err := url.ParseQuery(content)
	for name, list := range values {
		b.fields[name] = list[len(list)-1]
	}
	return err
}

// readParts reads the fields up to the first file, which it leaves to the handler to stream.
func (b *Body) readParts(r *http.Request) error {
	b.attachments = map[string][]byte{}
	parts, err := r.MultipartReader()
	if err != nil {
		return err
	}
	for count, held := 0, 0; count < mostValues; count++ {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		option, attached := strings.CutSuffix(part.FormName(), setup.UploadSuffix)
		if !attached && part.FileName() != "" {
			b.File, b.FileName = part, part.FileName()
			return nil
		}
		// Of a file that is too large this keeps enough to tell so, and the rest of the form is still read.
		content, err := io.ReadAll(io.LimitReader(part, LargestBody+1))
		switch held += len(content) + len(option); {
		case err != nil:
			return err
		case held > mostHeld, !attached && len(content) > LargestBody:
			return ErrTooLarge.With("max", LargestBody>>20)
		case !attached:
			b.fields[option] = string(content)
		case part.FileName() != "":
			b.attachments[option] = content
		}
	}
	return errManyValues
}
