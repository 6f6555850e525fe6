package protocol

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/agent/ancestry"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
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
	// Ignored marks an event that needs no judging: it comes after the call, or toolgate gets the call again by another.
	Ignored bool
	Call    toolgate.Call
	Parent  string // the ID of the call that makes this one, if any

	Mode policy.Mode // the agent's own
	Plan bool

	Lift       Lift
	Prompting  bool // the agent is about to prompt by itself
	Unattended bool // nobody may be there to see a prompt

	// CanAsk reports whether an ask would raise a prompt, and leave the agent's own deny rules standing.
	CanAsk func() bool
	// Start returns where the session began, as well as the agent tells.
	Start func() string
	// Unchecked returns the mode whose allows the agent would run with neither a prompt nor a sandbox.
	Unchecked func() policy.Mode

	name   string
	fields jsonobj.Object
	err    error
}

// Parse reads one event.
func (a Agent) Parse(data []byte) (*Event, error) {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, errors.New("the event is empty; the hook reads one JSON event from standard input")
	}
	fields, err := jsonobj.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("the event cannot be read: %w", err)
	}
	e := &Event{Agent: a, fields: fields, Mode: policy.ModeAsk}
	e.name, e.Call.Dir = e.text("hook_event_name"), e.text("cwd")
	e.Start, e.CanAsk = func() string { return e.Call.Dir }, func() bool { return false }
	e.Unchecked = func() policy.Mode { return e.Mode }
	err = a.parse(e)
	if err != nil || e.err != nil || e.Ignored {
		return e, cmp.Or(err, e.err)
	}
	if e.Call.Tool == "" {
		return nil, e.foreign()
	}
	if e.Call.Dir == "" {
		e.Call.Dir, err = os.Getwd()
	} else if !path.IsAbs(e.Call.Dir) || !word.Known(e.Call.Dir) {
		err = fmt.Errorf("the event's directory %q is not an absolute path", e.Call.Dir)
	}
	return e, err
}

// Reply spells an answer for the agent. It may be empty.
func (e *Event) Reply(answer Answer, reason string) string { return e.Agent.reply(e, answer, reason) }

// OwnFiles returns the agent's own directories, for a session that began in start.
func (e *Event) OwnFiles(start, workspace string) OwnFiles {
	// Resolving them takes system calls, which few calls need. One that gets there by a link meets the guards.
	folder := path.Base(e.Agent.Dir())
	for _, name := range []string{folder, e.Agent.Name} {
		if e.Plan || bytes.Contains(e.Call.Args, []byte(name)) || strings.Contains(e.Call.Dir, name) {
			return e.Agent.ownFiles(e, start, workspace)
		}
	}
	return OwnFiles{}
}

func (e *Event) has(key string) bool { return e.fields.Get(key) != nil }

// text returns the string at a path of keys, or "" if there is none.
func (e *Event) text(keys ...string) string {
	text, err := e.within(keys[:len(keys)-1]...).Text(keys[len(keys)-1])
	e.err = cmp.Or(e.err, err)
	return text
}

func (e *Event) within(keys ...string) jsonobj.Object {
	fields := e.fields
	for _, key := range keys {
		var err error
		fields, err = jsonobj.Parse(fields.Get(key))
		e.err = cmp.Or(e.err, err)
	}
	return fields
}

// args returns the arguments under a key, which some agents send as JSON within a string.
func (e *Event) args(key string) []byte {
	value := e.fields.Get(key)
	if value.Kind() == '"' {
		if text := e.text(key); strings.HasPrefix(strings.TrimSpace(text), "{") {
			return []byte(text)
		}
	}
	return value
}

// readCall reads the envelope that Claude Code began and others follow.
func (e *Event) readCall() {
	e.Call.Tool, e.Call.Args = e.text("tool_name"), e.args("tool_input")
	e.Call.Session, e.Call.ID = e.text("session_id"), e.text("tool_use_id")
}

// ignore passes over an event that is one of the agent's others, and refuses any else.
func (e *Event) ignore(others string) error {
	e.Ignored = slices.Contains(strings.Fields(others), e.name)
	if !e.Ignored {
		return e.foreign()
	}
	return nil
}

func (e *Event) foreign() error {
	return fmt.Errorf("this is not an event that %s sends before a tool runs; `toolgate hook %s` may be registered with another agent", e.Agent.Title, e.Agent.Name)
}

// launchMode stands in for Unchecked where an event does not tell the agent's mode, and its command line must.
func (e *Event) launchMode(read func(flags []string) policy.Mode) func() policy.Mode {
	return func() policy.Mode {
		if flags := e.launchFlags(); flags != nil {
			return read(flags)
		}
		return policy.ModeFullAccess
	}
}

// launchFlags returns the agent's command line, with each value apart from its flag. It is nil if the agent cannot be seen.
func (e *Event) launchFlags() (flags []string) {
	for _, arg := range ancestry.Arguments(e.Agent.Name) {
		flags = append(flags, strings.SplitN(arg, "=", 2)...)
	}
	return flags
}

func hasFlag(flags []string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(flags, name) })
}

// keepsBooks marks the call as internal if its tool is one of the agent's that only keep its books.
// Their names, such as sql, may mean anything in another host.
func (e *Event) keepsBooks(names string) {
	if slices.Contains(strings.Fields(names), e.Call.Tool) {
		e.Call.Effects = []effect.Effect{{Kind: effect.Internal}}
	}
}

func mcpName(server, tool string) string { return "mcp__" + server + "__" + tool }

// splitMCP respells a name in which a separator joins one of the servers to its tool.
func splitMCP(name, separator string, servers []string) (string, bool) {
	var found string
	for _, server := range servers {
		if len(server) > len(found) && strings.HasPrefix(name, server+separator) {
			found = server
		}
	}
	if found == "" {
		return name, false
	}
	return mcpName(found, name[len(found+separator):]), true
}
