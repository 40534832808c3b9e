package server

import (
	"bytes"
	"encoding/base64"
	"io"
	"mime/multipart"
	"strings"

	"parlor/engine"
	"parlor/internal/textfile"
	"parlor/views"
)

var (
	errEmptyAttachment = engine.NewError(engine.Malformed, "option-file-empty", "That file is empty.")
	errLargeAttachment = engine.NewError(engine.TooLarge, "option-file-too-large", "That file is too large. The most is {max} kB.")
)

// readAttachment keeps a file that was chosen for an option. Of one that is too
// large it keeps enough to tell so, and the rest of the form is still read.
func (b *body) readAttachment(part *multipart.Part) error {
	if part.FileName() == "" {
		return nil
	}
	content, err := io.ReadAll(io.LimitReader(part, largestBody+1))
	if b.attachments == nil {
		b.attachments = map[string][]byte{}
	}
	b.attachments[strings.TrimSuffix(part.FormName(), views.UploadSuffix)] = content
	return err
}

// attachTo gives each Text option its file, which wins over what was typed.
func (b body) attachTo(values map[string]string, options []engine.Option) error {
	for _, option := range options {
		if option.Kind != engine.Text {
			continue
		}
		// A browser sends a text area's line ends as CRLF, but counts them as one.
		values[option.Name] = strings.ReplaceAll(values[option.Name], "\r\n", "\n")
		if content, chosen := b.attachments[option.Name]; chosen {
			value, err := fileValue(option, content)
			if err != nil {
				return err
			}
			values[option.Name] = value
		}
	}
	return nil
}

func fileValue(option engine.Option, content []byte) (string, error) {
	largest := min(option.Max, largestBody)
	if option.Binary {
		largest = base64.StdEncoding.DecodedLen(largest)
	}
	switch {
	case len(content) == 0:
		return "", errEmptyAttachment
	case len(content) > largest:
		return "", errLargeAttachment.With("max", max(1, largest>>10))
	case option.Binary:
		return base64.StdEncoding.EncodeToString(content), nil
	}
	text, err := io.ReadAll(textfile.NewReader(bytes.NewReader(content)))
	return string(text), unreadable(err)
}
