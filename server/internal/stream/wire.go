package stream

import (
	"bytes"
	"errors"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"
)

const (
	// patience is how long a reader may leave an event unread before it is dropped.
	patience = 15 * time.Second
	// farewell is how long the end of a stream may take.
	farewell = 500 * time.Millisecond
	// backlog is about what the system may queue for a reader that has stalled.
	backlog = 128 << 10
)

// wire is a connection taken over from net/http, which would keep two
// goroutines and 10 kB of buffers for it.
type wire struct {
	conn net.Conn
	// head is the answer's status and headers, until they are sent.
	head []byte
	// chunked is unset for HTTP/1.0, as nginx speaks it, and for a HEAD, which is bodiless too.
	chunked, bodiless bool
	// renewed is when the write deadline was last moved.
	renewed time.Time
}

func takeOver(w http.ResponseWriter, r *http.Request) (*wire, error) {
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return nil, err
	}
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(backlog) // The system's own limit serves too.
	}
	taken := &wire{conn: conn, bodiless: r.Method == http.MethodHead}
	taken.chunked = r.ProtoAtLeast(1, 1) && !taken.bodiless
	header := w.Header()
	header.Set("Content-Type", "text/event-stream")
	header.Set("Cache-Control", "no-store, no-transform")
	header.Set("X-Accel-Buffering", "no") // nginx would hold events back.
	header.Set("Connection", "close")
	header.Set("Date", time.Now().UTC().Format(http.TimeFormat))
	if taken.chunked {
		header.Set("Transfer-Encoding", "chunked")
	}
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	_ = header.Write(head) // Writing to memory cannot fail.
	taken.head = append(head.Bytes(), "\r\n"...)
	return taken, nil
}

// send writes events with one system call. It uses the buffer's spare room.
func (w *wire) send(events *bytes.Buffer) error {
	if w.bodiless {
		events.Reset()
	}
	size := events.Len()
	if size == 0 && w.head == nil {
		return nil
	}
	events.Grow(len(w.head) + size + 16)
	packet := append(events.AvailableBuffer(), w.head...)
	if w.head = nil; w.chunked && size > 0 {
		packet = append(strconv.AppendInt(packet, int64(size), 16), "\r\n"...)
		packet = append(append(packet, events.Bytes()...), "\r\n"...)
	} else {
		packet = append(packet, events.Bytes()...)
	}
	if now := time.Now(); now.Sub(w.renewed) > time.Second {
		w.renewed = now
		_ = w.conn.SetWriteDeadline(now.Add(patience)) // If it is closed, the write says so.
	}
	_, err := w.conn.Write(packet)
	return err
}

// outlasts waits, and reports whether the reader has stayed. A reader has nothing to say.
func (w *wire) outlasts(wait time.Duration) bool {
	_ = w.conn.SetReadDeadline(time.Now().Add(wait))
	_, err := w.conn.Read(make([]byte, 1))
	return errors.Is(err, os.ErrDeadlineExceeded)
}

// closeSoon also ends a write that is waiting for a stalled reader.
func (w *wire) closeSoon() { time.AfterFunc(farewell, func() { _ = w.conn.Close() }) }

func (w *wire) close() {
	if w.chunked {
		_ = w.conn.SetWriteDeadline(time.Now().Add(farewell))
		_, _ = w.conn.Write([]byte("0\r\n\r\n")) // The reader may have gone.
	}
	_ = w.conn.Close()
}
