package toolgate

import (
	"context"
	"sync"
)

// queue shows prompts one at a time, and lets identical calls share one.
type queue struct {
	turn turn

	mutex   sync.Mutex
	flights map[string]*flight
}

// turn holds a token while a prompt is showing.
type turn chan struct{}

func newTurn() turn { return make(turn, 1) }

// flight is one prompt, which any number of identical calls wait for.
type flight struct {
	done  chan struct{}
	reply *reply
}

// share runs ask in its turn, unless a call with the same key is there first, and returns the reply.
// That is nil if the context ended, something changed while waiting, or the first call gave up.
func (q *queue) share(ctx context.Context, key string, changed <-chan struct{}, ask func() *reply) *reply {
	f, first := q.join(key)
	if !first {
		select {
		case <-f.done:
			return f.reply
		case <-ctx.Done():
			return nil
		}
	}
	defer q.land(key, f)
	if q.takeTurn(ctx, changed) {
		defer q.endTurn()
		f.reply = ask()
	}
	return f.reply
}

// takeTurn waits until no prompt shows. It gives up if something changes first, or the context ends.
func (q *queue) takeTurn(ctx context.Context, changed <-chan struct{}) bool {
	select {
	case q.turn <- struct{}{}:
		return true
	case <-changed:
	case <-ctx.Done():
	}
	return false
}

func (q *queue) endTurn() { <-q.turn }

// join returns the flight for a key, and whether the caller has started it.
func (q *queue) join(key string) (f *flight, first bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	f = q.flights[key]
	if f != nil {
		return f, false
	}
	if q.flights == nil {
		q.flights = map[string]*flight{}
	}
	f = &flight{done: make(chan struct{})}
	q.flights[key] = f
	return f, true
}

func (q *queue) land(key string, f *flight) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	delete(q.flights, key)
	close(f.done)
}

// broadcast tells waiting calls that their verdict may have changed.
type broadcast struct {
	mutex   sync.Mutex
	changed chan struct{}
}

// watch returns a channel that is closed at the next change.
func (b *broadcast) watch() <-chan struct{} {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.changed == nil {
		b.changed = make(chan struct{})
	}
	return b.changed
}

func (b *broadcast) wake() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.changed != nil {
		close(b.changed)
		b.changed = nil
	}
}
