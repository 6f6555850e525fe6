package mcpwire

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// grace is how long a server gets at each step of its end.
const grace = 750 * time.Millisecond

// Process is the connection to a server that runs as a child. All that the child starts ends with it.
type Process struct {
	*Lines
	stdin  *input
	stdout *os.File
	group  *group

	exited  chan struct{}
	status  error
	closing sync.Once
}

// Start runs a server, whose standard error goes to stderr.
func Start(command []string, stderr io.Writer) (*Process, error) {
	childIn, stdin, inErr := os.Pipe()
	stdout, childOut, outErr := os.Pipe()
	defer childIn.Close()
	defer childOut.Close()
	child := exec.Command(command[0], command[1:]...)
	child.Stdin = childIn
	child.Stdout = childOut
	child.Stderr = stderr
	child.WaitDelay = grace
	p := &Process{stdin: &input{pipe: stdin}, stdout: stdout, exited: make(chan struct{})}
	p.Lines = newLines(stdout, p.stdin, false, maxFromServer)
	err := errors.Join(inErr, outErr)
	if err == nil {
		p.group, err = startGroup(child)
	}
	if err != nil {
		_ = stdin.Close()
		_ = stdout.Close()
		return nil, err
	}
	go func() {
		p.status = child.Wait()
		p.group.kill() // or what it left behind would hold the pipe open
		close(p.exited)
		_ = stdout.SetReadDeadline(time.Now().Add(4 * grace)) // as a daemon outside the group still could
	}()
	return p, nil
}

// Read returns the next message. Once there is none, its error says how the server ended.
func (p *Process) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := p.Lines.Read(ctx)
	if _, isMalformed := errors.AsType[*Malformed](err); err == nil || isMalformed {
		return message, err
	}
	defer p.stdout.Close()
	switch {
	case !p.exitsWithin(2 * grace):
		return nil, errors.New("it closed its output")
	case p.status != nil:
		return nil, fmt.Errorf("it stopped with %w", p.status)
	}
	return nil, errors.New("it exited")
}

// Write sends a message. That the server has exited is left for Read to report, which knows why.
func (p *Process) Write(ctx context.Context, message jsonrpc.Message) error {
	if err := p.Lines.Write(ctx, message); err != nil && !p.exitsWithin(2*grace) {
		return err
	}
	return nil
}

// Close ends the server as the protocol says: by closing its input, then by asking it to stop, then by force.
func (p *Process) Close() error {
	p.closing.Do(func() {
		p.stdin.close()
		if !p.exitsWithin(grace) {
			p.group.terminate()
			p.exitsWithin(grace)
		}
		p.group.kill()
		p.exitsWithin(2 * grace)
	})
	return nil
}

func (p *Process) exitsWithin(wait time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(wait):
		return false
	}
}
