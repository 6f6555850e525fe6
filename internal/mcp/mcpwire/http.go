package mcpwire

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
)

// Remote is the connection to a streamable HTTP server.
//
// The SDK's connection leaves three things to a session, which a relay does not have: the header that names the
// protocol's version, the stream for messages that the server sends unasked, and the headers that mirror arguments.
type Remote struct {
	mcp.Connection
	ctx      context.Context
	stop     context.CancelFunc
	incoming chan arrival
	outgoing chan jsonrpc.Message // nil marks the end
	warn     func(error)

	version     atomic.Pointer[string]
	listenID    jsonrpc.ID
	listening   sync.Once
	streamEnded chan struct{}

	mutex sync.Mutex
	calls map[jsonrpc.ID]httpCall
}

// arrival is what one read of the connection gives.
type arrival struct {
	message jsonrpc.Message
	err     error
}

// httpCall is a request whose response has not come.
type httpCall struct {
	method string
	abort  context.CancelFunc
}

// Context keys, by which a message's sender speaks to the round trip.
type (
	listenKey  struct{}
	headersKey struct{}
)

var errNoStream = errors.New("the server offers no stream")

// Dial prepares a connection. It sends the header with each request, and follows no redirect to another origin.
// It tells warn of each notification or response that could not be sent.
func Dial(address string, header http.Header, warn func(error)) (*Remote, error) {
	endpoint, err := url.Parse(address)
	if err != nil || !isWebAddress(endpoint) {
		return nil, errors.New("its URL must start with http:// or https:// and a host")
	}
	const backlog = 1024
	r := &Remote{
		incoming:    make(chan arrival),
		outgoing:    make(chan jsonrpc.Message, backlog),
		warn:        warn,
		listenID:    ParseID(jsonobj.Quote(rand.Text())),
		streamEnded: make(chan struct{}, 1),
		calls:       map[jsonrpc.ID]httpCall{},
	}
	r.ctx, r.stop = context.WithCancel(context.Background())
	client := &http.Client{Transport: &roundTripper{r, endpoint, header}}
	transport := &mcp.StreamableClientTransport{Endpoint: address, HTTPClient: client, MaxEventSize: maxFromServer}
	r.Connection, err = transport.Connect(r.ctx)
	if err != nil {
		return nil, err
	}
	go r.receive()
	go r.transmit()
	return r, nil
}

func isWebAddress(address *url.URL) bool {
	return (address.Scheme == "http" || address.Scheme == "https") && address.Host != ""
}

// roundTripper adds the headers to each of the SDK's requests, and keeps them to one origin.
type roundTripper struct {
	*Remote
	endpoint *url.URL
	header   http.Header
}

func (t *roundTripper) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme != t.endpoint.Scheme || request.URL.Host != t.endpoint.Host {
		return nil, fmt.Errorf("it redirects to %s://%s; give that URL if you trust it",
			request.URL.Scheme, request.URL.Host)
	}
	request = request.Clone(request.Context())
	mirrored, _ := request.Context().Value(headersKey{}).(http.Header)
	maps.Copy(request.Header, mirrored)
	maps.Copy(request.Header, t.header)
	if version := t.version.Load(); version != nil && request.Header.Get("Mcp-Protocol-Version") == "" {
		request.Header.Set("Mcp-Protocol-Version", *version)
	}
	if request.Context().Value(listenKey{}) == nil || request.Method != http.MethodPost {
		return http.DefaultTransport.RoundTrip(request)
	}
	return openStream(request)
}

// openStream sends the call that listen poses as the GET which it stands for.
func openStream(request *http.Request) (*http.Response, error) {
	request.Method = http.MethodGet
	request.Body = nil
	request.GetBody = nil
	request.ContentLength = 0
	request.Header.Del("Content-Type")
	request.Header.Set("Accept", "text/event-stream")
	response, err := http.DefaultTransport.RoundTrip(request)
	if err == nil && response.StatusCode/100 == 4 && response.StatusCode != http.StatusConflict {
		return nil, errors.Join(errNoStream, response.Body.Close())
	}
	return response, err
}

