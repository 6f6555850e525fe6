package setup

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/agent/hook"
	"github.com/toolgate/toolgate/internal/agent/jsonedit"
	"github.com/toolgate/toolgate/internal/agent/protocol"
)

// handler is a hook in the settings of any agent that keeps them as JSON.
type handler struct {
	Type       string `json:"type,omitempty"`
	Command    string `json:"command,omitempty"`
	Bash       string `json:"bash,omitempty"`
	Timeout    int64  `json:"timeout,omitzero"`
	TimeoutSec int64  `json:"timeoutSec,omitzero"`
	OnFailure  string `json:"onFailure,omitempty"`
	FailClosed bool   `json:"failClosed,omitzero"`
	Async      bool   `json:"async,omitzero"`
}

func (h handler) command() string { return cmp.Or(h.Command, h.Bash) }

type group struct {
	Matcher string    `json:"matcher"`
	Hooks   []handler `json:"hooks"`
}

// layout is how an agent's settings hold the hook.
type layout struct {
	events  []string
	handler handler
	flat    bool // the handlers stand in no groups, and the file has a version
}

func layoutOf(agent protocol.Agent, command string) layout {
	seconds := int64(protocol.Timeout.Seconds())
	blocking := handler{Type: "command", Command: command, Timeout: seconds, OnFailure: "block"}
	switch agent.Name {
	case "codex":
		return layout{events: []string{"PreToolUse", "PermissionRequest"}, handler: blocking}
	case "gemini":
		return layout{events: []string{"BeforeTool"}, handler: handler{Type: "command", Command: command, Timeout: protocol.Timeout.Milliseconds()}}
	case "copilot":
		return layout{[]string{"preToolUse"}, handler{Type: "command", Bash: command, TimeoutSec: seconds}, true}
	case "cursor":
		return layout{[]string{"preToolUse", "beforeMCPExecution"}, handler{Command: command, Timeout: seconds, FailClosed: true}, true}
	}
	return layout{events: []string{"PreToolUse"}, handler: blocking}
}

func (l layout) entry() any {
	if l.flat {
		return l.handler
	}
	return group{"*", []handler{l.handler}}
}

func hookCommand(agent protocol.Agent, options Options) (string, error) {
	program, err := syntax.Quote(options.Program, syntax.LangPOSIX)
	command := program + " hook " + agent.Name
	if agent.Name == "gemini" { // it has no setting to fail closed, and runs the call if the hook is killed
		command += " || { echo 'toolgate did not let this call through' >&2; exit 2; }"
	} else if agent.Name == "copilot" && options.Allow {
		command += " " + hook.AllowFlag
	}
	return command, err
}

// registered is one of toolgate's handlers in an event's list.
type registered struct {
	handler
	entry, node  jsonedit.Node // the same, unless the handler stands in a group
	group, index int
}

// find returns toolgate's handlers in an event's list.
func find(list jsonedit.Node, agent protocol.Agent, program string) (found []registered) {
	for i, entry := range list.Children() {
		nodes := []jsonedit.Node{entry}
		if hooks := entry.Get("hooks"); hooks.Kind() == '[' {
			nodes = hooks.Children()
		}
		for j, node := range nodes {
			var h handler
			_ = node.Decode(&h) // what is of another type stays zero
			called, _, isHook := strings.Cut(h.command()+" ", " hook "+agent.Name+" ")
			called = strings.Trim(called, `'"`)
			if isHook && (strings.HasPrefix(path.Base(called), "toolgate") || called == program) {
				found = append(found, registered{h, entry, node, i, j})
			}
		}
	}
	return found
}

// isAsInstalled reports whether a handler sees every call, and fails closed.
func (r registered) isAsInstalled(l layout) bool {
	matcher := r.entry.Get("matcher").Text()
	return r.handler == l.handler && (r.entry == r.node) == l.flat && (matcher == "" || matcher == "*") && r.node.Get("if").Kind() == 0
}

