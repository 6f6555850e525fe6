package toolgate

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// tidyUp is how long the host's code gets, once its context has ended, to close its dialog or restore the terminal.
const tidyUp = 250 * time.Millisecond

// guarded calls the host's code. It returns after the context ends even if that code does not.
// A panic is an error.
func guarded[T any](ctx context.Context, call func(context.Context) (T, error)) (zero T, err error) {
	if ctx.Err() != nil {
		return zero, context.Cause(ctx)
	}
	var value T
	failure := errors.New("it ended its goroutine") // unless it returns or panics
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer catch(&failure)
		value, failure = call(ctx)
	}()
	select {
	case <-done:
	case <-ctx.Done():
		select {
		case <-done:
		case <-time.After(tidyUp):
		}
	}
	if ctx.Err() != nil {
		return zero, context.Cause(ctx)
	}
	if failure != nil {
		return zero, failure
	}
	return value, nil
}

// catch, when deferred, turns a panic into an error.
func catch(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("panic: %v", fault)
	}
}
