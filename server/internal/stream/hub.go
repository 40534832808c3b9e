package stream

import (
	"context"
	"sync"
	"sync/atomic"
)

const (
	// mostIdle bounds the goroutines that wait for work.
	mostIdle = 64
	// mostDrawing keeps a server that has fallen behind from holding every page half drawn.
	mostDrawing = 32
)

// Hub runs a server's streams. Drawing takes a deep stack, so a stream borrows
// a goroutine only while it has something to tell: thousands of stacks would be
// most of the server's memory. A reader that stalls holds up no other, since
// there are as many goroutines as it takes.
type Hub struct {
	ctx  context.Context
	end  context.CancelFunc
	work chan *stream
	idle atomic.Int32
	// drawing has a token for each stream that is gathering events.
	drawing chan struct{}

	// mu keeps a stream from being counted once the hub has ended.
	mu   sync.Mutex
	open sync.WaitGroup
}

// NewHub returns a hub without streams. Close must follow.
func NewHub() *Hub {
	h := &Hub{work: make(chan *stream), drawing: make(chan struct{}, mostDrawing)}
	h.ctx, h.end = context.WithCancel(context.Background())
	return h
}

// Close ends every stream, and returns when none is running.
func (h *Hub) Close() {
	h.mu.Lock()
	h.end()
	h.mu.Unlock()
	h.open.Wait()
}

func (h *Hub) admit() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.ctx.Err() != nil {
		return false
	}
	h.open.Add(1)
	return true
}

func (h *Hub) run(s *stream) {
	select {
	case h.work <- s:
	default:
		go h.serve(s)
	}
}

// serve stays for the next stream, because growing a new stack costs as much as a small event.
func (h *Hub) serve(s *stream) {
	for s != nil {
		s.catchUp()
		s = h.next()
	}
}

func (h *Hub) next() *stream {
	defer h.idle.Add(-1)
	if h.idle.Add(1) > mostIdle {
		return nil
	}
	select {
	case s := <-h.work:
		return s
	case <-h.ctx.Done():
		return nil
	}
}
