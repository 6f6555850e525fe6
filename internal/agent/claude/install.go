package claude

import (
	"bytes"
	"cmp"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/agent/setup"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
)

// Layout implements [setup.Agent].
func (Agent) Layout() setup.Layout {
	return setup.Hooks{
		Agent:  facts().Name,
		Events: []string{"PreToolUse"},
		Handler: func(command string) setup.Handler {
			return setup.Handler{Type: "command", Command: command, Timeout: setup.TimeoutSeconds, OnFailure: "block"}
		},
	}
}

// Trusted implements [setup.Agent].
func (Agent) Trusted(dir string) error {
	text := bytes.TrimPrefix(setup.ReadFile(facts().Registration()), []byte("\ufeff"))
	return cmp.Or(setup.PlainJSON(facts(), text), setup.SwitchedOff(setup.DisablesAllHooks, settingsFiles(dir)...))
}

// Notes implements [setup.Agent].
func (Agent) Notes(setup.Options) setup.Notes {
	return setup.Notes{BlindSpots: []string{
		"sessions started with --bare, or where a setting has disableAllHooks",
		"deny rules given on the command line hold for the agent's own matching only",
	}}
}

// ProbeEvent implements [setup.Agent].
func (Agent) ProbeEvent(args jsontext.Value) jsonobj.Object {
	return jsonobj.Strings("hook_event_name", "PreToolUse", "tool_name", "Bash").With("tool_input", args)
}
