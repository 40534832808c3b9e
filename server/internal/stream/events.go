// Package stream carries live updates to pages and programs: as server-sent
// events, and as the differences between what a page shows and what it should.
package stream

import (
	"bytes"
	"encoding/json"
	"strconv"
	"sync"

	"github.com/cespare/xxhash/v2"
)

// buffers spares the collector the few kilobytes of every event.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Events gathers the server-sent events that go to a reader in one write.
type Events struct {
	text *bytes.Buffer
	// last is the hash of the latest event that had an id.
	last uint64
}

// Send adds a value as one event of JSON.
func (e *Events) Send(value any) error {
	e.text.WriteString("data: ")
	err := encode(e.text, value)
	e.text.WriteByte('\n')
	return err
}

// SendUpdate adds a page's update as one event.
func (e *Events) SendUpdate(update *Update) {
	e.text.Write(append(update.appendJSON(append(e.text.AvailableBuffer(), "data: "...)), "\n\n"...))
}

// SendNew adds an event with an id, unless it repeats the last such event.
func (e *Events) SendNew(id int64, value any) error {
	start := e.text.Len()
	e.text.WriteString("id: ")
	e.text.Write(strconv.AppendInt(e.text.AvailableBuffer(), id, 10))
	e.text.WriteByte('\n')
	err := e.Send(value)
	sum := xxhash.Sum64(e.text.Bytes()[start:])
	if sum == e.last {
		e.text.Truncate(start)
	}
	e.last = sum
	return err
}

// Beat shows that the stream is alive, with no event.
func (e *Events) Beat() error {
	_, err := e.text.WriteString(":\n\n")
	return err
}

// Encode writes a value as one line of JSON, leaving its HTML readable and short.
func Encode(value any) ([]byte, error) {
	var line bytes.Buffer
	err := encode(&line, value)
	return line.Bytes(), err
}

func encode(line *bytes.Buffer, value any) error {
	encoder := json.NewEncoder(line)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
