// Package mask takes known values out of a stream of bytes, however the stream is cut into writes.
package mask

import (
	"bytes"
	"slices"
	"sync"

	"github.com/toolgate/toolgate/internal/base/redact"
)

// shortest is the length below which a value would match too much ordinary text.
const shortest = 4

// Values is a set of texts to mask. It is safe for concurrent use.
type Values struct {
	mu    sync.Mutex
	texts [][]byte
}

// Add takes in those texts that are long enough to mask.
func (v *Values) Add(texts []string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, text := range texts {
		isKnown := slices.ContainsFunc(v.texts, func(known []byte) bool { return string(known) == text })
		if len(text) >= shortest && !isKnown {
			v.texts = append(v.texts, []byte(text))
		}
	}
}

// Empty reports whether there is nothing to mask.
func (v *Values) Empty() bool { return len(v.all()) == 0 }

func (v *Values) all() [][]byte {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.texts // which only grows
}

// Filter masks one stream. Values that touch or overlap become one mask.
type Filter struct {
	Values *Values

	held   []byte // the end of the stream, which may be the start of a value
	secret []bool // for each byte held, whether it is part of a value
	inMask bool   // the last byte given out was
}

// Next takes the stream's next piece, and returns what can be shown so far.
func (f *Filter) Next(piece []byte) []byte {
	f.held = append(f.held, piece...)
	f.secret = append(f.secret, make([]bool, len(piece))...)
	settled := len(f.held)
	for _, value := range f.Values.all() {
		f.mark(value)
		settled = min(settled, openStart(f.held, value))
	}
	return f.release(settled)
}

// End returns the rest of a stream that has ended.
func (f *Filter) End() []byte { return f.release(len(f.held)) }

func (f *Filter) mark(value []byte) {
	marked := 0
	for start := 0; ; start++ {
		gap := bytes.Index(f.held[start:], value)
		if gap < 0 {
			return
		}
		start += gap
		for marked = max(marked, start); marked < start+len(value); marked++ {
			f.secret[marked] = true
		}
	}
}

// openStart returns where a text starts to spell a value that it does not finish, or else its length.
func openStart(text, value []byte) int {
	for start := max(0, len(text)-len(value)+1); start < len(text); start++ {
		if bytes.HasPrefix(value, text[start:]) {
			return start
		}
	}
	return len(text)
}

func (f *Filter) release(count int) []byte {
	shown := make([]byte, 0, count)
	for i, isSecret := range f.secret[:count] {
		switch {
		case !isSecret:
			shown = append(shown, f.held[i])
		case !f.inMask:
			shown = append(shown, redact.Mask...)
		}
		f.inMask = isSecret
	}
	f.held = slices.Delete(f.held, 0, count)
	f.secret = slices.Delete(f.secret, 0, count)
	return shown
}
