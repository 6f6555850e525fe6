package mcpwire

import (
	"errors"
	"os"
	"sync"
	"time"
)

const maxBacklog = 256 << 20

// input is the pipe to a server. A write never waits, so a server that does not read cannot hold up the proxy.
// What the pipe has room for is written at once, since handing it to another thread would cost more than the gate does.
type input struct {
	pipe *os.File

	mutex   sync.Mutex
	backlog []byte
	drained chan struct{} // nil unless a goroutine is writing the backlog
	err     error
}

func (in *input) Write(data []byte) (int, error) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	rest := data
	if in.drained == nil {
		rest = data[writeNow(in.pipe, data):]
	}
	if len(in.backlog)+len(rest) > maxBacklog {
		in.err = errors.New("it has stopped reading")
	}
	if in.err != nil {
		return 0, in.err
	}
	in.backlog = append(in.backlog, rest...)
	if len(rest) > 0 && in.drained == nil {
		in.drained = make(chan struct{})
		go in.drain()
	}
	return len(data), nil
}

func (in *input) drain() {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	for len(in.backlog) > 0 && in.err == nil {
		data := in.backlog
		in.backlog = nil
		in.mutex.Unlock()
		_, err := in.pipe.Write(data)
		in.mutex.Lock()
		if err != nil {
			in.err = errors.New("it closed its input")
		}
	}
	close(in.drained)
	in.drained = nil
}

// close gives the backlog a moment to be read.
func (in *input) close() {
	in.mutex.Lock()
	drained := in.drained
	in.mutex.Unlock()
	if drained != nil {
		select {
		case <-drained:
		case <-time.After(grace):
		}
	}
	_ = in.pipe.Close()
}
