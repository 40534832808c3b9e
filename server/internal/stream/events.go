// Package stream carries live updates to pages and programs: as server-sent
// events, and as the differences between what a page shows and what it should.
package stream

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"time"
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
}

// Open turns a response into a stream.
func Open(w http.ResponseWriter) Events {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store, no-transform")
	w.Header().Set("X-Accel-Buffering", "no") // nginx would hold events back.
	return Events{w: w, control: http.NewResponseController(w)}
}

// Send writes one event of JSON from [Encode]. The id may be empty.
func (e Events) Send(id string, data []byte) error {
	event := make([]byte, 0, len(data)+32)
	if id != "" {
		event = append(append(append(event, "id: "...), id...), '\n')
	}
	return e.write(append(append(append(event, "data: "...), data...), '\n'))
}

// Beat shows that the stream is alive, with no event.
func (e Events) Beat() error { return e.write([]byte(":\n\n")) }

func (e Events) write(event []byte) error {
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
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return line.Bytes(), err
}
