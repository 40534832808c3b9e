// Package stream carries live updates to pages and programs: as server-sent
// events, and as the differences between what a page shows and what it should.
package stream

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/cespare/xxhash/v2"
)

const (
	// Heartbeat is the longest that a stream stays silent. It is well under the
	// read time-outs of proxies.
	Heartbeat = 10 * time.Second
	// patience is how long a reader may leave an event unread before it is dropped.
	patience = 15 * time.Second
)

// ErrGone says that the reader has left, or has stopped reading.
var ErrGone = errors.New("the stream's reader has gone")

// Events is an open stream of server-sent events.
type Events struct {
	w       http.ResponseWriter
	control *http.ResponseController
	// last is the hash of the latest event.
	last uint64
}

// Open turns a response into a stream.
func Open(w http.ResponseWriter) *Events {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store, no-transform")
	w.Header().Set("X-Accel-Buffering", "no") // nginx would hold events back.
	return &Events{w: w, control: http.NewResponseController(w)}
}

// buffers spares the collector the few kilobytes of every event.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Send writes a value as one event of JSON, unless it repeats the last. The id may be empty.
func (e *Events) Send(id string, value any) error { return e.send(id, value, false) }

// Repeat is [Events.Send] for an event that is meant to be said again.
func (e *Events) Repeat(value any) error { return e.send("", value, true) }

func (e *Events) send(id string, value any, again bool) error {
	event := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(event)
	event.Reset()
	if id != "" {
		event.WriteString("id: " + id + "\n")
	}
	event.WriteString("data: ")
	if err := encode(event, value); err != nil {
		return err
	}
	event.WriteByte('\n')
	sum := xxhash.Sum64(event.Bytes())
	if sum == e.last && !again {
		return nil
	}
	e.last = sum
	return e.write(event.Bytes())
}

// Beat shows that the stream is alive, with no event.
func (e *Events) Beat() error { return e.write([]byte(":\n\n")) }

func (e *Events) write(event []byte) error {
	// A writer without deadlines is no reason to fail.
	_ = e.control.SetWriteDeadline(time.Now().Add(patience))
	if _, err := e.w.Write(event); err != nil || e.control.Flush() != nil {
		return ErrGone
	}
	return nil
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
