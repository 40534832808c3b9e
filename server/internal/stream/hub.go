package stream

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"parlor/engine"
)

// mostDrawing keeps a server that has fallen behind from holding every page half drawn.
const mostDrawing = 32

var errManyStreams = engine.NewError(engine.TooOften, "too-many-streams", "Too many pages are open. Close some and try again.")

// Hub knows a server's streams. Some proxies never pass a disconnect on, so one
// that looks open may have no reader, and is no reason to refuse its owner another.
type Hub struct {
	most int
	// drawing takes the gathering of events to a few goroutines. It needs a deep stack, which each of
	// thousands of streams would otherwise keep.
	drawing chan *stream
	// stopDrawing does no harm the second time.
	stopDrawing func()
	running     sync.WaitGroup

	mu     sync.Mutex
	closed bool
	open   int
	// groups holds what ends each group's streams, the oldest first.
	groups map[string][]*context.CancelFunc
}

// NewHub returns a hub for so many streams in all. Close must follow.
func NewHub(most int) *Hub {
	h := &Hub{most: most, drawing: make(chan *stream), groups: map[string][]*context.CancelFunc{}}
	h.stopDrawing = sync.OnceFunc(func() { close(h.drawing) })
	for range mostDrawing {
		go func() {
			for s := range h.drawing {
				s.gathered <- s.gather()
			}
		}()
	}
	return h
}

// Close ends every stream, and returns when none is running.
func (h *Hub) Close() {
	h.mu.Lock()
	h.closed = true
	for _, group := range h.groups {
		for _, end := range group {
			(*end)()
		}
	}
	h.mu.Unlock()
	h.running.Wait()
	h.stopDrawing()
}

// enter lists a stream, which must end with the returned context and then call leave.
func (h *Hub) enter(parent context.Context, plan Plan) (ctx context.Context, leave func(), err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if group := h.groups[plan.Group]; plan.Most > 0 && len(group) >= plan.Most {
		h.drop(plan.Group, group[0])
	}
	if h.open >= h.most || h.closed {
		return nil, nil, errManyStreams
	}
	end := new(context.CancelFunc)
	if plan.Life > 0 {
		// Streams that began together, as after a restart, do not all come back together.
		ctx, *end = context.WithTimeout(parent, plan.Life+rand.N(plan.Life/4+1))
	} else {
		ctx, *end = context.WithCancel(parent)
	}
	h.groups[plan.Group] = append(h.groups[plan.Group], end)
	h.open++
	h.running.Add(1)
	return ctx, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.drop(plan.Group, end)
		h.running.Done()
	}, nil
}

// drop does no harm the second time. It needs mu.
func (h *Hub) drop(name string, end *context.CancelFunc) {
	(*end)()
	group := h.groups[name]
	if i := slices.Index(group, end); i >= 0 {
		h.open--
		if h.groups[name] = slices.Delete(group, i, i+1); len(group) == 1 {
			delete(h.groups, name)
		}
	}
}
