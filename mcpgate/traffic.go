package mcpgate

import (
	"context"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/toolgate/toolgate/internal/mcp/mcpwire"
)

// waiter is a request of the client that has no response yet.
type waiter struct {
	method  string
	since   time.Time
	cancel  context.CancelFunc // set while the gate holds it
	allowed *verdict           // set if the client may have to come back with it
	note    string             // to add to its result
	suspect bool               // its answer may have been in a line that was no message
}

// traffic tracks the open requests of both sides, so that none is left without an answer.
type traffic struct {
	// order keeps a cancellation from overtaking a request that is just leaving the gate.
	order sync.Mutex

	mutex     sync.Mutex
	waiting   map[jsonrpc.ID]*waiter
	asked     map[jsonrpc.ID]bool // the server's requests
	finishing int
	heard     time.Time // zero until the server's first message
	junk      string    // the last line that was no message
	junked    time.Time // when that came
	junkLines int
}

func (t *traffic) expect(id jsonrpc.ID, w *waiter) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	w.since = time.Now()
	put(&t.waiting, id, w)
}

// hold notes a request that waits at the gate.
func (t *traffic) hold(id jsonrpc.ID, cancel context.CancelFunc) *waiter {
	held := &waiter{cancel: cancel}
	t.expect(id, held)
	return held
}

// release sends a request on, unless it has been cancelled while it was held.
func (t *traffic) release(id jsonrpc.ID, held, w *waiter, send func()) {
	t.order.Lock()
	defer t.order.Unlock()
	t.mutex.Lock()
	cancelled := held != nil && t.waiting[id] != held
	t.mutex.Unlock()
	if !cancelled {
		t.expect(id, w)
		send()
	}
}

// cancel forgets a request, and reports whether the gate still held it.
func (t *traffic) cancel(id jsonrpc.ID) (wasHeld bool) {
	t.order.Lock()
	defer t.order.Unlock()
	t.finish(id, func(w *waiter) {
		wasHeld = w != nil && w.cancel != nil
		if wasHeld {
			w.cancel()
		}
	})
	return wasHeld
}

// finish ends the wait for a request. Until answer returns, the traffic is not idle.
func (t *traffic) finish(id jsonrpc.ID, answer func(*waiter)) {
	t.mutex.Lock()
	w := t.waiting[id]
	delete(t.waiting, id)
	t.finishing++
	t.mutex.Unlock()
	answer(w)
	t.mutex.Lock()
	t.finishing--
	t.mutex.Unlock()
}

func (t *traffic) idle() bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for _, w := range t.waiting {
		if !w.isEndless() {
			return false
		}
	}
	return t.finishing == 0
}

func (w *waiter) isEndless() bool { return w.method == "subscriptions/listen" }

// hear notes a message from the server.
func (t *traffic) hear(message jsonrpc.Message) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.heard = time.Now()
	request, ok := message.(*jsonrpc.Request)
	switch {
	case !ok:
	case request.IsCall():
		put(&t.asked, request.ID, true)
	case request.Method == methodCancelled:
		delete(t.asked, mcpwire.ParseID(mcpwire.Member(request.Params, "requestId")))
	}
}

// answered notes the client's response, and reports whether the server was waiting for it.
func (t *traffic) answered(id jsonrpc.ID) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	open := t.asked[id]
	delete(t.asked, id)
	if open {
		t.heard = time.Now() // the wait has not been the server's
	}
	return open
}
