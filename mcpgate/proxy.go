package mcpgate

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolgate/toolgate/internal/base/mcpspec"
	"github.com/toolgate/toolgate/internal/base/term"
	"github.com/toolgate/toolgate/internal/mcp/mcpauth"
	"github.com/toolgate/toolgate/internal/mcp/mcpwire"
)

// Server says how a proxy reaches its server: by Command or by URL.
type Server struct {
	Command []string    // of a server that speaks on its standard streams
	URL     string      // of a streamable HTTP server
	Header  http.Header // sent to the URL; without Authorization, a gate from ForUser uses the user's sign-in

	// Timeout is how long the server may be silent while a request waits. If zero, it is 30 seconds until the
	// server's first message and ten minutes after.
	Timeout time.Duration
	// Stderr takes the server's standard error and the proxy's warnings. It must be safe for concurrent use.
	Stderr io.Writer
}

// Proxy relays the messages between a client on a pair of streams and a server, until the client's input ends or the
// context does. It returns an error if the server stops first. No process of the server outlives it.
//
// A read of in may still be under way when it returns.
func (g *Gate) Proxy(ctx context.Context, in io.Reader, out io.Writer, server Server) error {
	r := &relay{
		session:   g.newSession(""),
		config:    server,
		client:    mcpwire.Client(in, out),
		ownPrefix: "toolgate-" + rand.Text()[:8] + "-",
	}
	if err := r.connect(); err != nil {
		return fmt.Errorf("the server %s cannot be started: %w", g.name, err)
	}
	r.ctx, r.stop = context.WithCancelCause(ctx)
	r.asking, r.stopAsking = context.WithCancel(r.ctx)
	go r.watch()
	go r.fromServer()
	go r.fromClient()
	<-r.ctx.Done()

	cause := context.Cause(r.ctx)
	told := make(chan struct{})
	go func() {
		defer close(told)
		r.failAll(cause)
	}()
	_ = r.server.Close() // there is nothing more to be done for one that fails to
	select {
	case <-told:
	case <-time.After(time.Second): // the client has stopped reading
	}
	if ctx.Err() != nil || errors.Is(cause, errClientLeft) {
		return nil
	}
	return cause
}

var errClientLeft = errors.New("the client ended the session before the server had answered")

// relay is one run of the proxy.
type relay struct {
	*session
	config Server
	client *mcpwire.Lines
	server mcp.Connection // its Write does not wait, or a server that hangs could hide the client's leaving

	ctx        context.Context
	stop       context.CancelCauseFunc
	asking     context.Context // ends when the client can no longer answer
	stopAsking context.CancelFunc

	ownPrefix string   // of the IDs of the proxy's own requests
	own       sync.Map // the channel for each one's response
	elicits   bool     // as the client has said in initialize
	traffic   traffic
}

func (r *relay) connect() (err error) {
	if (len(r.config.Command) == 0) == (r.config.URL == "") {
		return errors.New("it needs either a command or a URL")
	}
	if r.config.URL == "" {
		r.like, r.dirs = recognise(r.name, r.config.Command)
		r.server, err = mcpwire.Start(r.config.Command, r.config.Stderr)
		return err
	}
	if address, err := url.Parse(r.config.URL); err == nil {
		r.like = mcpspec.PackagedServer(address.Hostname())
	}
	endpoint := mcpwire.Endpoint{
		URL:     r.config.URL,
		Header:  r.config.Header,
		Warn:    func(err error) { r.warn("a message did not reach the server %s: %v", r.name, err) },
		Renewed: r.tools.outdate,
	}
	if r.user != nil && r.config.Header.Get("Authorization") == "" {
		endpoint.Transport = mcpauth.AccountAt(r.config.URL)
	}
	r.server, err = mcpwire.Dial(endpoint)
	return err
}

func (r *relay) warn(format string, args ...any) {
	if r.config.Stderr != nil {
		fmt.Fprintln(r.config.Stderr, "toolgate-mcp: "+term.Escape(fmt.Sprintf(format, args...)))
	}
}

func (r *relay) sendClient(message jsonrpc.Message) {
	if err := r.client.Write(r.ctx, message); err != nil {
		r.stop(errClientLeft)
	}
}

func (r *relay) sendServer(message jsonrpc.Message) {
	if err := r.server.Write(r.ctx, message); err != nil {
		r.stop(fmt.Errorf("the server %s has failed: %w", r.name, err))
	}
}

func (r *relay) fromServer() {
	for {
		message, err := r.server.Read(r.ctx)
		if bad, ok := errors.AsType[*mcpwire.Malformed](err); ok {
			r.junk(bad)
			continue
		}
		if err != nil {
			r.stop(fmt.Errorf("the server %s has gone: %w%s", r.name, err, r.traffic.lastJunk()))
			return
		}
		r.traffic.hear(message)
		switch m := message.(type) {
		case *jsonrpc.Request:
			if m.Method == methodToolsChanged {
				r.tools.outdate()
			}
			r.sendClient(m)
		case *jsonrpc.Response:
			wasOwn := r.takeOwn(m)
			if !wasOwn {
				r.answer(m)
			}
		}
	}
}

// answer passes a server's response on, after the gate has learnt from it.
func (r *relay) answer(response *jsonrpc.Response) {
	r.traffic.finish(response.ID, func(w *waiter) {
		if w != nil {
			r.learnFrom(w, response.Result)
			response.Result = withRawNote(response.Result, w.note)
		}
		r.sendClient(response)
	})
}

// learnFrom notes a list of tools, or that a call is to come back with answers for the server.
func (r *relay) learnFrom(w *waiter, result []byte) {
	switch {
	case w.method == methodList:
		r.tools.see(result)
	case w.allowed != nil && bytes.Contains(result, []byte(inputRequired)):
		fields, _ := mcpwire.ParseObject(result)
		if fields.Text("resultType") == inputRequired {
			r.rounds.pass(w.allowed, fields.Text("requestState"))
		}
	}
}

func (r *relay) fromClient() {
	for r.ctx.Err() == nil {
		message, err := r.client.Read(r.ctx)
		if bad, ok := errors.AsType[*mcpwire.Malformed](err); ok {
			r.refuse(bad)
			continue
		}
		if err != nil {
			r.drain()
			return
		}
		switch m := message.(type) {
		case *jsonrpc.Request:
			r.request(m)
		case *jsonrpc.Response:
			wasOwn := r.takeOwn(m)
			if !wasOwn {
				r.traffic.answered(m.ID)
				r.noteRoots(m.Result) // also in a late answer, which the server may use all the same
				r.sendServer(m)
			}
		}
	}
}

// drain gives the server a moment for what the client has left it with.
func (r *relay) drain() {
	const patience, step = 3 * time.Second, 5 * time.Millisecond
	r.stopAsking()
	for end := time.Now().Add(patience); !r.traffic.idle() && r.ctx.Err() == nil && time.Now().Before(end); {
		time.Sleep(step)
	}
	r.stop(errClientLeft)
}
