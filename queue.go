package toolgate

import (
	"context"
	"fmt"
	"sync"
)

// queue shows prompts one at a time, and lets identical calls share one.
type queue struct {
	turn chan struct{} // holds a token while a prompt is showing

	mutex   sync.Mutex
	flights map[string]*flight
}

// flight is one prompt, which any number of identical calls wait for.
type flight struct {
	done     chan struct{}
	answered bool // else its caller gave up, and the next one asks
	answer   Answer
	err      error
	shown    Decision
}

// join returns the flight for a key, and whether the caller must fly it.
func (q *queue) join(key string) (f *flight, leads bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if f = q.flights[key]; f != nil {
		return f, false
	} else if q.flights == nil {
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

// guarded calls the host's code. It returns when the context ends even if that code does not, and a panic is an error.
func guarded[T any](ctx context.Context, call func(context.Context) (T, error)) (zero T, err error) {
	type result struct {
		value T
		err   error
	}
	done := make(chan result, 1)
	go func() {
		var r result
		returned := false
		defer func() {
			if fault := recover(); !returned {
				r.err = fmt.Errorf("panic: %v", fault)
			}
			done <- r
		}()
		r.value, r.err = call(ctx)
		returned = true
	}()
	select {
	case r := <-done:
		if ctx.Err() == nil {
			return r.value, r.err
		}
	case <-ctx.Done():
	}
	return zero, context.Cause(ctx)
}
