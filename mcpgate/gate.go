// Package mcpgate puts toolgate's engine in front of an MCP server: as middleware for a Go server or client, or as a
// proxy for any other.
//
// Each tools/call and resources/read is judged as the tool mcp__NAME__TOOL or mcp__NAME__resources/read, and recorded.
// A denied call gets a tool error that the model can read. An ask goes to the engine's approver if it has one, else to
// the person by elicitation, else to toolgate approve. docs/mcp.md describes the effects and how to declare them.
package mcpgate

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/approval/pending"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/mcpspec"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/internal/mcp/mcpwire"
	"github.com/toolgate/toolgate/internal/team/device"
	"github.com/toolgate/toolgate/internal/verdict/advice"
	"github.com/toolgate/toolgate/internal/verdict/decide"
	"github.com/toolgate/toolgate/internal/verdict/inspect"
	"github.com/toolgate/toolgate/policy"
)

// The methods that the gate knows.
const (
	methodCall         = "tools/call"
	methodRead         = toolname.ResourceRead
	methodList         = "tools/list"
	methodElicit       = "elicitation/create"
	methodToolsChanged = "notifications/tools/list_changed"
	methodCancelled    = "notifications/cancelled"
)

// agent names the gate in the log and among the waiting requests.
const agent = "mcp"

// Gate judges the calls to one MCP server. It is safe for concurrent use.
type Gate struct {
	name   string
	engine *toolgate.Engine
	user   *userSettings // nil if the engine is the host's own
	rounds rounds
}

// New returns the gate for the server that rules and the policy's [mcp.NAME] table know by a name.
func New(name string, engine *toolgate.Engine) (*Gate, error) {
	if err := mcpspec.CheckServerName(name); err != nil {
		return nil, err
	}
	if engine == nil {
		return nil, errors.New("mcpgate: the engine is nil")
	}
	return &Gate{name: name, engine: engine}, nil
}

// session is the gate for one connection.
type session struct {
	*Gate
	id       string
	shared   bool          // it stands for many clients, so a grant for the session would reach the others
	eliciter toolgate.Gate // asks one question at a time
	tools    definitions
	like     string // the built-in server that this one is, if any

	mutex sync.Mutex
	dirs  []string // from which the server may resolve a relative path
}

func (g *Gate) newSession(id string) *session {
	s := &session{Gate: g, id: cmp.Or(id, agent+"-"+strings.ToLower(rand.Text()[:12]))}
	s.eliciter = g.engine.WithApprover(toolgate.ApproverFunc(s.elicit))
	return s
}

// request is a tools/call or a resources/read.
type request struct {
	method, id string
	tool       string // or the resource's URI
	args       []byte
	client     client
	retry      retry
	unlisted   error // why the tool's definition is unknown
}

// verdict is a request as the engine sees it now.
type verdict struct {
	*request
	call toolgate.Call
	toolgate.Decision
	started time.Time
	schema  jsontext.Value // of the tool's input
	round   *round         // if the request takes up an earlier one
}

// judge evaluates a request. It neither waits nor records.
func (s *session) judge(ctx context.Context, r *request) *verdict {
	s.user.refresh(s.engine)
	v := &verdict{request: r, started: time.Now()}
	name := r.tool
	var definition definition
	if r.method == methodRead {
		name = methodRead
		r.args = jsonobj.Strings("uri", r.tool).Bytes()
	} else {
		definition = s.tools.get(name)
	}
	s.mutex.Lock()
	v.call = toolgate.Call{
		Tool:    toolname.MCP(s.name, name),
		Args:    r.args,
		ID:      r.id,
		Session: s.id,
		Dir:     s.user.directory(),
		Origin:  toolgate.Origin{Connected: true, Like: s.like, Dirs: s.dirs, Hint: definition.hint},
	}
	s.mutex.Unlock()
	v.schema = definition.schema
	if definition.changed {
		v.call.Session += "/" + definition.hash // which leaves even a grant of all edits behind
	}
	if r.method == methodCall && !isToolName(name) {
		v.Decision = s.malformed(fmt.Errorf("%q cannot be a tool's name", name))
		return v
	}
	if r.unlisted != nil { // the definition may call the tool destructive
		reason := "the server did not list its tools: " + decide.Shorten(r.unlisted.Error())
		v.Decision = s.refused(policy.StepFailure, reason)
		return v
	}
	v.Decision = s.engine.Evaluate(ctx, v.call)
	if v.Verdict == toolgate.Ask {
		v.call.GrantKey = grantKey(inspect.Advisor(s.engine), definition.hash, v)
		v.Decision = s.engine.Evaluate(ctx, v.call)
	}
	v.round = s.rounds.resume(v)
	return v
}

