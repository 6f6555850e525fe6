package protocol

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/policy"
)

// Lift is what an allow would take away from a call.
type Lift uint8

// The lifts.
const (
	LiftsNothing Lift = iota // the agent takes no allow
	LiftsPrompt
	LiftsSandbox
	LiftsRules // the agent's own rules and modes, not all of which toolgate can see
)

// Event is what an agent sends its hook.
type Event struct {
	Agent Agent
	// Name and Fields are the event as it came.
	Name   string
	Fields jsonobj.Object

	// Ignored marks an event that needs no judging: it comes after the call, or another brings the call again.
	Ignored bool
	Call    toolgate.Call
	Servers Servers
	Parent  string // the ID of the call that makes this one, if any

	Mode policy.Mode // the agent's own
	Plan bool

	Lift       Lift
	Prompting  bool // the agent is about to prompt by itself
	Unattended bool // nobody may be there to see a prompt
	Lenient    bool // the agent may let any call through, by a judgement of its own
	// AskBeatsDeny is set if a yes at the hook's prompt would overrule the agent's own deny rules.
	AskBeatsDeny bool

	// CanAsk reports whether an ask would raise a prompt, and leave the agent's own deny rules standing.
	CanAsk func() bool
	// Start returns where the session began, as well as the agent tells.
	Start func() string
	// Unchecked returns the mode whose allows the agent would run with neither a prompt nor a sandbox.
	Unchecked func() policy.Mode
	// Overlooks, if set, reports whether the agent's own sandbox lets an effect through unasked.
	Overlooks func(*effect.Effect) bool

	Wrapping Wrapping
	// RequestsEdits is set if the agent comes back for each file of an edit, when no hook can change the call any more.
	// RequestedFile is the file, in such an event.
	RequestsEdits bool
	RequestedFile string
	// EditPass, if set, returns the arguments for which a rule of the agent's lets an edit of one file through, or nil.
	EditPass func(program, file string) jsonobj.Object

	sentArgs []byte // the call's, before they were normalised
	err      error  // the first field that was of a wrong type
}

// Parse reads one event of an agent, and normalises its call.
func Parse(agent Agent, data []byte) (*Event, error) {
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, errors.New("the event is empty; the hook reads one JSON event from standard input")
	}
	fields, err := jsonobj.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("the event cannot be read: %w", err)
	}
	e := newEvent(agent, fields)
	err = agent.ReadEvent(e)
	err = cmp.Or(err, e.err)
	if err != nil || e.Ignored {
		return e, err
	}
	if e.Call.Tool == "" {
		return nil, e.Foreign()
	}
	err = e.checkDir()
	if err != nil {
		return nil, err
	}
	e.sentArgs = e.Call.Args
	Normalize(e.Agent, &e.Call, e.Servers)
	return e, nil
}

// newEvent assumes as little as it can: the agent takes neither an allow nor an ask, and runs every call unchecked.
func newEvent(agent Agent, fields jsonobj.Object) *Event {
	e := &Event{Agent: agent, Fields: fields, Mode: policy.ModeAsk}
	e.Name = e.Text("hook_event_name")
	e.Call.Dir = e.Text("cwd")
	e.Start = func() string { return e.Call.Dir }
	e.CanAsk = func() bool { return false }
	e.Unchecked = func() policy.Mode { return policy.ModeFullAccess }
	return e
}

// checkDir makes sure that the call has an absolute directory.
func (e *Event) checkDir() (err error) {
	if e.Call.Dir == "" {
		e.Call.Dir, err = os.Getwd()
		return err
	}
	if len(e.Call.Dir) > paths.MaxPath {
		return errors.New("the event's directory is longer than a path can be")
	}
	if !paths.IsAbs(e.Call.Dir) || !word.Known(e.Call.Dir) {
		return fmt.Errorf("the event's directory %q is not an absolute path", e.Call.Dir)
	}
	return nil
}

// SentArgs returns the call's arguments as the agent sent them.
func (e *Event) SentArgs() []byte { return e.sentArgs }

// Has reports whether the event has a field.
func (e *Event) Has(key string) bool { return e.Fields.Get(key) != nil }

// Text returns the string at a path of keys, or "" if there is none.
// A value of another type, or past [jsonobj.MaxText], spoils the event.
func (e *Event) Text(keys ...string) string {
	last := len(keys) - 1
	texts, err := e.Within(keys[:last]...).Texts(keys[last:], false)
	e.err = cmp.Or(e.err, err)
	return cmp.Or(texts...)
}

// Within returns the object at a path of keys.
func (e *Event) Within(keys ...string) jsonobj.Object {
	fields := e.Fields
	for _, key := range keys {
		var err error
		fields, err = jsonobj.Parse(fields.Get(key))
		e.err = cmp.Or(e.err, err)
	}
	return fields
}

// Args returns the arguments under a key, which some agents send as JSON within a string.
// The field then holds that JSON in place of the string.
func (e *Event) Args(key string) []byte {
	value := e.Fields.Get(key)
	if text := jsonobj.Unquote(value); strings.HasPrefix(strings.TrimSpace(text), "{") {
		value = append(value[:0:len(value)], text...) // over its own spelling, which may take 64 MiB
		isField := func(m jsonobj.Member) bool { return strings.EqualFold(m.Name, key) }
		e.Fields[slices.IndexFunc(e.Fields, isField)].Value = value
	}
	return value
}

// Ignore passes over an event that is one of the agent's others, and refuses any else.
func (e *Event) Ignore(others ...string) error {
	e.Ignored = slices.Contains(others, e.Name)
	if !e.Ignored {
		return e.Foreign()
	}
	return nil
}

// Foreign returns the error for an event that is not the agent's.
func (e *Event) Foreign() error {
	facts := e.Agent.Facts()
	return fmt.Errorf("this is not an event that %s sends before a tool runs; "+
		"`toolgate hook %s` may be registered with another agent", facts.Title, facts.Name)
}
