package stream

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"parlor/server/internal/notify"
)

const (
	// heartbeat is the longest that a stream stays silent. It is well under the read time-outs of proxies.
	heartbeat = 10 * time.Second
	// writePatience is how long a reader may leave an event unread, and endPatience how long once its stream is to end.
	writePatience, endPatience = 15 * time.Second, 500 * time.Millisecond
	// backlog is about what the system may queue for a reader that has stalled.
	backlog = 128 << 10
)

// Source is something that a stream tells of.
type Source struct {
	// Subscribe is nil for what never changes.
	Subscribe func(notify.Subscriber) (stop func())
	// Write adds the events for the state as it now is.
	Write func(*Events) error
}

// Plan is what a stream carries, and on what terms.
type Plan struct {
	Sources []Source
	// Heartbeat adds what shows that the stream is alive. If it is nil, a comment does.
	Heartbeat func(*Events) error
	// Opened is called when the answer begins. An error before that has sent nothing.
	Opened func()
	// A stream replaces the oldest of its Group, if that has Most already. Zero is no limit.
	Group string
	Most  int
	// Life, if set, is about how long the stream lasts.
	Life time.Duration
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// source is a [Source] being served. Changes do not pile up: it is stale or it is not.
type source struct {
	Source
	stale atomic.Bool
	wake  chan struct{}
}

func (s *source) markStale() {
	s.stale.Store(true)
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

type stream struct {
	hub                    *Hub
	plan                   *Plan
	sources                []source
	wake                   chan struct{}
	events                 Events
	w                      http.ResponseWriter
	control                *http.ResponseController
	opened, ownsConnection bool
	// beat is set while a heartbeat is due.
	beat bool
	// gathered is how the hub hands the stream back.
	gathered chan error
}

func (h *Hub) newStream(w http.ResponseWriter, r *http.Request, plan *Plan) *stream {
	s := &stream{hub: h, plan: plan, sources: make([]source, len(plan.Sources)), wake: make(chan struct{}, 1), w: w, control: http.NewResponseController(w)}
	s.gathered = make(chan error, 1)
	for i := range s.sources {
		s.sources[i].Source, s.sources[i].wake = plan.Sources[i], s.wake
	}
	if conn, ok := r.Context().Value(connKey{}).(*net.TCPConn); ok {
		_ = conn.SetWriteBuffer(backlog) // The system's own limit serves too.
	}
	// A reader that has gone must not keep the connection. In HTTP/2 it carries the page's other requests too.
	s.ownsConnection = r.ProtoMajor == 1
	return s
}

// Serve answers a request with a stream, and returns when it has ended. Its error is a source's.
//
// Go halves a stack to 8 kB only while under 3,296 bytes of it are in use. So Serve and its callers
// leave what needs large variables to functions that have returned by the time that it waits.
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, plan Plan) error {
	ctx, leave, err := h.enter(r.Context(), plan)
	if err != nil {
		return err
	}
	defer leave()
	s := h.newStream(w, r, &plan)
	defer s.interruptAtEnd(ctx)()
	// Subscribing comes before the first read, so that no change falls between the two.
	for i := range s.sources {
		from := &s.sources[i]
		if from.Subscribe != nil {
			defer from.Subscribe(from.markStale)()
		}
		from.markStale()
	}
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	for {
		if more, err := s.send(ctx); !more || r.Method == http.MethodHead {
			return err
		}
		select {
		case <-s.wake:
			s.beat = false
		case <-beats.C:
			s.beat = true
		case <-ctx.Done():
			return nil
		}
	}
}

// interruptAtEnd keeps a write to a stalled reader from outlasting the context.
func (s *stream) interruptAtEnd(ctx context.Context) (stop func()) {
	done := make(chan struct{})
	cancel := context.AfterFunc(ctx, func() {
		defer close(done)
		_ = s.control.SetWriteDeadline(time.Now().Add(endPatience))
	})
	return func() {
		if !cancel() {
			<-done // The writer must not be touched once its handler has returned.
		}
	}
}

// send writes all that is due at once, and reports whether the stream goes on.
func (s *stream) send(ctx context.Context) (more bool, err error) {
	s.hub.drawing <- s
	err = <-s.gathered
	text := s.events.text
	s.events.text = nil
	defer buffers.Put(text)
	if err != nil {
		return false, err
	}
	if s.opened && text.Len() == 0 {
		return true, nil
	}
	_ = s.control.SetWriteDeadline(time.Now().Add(writePatience)) // If it is closed, the write says so.
	if !s.opened {
		s.opened = true
		s.plan.Opened()
		s.w.Header().Set("Content-Type", "text/event-stream")
		s.w.Header().Set("Cache-Control", "no-store, no-transform")
		s.w.Header().Set("X-Accel-Buffering", "no") // nginx would hold events back.
		if s.ownsConnection {
			s.w.Header().Set("Connection", "close")
			s.w.Header().Set("Transfer-Encoding", "identity") // In chunks, a long event takes three system calls.
		}
	}
	return ctx.Err() == nil && s.write(text.Bytes()) == nil, nil
}

func (s *stream) write(text []byte) error {
	if _, err := s.w.Write(text); err != nil {
		return err
	}
	return s.control.Flush()
}

// gather runs on one of the hub's goroutines. It takes a buffer only then, since thousands of streams may be waiting.
func (s *stream) gather() (err error) {
	defer func() {
		if reason := recover(); reason != nil {
			err = fmt.Errorf("panic: %v\n%s", reason, debug.Stack())
		}
	}()
	s.events.text = buffers.Get().(*bytes.Buffer)
	s.events.text.Reset()
	for i := range s.sources {
		if from := &s.sources[i]; from.stale.Swap(false) {
			if err := from.Write(&s.events); err != nil {
				return err
			}
		}
	}
	switch {
	case !s.beat:
		return nil
	case s.plan.Heartbeat == nil:
		return s.events.comment()
	}
	return s.plan.Heartbeat(&s.events)
}

type connKey struct{}

// ConnContext is for [http.Server], so that a stream can bound its connection's backlog.
func ConnContext(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, conn)
}