func (r registered) isAlone() bool {
	return r.entry == r.node || len(r.entry.Get("hooks").Children()) == 1
}

func (r registered) remove(list jsonedit.Node) {
	if r.isAlone() {
		list.Remove(r.entry)
	} else {
		r.entry.Get("hooks").Remove(r.node)
	}
}

// madeFile stands in Change.made for the file itself, and madeProgram starts the path of the program that was registered.
const (
	madeFile    = "file"
	madeProgram = "program "
)

func (c *Change) addHooks(agent protocol.Agent, options Options) error {
	command, err := hookCommand(agent, options)
	if err != nil {
		return err
	}
	document, err := jsonedit.Parse(c.Old)
	if err != nil {
		return err
	}
	if c.Old == nil {
		c.made = []string{madeFile}
	}
	l, root := layoutOf(agent, command), document.Root()
	if l.flat {
		err = c.ensure(root, "version", 1, '0')
	}
	err = cmp.Or(err, c.ensure(root, "hooks", struct{}{}, '{'))
	for _, event := range l.events {
		err = cmp.Or(err, c.ensure(root.Get("hooks"), event, []any{}, '['))
		if err == nil {
			err = c.addHook(root.Get("hooks", event), agent, l, options.Program)
		}
	}
	c.made = append(slices.DeleteFunc(c.made, func(part string) bool { return strings.HasPrefix(part, madeProgram) }), madeProgram+options.Program)
	c.New = document.Bytes()
	return err
}

// ensure gives an object a key of a kind, and notes if that is new.
func (c *Change) ensure(object jsonedit.Node, key string, value any, kind byte) error {
	if found := object.Get(key).Kind(); found == kind {
		return nil
	} else if found != 0 {
		return fmt.Errorf("its %q is not what the agent expects there", key)
	}
	c.made = append(c.made, key)
	return object.Append(key, value)
}

// program returns the path that install last registered, which may have any name.
func (c *Change) program() string {
	for _, part := range c.made {
		if program, ok := strings.CutPrefix(part, madeProgram); ok {
			return program
		}
	}
	return ""
}

// addHook mends an entry in its place where it can, since Codex trusts hooks by their places.
func (c *Change) addHook(list jsonedit.Node, agent protocol.Agent, l layout, program string) error {
	for {
		found := find(list, agent, cmp.Or(c.program(), program))
		switch {
		case found == nil:
			return list.Append("", l.entry())
		case len(found) == 1 && found[0].isAsInstalled(l):
			return nil
		case len(found) == 1 && found[0].isAlone():
			return found[0].entry.Set(l.entry())
		}
		found[len(found)-1].remove(list)
	}
}

func (c *Change) removeHooks(agent protocol.Agent) error {
	document, err := jsonedit.Parse(c.Old)
	if err != nil {
		return err
	}
	root, removed := document.Root(), false
	hooks := root.Get("hooks")
	for _, event := range hooks.Keys() {
		list := hooks.Get(event)
		for found := find(list, agent, c.program()); found != nil; found = find(list, agent, c.program()) {
			found[0].remove(list)
			removed = true
		}
		c.dropIfUnused(hooks, event, len(list.Children()) == 0)
	}
	if !removed {
		return nil
	}
	c.dropIfUnused(root, "hooks", len(hooks.Children()) == 0)
	c.dropIfUnused(root, "version", root.Get("hooks").Kind() == 0 || !slices.Contains(c.made, "hooks")) // hooks added since rely on it
	c.New = document.Bytes()
	if slices.Contains(c.made, madeFile) && strings.TrimSpace(string(c.New)) == "{}" {
		c.New = nil
	}
	c.made = nil
	return nil
}

func (c *Change) dropIfUnused(object jsonedit.Node, key string, unused bool) {
	if unused && slices.Contains(c.made, key) {
		object.Remove(object.Get(key))
	}
}
