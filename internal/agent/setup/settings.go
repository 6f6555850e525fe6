package setup

import (
	"fmt"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/agent/jsonedit"
	"github.com/toolgate/toolgate/internal/base/agents"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// This file holds what the agents' checks of trust share.

// Trusted returns why an agent that is started in the working directory would not run the registered hook, or nil.
func Trusted(agent Agent) error { return agent.Trusted(paths.Local.Real(".")) }

// ReadFile returns the text of a settings file, or nothing if it cannot be read.
func ReadFile(file string) []byte {
	data, _ := paths.Local.ReadFile(file, maxFile)
	return data
}

// ReadJSON returns a file's object, or no value if it cannot be read.
func ReadJSON(file string) jsonedit.Node {
	document, err := jsonedit.Parse(ReadFile(file))
	if err != nil {
		return jsonedit.Node{}
	}
	return document.Root()
}

// PlainJSON checks the text of a registration for an agent that runs on without the hooks of any other kind of file.
func PlainJSON(agent *agents.Agent, text jsontext.Value) error {
	if len(text) == 0 || text.IsValid(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)) {
		return nil
	}
	return fmt.Errorf("%s ignores %s unless it is plain JSON; "+
		"take out its comments, trailing commas or byte order mark", agent.Title, agent.Registration())
}

// SwitchedOff names the first of some files whose settings turn the hook off, or returns nil.
func SwitchedOff(disables func(root jsonedit.Node) bool, files ...string) error {
	for _, file := range files {
		if disables(ReadJSON(file)) {
			return fmt.Errorf("%s turns the hook off", file)
		}
	}
	return nil
}

// DisablesAllHooks reports whether settings have disableAllHooks.
func DisablesAllHooks(root jsonedit.Node) bool { return root.Get("disableAllHooks").Kind() == 't' }