// listen keeps the server's own stream open. It poses as a call, so that the SDK reads and resumes it.
func (r *Remote) listen() {
	ctx := context.WithValue(r.ctx, listenKey{}, true)
	for pause := time.Second; ; pause = min(2*pause, time.Minute) {
		err := r.Connection.Write(ctx, &jsonrpc.Request{ID: r.listenID, Method: "subscriptions/listen"})
		if errors.Is(err, errNoStream) {
			return
		}
		if err == nil {
			select {
			case <-r.streamEnded:
				pause = time.Second
			case <-ctx.Done():
			}
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
	}
}

func (r *Remote) receive() {
	for {
		message, err := r.Connection.Read(r.ctx)
		response, isResponse := message.(*jsonrpc.Response)
		if isResponse && response.ID == r.listenID {
			select {
			case r.streamEnded <- struct{}{}:
			default:
			}
			continue
		}
		if isResponse {
			r.answered(response)
		}
		r.deliver(message, err)
		if err != nil {
			return
		}
	}
}

func (r *Remote) answered(response *jsonrpc.Response) {
	call, known := r.forget(response.ID)
	if !known {
		return
	}
	time.AfterFunc(time.Second, call.abort) // a stream that ends by itself leaves its connection for the next call
	if call.method == "initialize" {
		result, _ := ParseObject(response.Result)
		if version := result.Text("protocolVersion"); version != "" {
			r.version.Store(&version)
		}
	}
}

func (r *Remote) forget(id jsonrpc.ID) (httpCall, bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	call, known := r.calls[id]
	delete(r.calls, id)
	return call, known
}

func (r *Remote) deliver(message jsonrpc.Message, err error) {
	select {
	case r.incoming <- arrival{message, err}:
	case <-r.ctx.Done():
	}
}

// Read returns the next message. A call that could not be sent gets an error as its response.
func (r *Remote) Read(context.Context) (jsonrpc.Message, error) {
	select {
	case next := <-r.incoming:
		return next.message, next.err
	case <-r.ctx.Done():
		return nil, mcp.ErrConnectionClosed
	}
}

// Write queues a message. A request's Extra may hold its tool's input schema.
func (r *Remote) Write(_ context.Context, message jsonrpc.Message) error {
	select {
	case r.outgoing <- message:
	case <-r.ctx.Done():
	}
	return nil
}

func (r *Remote) transmit() {
	defer r.stop()
	for message := range r.outgoing {
		if message == nil || r.ctx.Err() != nil {
			return
		}
		if err := r.post(message); err != nil && r.ctx.Err() == nil {
			r.warn(withoutURL(err))
		}
	}
}

// post sends a message, without waiting for a call's answer.
func (r *Remote) post(message jsonrpc.Message) error {
	request, _ := message.(*jsonrpc.Request)
	if request != nil && request.IsCall() {
		ctx, abort := context.WithCancel(context.WithValue(r.ctx, headersKey{}, mirroredHeaders(request)))
		r.mutex.Lock()
		defer r.mutex.Unlock()
		r.calls[request.ID] = httpCall{request.Method, abort}
		go r.call(ctx, request)
		return nil
	}
	const patience = 10 * time.Second
	ctx, cancel := context.WithTimeout(r.ctx, patience)
	defer cancel()
	err := r.Connection.Write(ctx, message)
	if request == nil {
		return err
	}
	switch request.Method {
	case "notifications/initialized":
		r.listening.Do(func() { go r.listen() })
	case "notifications/cancelled":
		id := ParseID(Member(request.Params, "requestId"))
		if call, known := r.forget(id); known {
			call.abort()
			return nil // a server without sessions takes the end of the request for the notice, and refuses the notice
		}
	}
	return err
}

func (r *Remote) call(ctx context.Context, request *jsonrpc.Request) {
	err := r.Connection.Write(ctx, request)
	if err == nil || ctx.Err() != nil {
		return
	}
	const rejectedByTransport = -32005 // the SDK's own mark, and no answer of the server
	wire, ok := errors.AsType[*jsonrpc.Error](err)
	if !ok || wire.Code == rejectedByTransport {
		wire = &jsonrpc.Error{
			Code:    jsonrpc.CodeInternalError,
			Message: "toolgate: the request to the server failed: " + withoutURL(err).Error(),
		}
	}
	response := &jsonrpc.Response{ID: request.ID, Error: wire}
	r.answered(response)
	r.deliver(response, nil)
}

// withoutURL leaves the address out of an error, since it may hold a key.
func withoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}

// Close gives what is queued a moment to be sent, and ends the session.
func (r *Remote) Close() error {
	defer time.AfterFunc(grace, r.stop).Stop()
	_ = r.Write(r.ctx, nil)
	<-r.ctx.Done()
	return r.Connection.Close()
}
