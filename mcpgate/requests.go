package mcpgate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/internal/mcp/mcpwire"
)

// request takes a request or a notification of the client.
func (r *relay) request(m *jsonrpc.Request) {
	switch {
	case mcpwire.Resembles(m.Method, methodCall) || mcpwire.Resembles(m.Method, methodRead):
		r.admit(m)
		return
	case m.Method == "initialize":
		r.elicits = takesForms(mcpwire.Member(m.Params, "capabilities"))
	case m.Method == methodCancelled:
		id := mcpwire.ParseID(mcpwire.Member(m.Params, "requestId"))
		if wasHeld := r.traffic.cancel(id); wasHeld {
			return // the server has never seen that request
		}
	}
	if m.IsCall() {
		r.noteInputs(mcpwire.Member(m.Params, "inputResponses"))
		r.traffic.expect(m.ID, &waiter{method: m.Method})
	}
	r.sendServer(m)
}

func takesForms(capabilities []byte) bool {
	var parsed mcp.ClientCapabilities
	err := json.Unmarshal(mcpwire.Member(capabilities, "elicitation"), &parsed.Elicitation)
	return err == nil && showsForms(&parsed)
}

// gated is a message on its way through the gate.
type gated struct {
	*request
	message *jsonrpc.Request
	params  mcpwire.Object
}

// admit judges a call. One that need not wait keeps its place among the client's messages.
func (r *relay) admit(m *jsonrpc.Request) {
	call, err := r.read(m)
	if err != nil {
		r.refuseCall(m, err)
		return
	}
	r.noteInputs(call.retry.responses)
	var v *verdict
	if known, _ := r.tools.knows(call.tool); known || m.Method == methodRead {
		v = r.judge(r.ctx, call.request)
		if v.Verdict != toolgate.Ask {
			r.conclude(r.ctx, call, v, nil)
			return
		}
	}
	ctx, cancel := context.WithCancel(r.ctx)
	held := r.traffic.hold(m.ID, cancel)
	go func() {
		defer cancel()
		if v == nil {
			call.unlisted = r.tools.learn(ctx, call.tool, r.lister(call.params.Get("_meta")))
			v = r.judge(ctx, call.request)
		}
		r.conclude(ctx, call, v, held)
	}()
}

// read takes a call apart, and refuses one that a server could read differently.
func (r *relay) read(m *jsonrpc.Request) (*gated, error) {
	subject := "name"
	if m.Method == methodRead {
		subject = "uri"
	}
	params, err := mcpwire.ParseObject(m.Params, subject, "arguments", "_meta", "inputResponses", "requestState")
	switch {
	case !isGated(m.Method):
		return nil, fmt.Errorf("the method %q is misspelt", m.Method)
	case !m.IsCall():
		return nil, errors.New("it has no id")
	case err != nil:
		return nil, fmt.Errorf("its params cannot be read: %w", err)
	case params.Text(subject) == "":
		return nil, fmt.Errorf("its params lack the %s, as a string", subject)
	}
	return &gated{message: m, params: params, request: &request{
		method: m.Method,
		id:     strings.Trim(string(mcpwire.FormatID(m.ID)), `"`),
		tool:   params.Text(subject),
		args:   params.Get("arguments"),
		client: r.clientOf(params.Get("_meta")),
		retry:  retry{state: params.Text("requestState"), responses: params.Get("inputResponses")},
	}}, nil
}

// clientOf returns the way to the person. A newer client says what it can do in each request's _meta.
func (r *relay) clientOf(meta []byte) client {
	if meta != nil {
		fields, _ := mcpwire.ParseObject(meta)
		if fields.Text(mcp.MetaKeyProtocolVersion) >= roundTripVersion {
			return client{elicits: takesForms(fields.Get(mcp.MetaKeyClientCapabilities)), comesBack: true}
		}
	}
	return client{elicits: r.elicits, elicit: r.elicitation}
}

// refuseCall records and answers a call that cannot be read.
func (r *relay) refuseCall(m *jsonrpc.Request, cause error) {
	v := &verdict{
		call:     toolgate.Call{Tool: toolname.MCP(r.name, m.Method), Args: m.Params, Session: r.id},
		Decision: r.malformed(cause),
		started:  time.Now(),
	}
	r.record(v, nil)
	r.warn("%s", v.Reason)
	if m.IsCall() {
		failure := &jsonrpc.Error{Code: jsonrpc.CodeInvalidParams, Message: v.denial()}
		r.sendClient(&jsonrpc.Response{ID: m.ID, Error: failure})
	}
}

// conclude settles a call, and then sends it on or answers it.
func (r *relay) conclude(ctx context.Context, call *gated, v *verdict, held *waiter) {
	question := r.settle(ctx, v)
	for question == nil && v.Verdict == toolgate.Allow {
		wasSent := r.forward(call, v, held)
		if wasSent {
			return
		}
		approval := v.round // it holds if the question is still the same
		v = r.judge(ctx, call.request)
		v.round = approval
		question = r.settle(ctx, v)
	}
	reply := &jsonrpc.Response{ID: call.message.ID}
	reply.Result, reply.Error = call.refusal(v, question)
	if held == nil {
		r.sendClient(reply)
	} else if ctx.Err() == nil { // a cancelled request gets no answer
		r.traffic.finish(reply.ID, func(*waiter) { r.sendClient(reply) })
	}
}

// forward sends an allowed call on, unless the client has named further roots since it was judged.
func (r *relay) forward(call *gated, v *verdict, held *waiter) (wasSent bool) {
	r.mutex.Lock() // so that no new root gets to the server first
	defer r.mutex.Unlock()
	if !slices.Equal(r.dirs, v.call.Origin.Dirs) {
		return false
	}
	m := call.message
	if v.retry.state != call.params.Text("requestState") {
		m.Params = call.paramsWith(v.retry)
	}
	w := &waiter{method: m.Method, note: v.note()}
	m.Extra = v.schema
	if v.client.comesBack {
		w.allowed = v
	}
	r.traffic.release(m.ID, held, w, func() { r.sendServer(m) })
	return true
}

// paramsWith returns the call's parameters with only those answers that are meant for the server.
func (call *gated) paramsWith(forServer retry) []byte {
	var state jsontext.Value
	if forServer.state != "" {
		state = jsonobj.Quote(forServer.state)
	}
	return jsonobj.Object(call.params).With("requestState", state).With("inputResponses", forServer.responses).Bytes()
}

// refusal is the response to a call that does not reach the server.
func (call *gated) refusal(v *verdict, question *round) ([]byte, error) {
	if question != nil {
		return question.result()
	}
	// A client that waits for a task can read no tool error.
	if v.method == methodRead || call.params.Get("task") != nil {
		return nil, &jsonrpc.Error{Code: codeDenied, Message: v.denial()}
	}
	result := map[string]any{"isError": true, "content": []any{map[string]any{"type": "text", "text": v.denial()}}}
	if v.client.comesBack {
		result["resultType"] = "complete"
	}
	return json.Marshal(result, mcpwire.Lenient(), json.Deterministic(true))
}