// isToolName refuses what a server could take for the name of another tool than the rules do.
func isToolName(name string) bool {
	isClean := strings.TrimSpace(name) == name && !strings.ContainsFunc(name, unicode.IsControl)
	return name != "" && isClean && !mcpwire.Resembles(name, methodRead)
}

// grantKey ties a grant to the tool's definition, and to what the engine would have granted: a directory, a host or a
// command's job. Where it would have granted nothing, the key is that of this very call.
func grantKey(advisor *advice.Advisor, definition string, v *verdict) string {
	var scopes []string
	for _, f := range v.Findings {
		if f.Verdict == toolgate.Ask {
			scopes = append(scopes, advisor.Reusable(advice.Ask{Finding: &f, Tool: v.call.Tool, Call: v.Findings}))
		}
	}
	if slices.Contains(scopes, "") {
		return digest(definition, string(v.args)) + " this call"
	}
	slices.Sort(scopes)
	scopes = slices.Compact(scopes)
	readable := slices.DeleteFunc(slices.Clone(scopes), func(scope string) bool { return scope == v.call.Tool })
	label := strings.ReplaceAll(strings.Join(readable, " "), "*", "") // in a rule, a star would match any key
	return strings.TrimSpace(digest(definition, scopes...) + " " + label)
}

// settle turns a verdict into Allow or Deny and records it,
// or else returns a question for the client to come back with.
func (s *session) settle(ctx context.Context, v *verdict) (question *round) {
	// A decision's reason tells the model of any error.
	v.Decision, _ = s.engine.Save(v.call, v.Decision)
	if v.Verdict != toolgate.Ask {
		s.record(v, nil)
		return nil
	}
	ask := v.Decision
	prompt := s.engine.Prompt(ctx, v.call, ask)
	shown := s.question(prompt)
	switch {
	case v.round.hasShown(shown):
		v.Decision, _ = s.engine.WithApprover(s.answerWith(v.round)).Authorize(ctx, v.call)
	case prompt.Remote || s.engine.Config().Approver != nil:
		v.Decision, _ = s.engine.Authorize(device.WithAgent(ctx, agent), v.call)
	case v.client.elicits && v.client.comesBack:
		return s.rounds.ask(v, shown)
	case v.client.elicits:
		var err error
		v.Decision, err = s.eliciter.Authorize(context.WithValue(ctx, clientKey{}, v.client), v.call)
		if errors.Is(err, errNoDialog) {
			s.file(ctx, v, ask)
		}
	default:
		s.file(ctx, v, ask)
	}
	if v.Verdict == toolgate.Allow {
		v.round = &round{shown: shown, approved: true}
	}
	return nil
}

// file leaves an ask for toolgate approve, if the engine has the settings of the user who would run that.
func (s *session) file(ctx context.Context, v *verdict, ask toolgate.Decision) {
	if s.engine.Config().GrantsFile != grants.DefaultFile() {
		v.Decision, _ = s.engine.WithApprover(nil).Authorize(ctx, v.call)
		return
	}
	var code string
	var err error
	v.Decision, code, err = pending.Default().Settle(ctx, s.engine, agent, v.call, ask)
	if code == "" {
		s.record(v, err)
		return
	}
	v.Verdict = toolgate.Ask // so the log has it, as it has a hook's
	s.record(v, nil)
	v.Verdict = toolgate.Deny
}

// record logs an outcome that Authorize has had no part in. One that cannot be logged becomes a denial that says so.
func (g *Gate) record(v *verdict, failure error) {
	v.Decision, _ = g.engine.Record(v.call, v.Decision, v.started, failure)
}

// malformed denies a call that cannot be put to the engine.
func (g *Gate) malformed(cause error) toolgate.Decision {
	return g.refused(policy.StepMalformed, "the call is malformed: "+cause.Error())
}

// refused is a denial in which the engine has had no part.
func (g *Gate) refused(step policy.Step, reason string) toolgate.Decision {
	config := g.engine.Config()
	return toolgate.Decision{Step: step, Mode: config.Policy.Mode(config.Mode), Reason: reason}
}

// denial is what the model is told.
func (v *verdict) denial() string {
	text := "toolgate denied this call: " + v.Reason
	if v.Step == policy.StepDenyRule || v.Step == policy.StepCeiling {
		text += ". Do not try another route to the same end; if the call is needed, tell the user."
	}
	return text
}
