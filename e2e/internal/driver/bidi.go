package driver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

type object = map[string]any

// bidi is a WebDriver BiDi connection: numbered commands, their answers, and events.
type bidi struct {
	socket *websocket.Conn
	lost   chan struct{}

	mu      sync.Mutex
	lastID  int
	waiting map[int]chan bidiMessage
}

type bidiMessage struct {
	ID             int
	Type, Method   string
	Error, Message string
	Result, Params json.RawMessage
}

// dialBidi hands events to onEvent in order. It must not send commands.
func dialBidi(url string, onEvent func(method string, params json.RawMessage)) (*bidi, error) {
	socket, _, err := websocket.Dial(context.Background(), url, nil) //nolint:bodyclose // The socket owns the body.
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(-1)
	b := &bidi{socket: socket, lost: make(chan struct{}), waiting: map[int]chan bidiMessage{}}
	go b.read(onEvent)
	return b, nil
}

func (b *bidi) read(onEvent func(string, json.RawMessage)) {
	defer close(b.lost)
	for {
		var message bidiMessage
		if wsjson.Read(context.Background(), b.socket, &message) != nil {
			return
		}
		if message.Type == "event" {
			onEvent(message.Method, message.Params)
			continue
		}
		b.mu.Lock()
		if answer, awaited := b.waiting[message.ID]; awaited {
			answer <- message
			delete(b.waiting, message.ID)
		}
		b.mu.Unlock()
	}
}

// do sends a command whose result is of no interest.
func (b *bidi) do(method string, params object) error { return b.ask(method, params, &struct{}{}) }

func (b *bidi) ask(method string, params object, result any) error {
	answer := make(chan bidiMessage, 1)
	b.mu.Lock()
	b.lastID++
	id := b.lastID
	b.waiting[id] = answer
	b.mu.Unlock()

	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	if err := wsjson.Write(ctx, b.socket, object{"id": id, "method": method, "params": params}); err != nil {
		return err
	}
	select {
	case message := <-answer:
		if message.Type == "error" {
			return fmt.Errorf("%s: %s: %s", method, message.Error, message.Message)
		}
		return json.Unmarshal(message.Result, result)
	case <-b.lost:
		return fmt.Errorf("%s: the browser has gone", method)
	case <-ctx.Done():
		return fmt.Errorf("%s: %w", method, ctx.Err())
	}
}

// create opens a tab or a window, and returns its browsing context.
func (b *bidi) create(params object) (string, error) {
	var made struct{ Context string }
	err := b.ask("browsingContext.create", params, &made)
	return made.Context, err
}

// remoteValue is a JavaScript value: a string as it is, or a reference to an element.
type remoteValue struct {
	Value    json.RawMessage
	SharedID string
}

// call runs a function in a browsing context, with one string as its argument.
func (b *bidi) call(context, function, argument string) (remoteValue, error) {
	var outcome struct {
		Result           remoteValue
		ExceptionDetails *struct{ Text string }
	}
	err := b.ask("script.callFunction", object{
		"target": object{"context": context}, "functionDeclaration": function, "awaitPromise": true,
		"arguments": []object{{"type": "string", "value": argument}},
	}, &outcome)
	if outcome.ExceptionDetails != nil {
		err = errors.New(outcome.ExceptionDetails.Text)
	}
	return outcome.Result, err
}

// eval is Tab.Eval.
func (b *bidi) eval(context, function string, args ...any) (json.RawMessage, error) {
	list, err := json.Marshal(args)
	if err != nil {
		return nil, err
	}
	result, err := b.call(context, throughJSON(function), string(list))
	if err != nil {
		return nil, err
	}
	var text string
	err = json.Unmarshal(result.Value, &text)
	return json.RawMessage(text), err
}
