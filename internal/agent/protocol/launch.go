package protocol

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/agent/ancestry"
	"github.com/toolgate/toolgate/policy"
)

// Flags is an agent's command line, with each value apart from its flag.
type Flags []string

// Has reports whether any of some words stands on the command line.
func (f Flags) Has(words ...string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return slices.Contains(f, w) })
}

// LaunchFlags returns the command line of the event's agent. It is nil if the agent cannot be seen.
func (e *Event) LaunchFlags() (flags Flags) {
	for _, arg := range ancestry.Arguments(e.Agent.Facts().Name) {
		flags = append(flags, strings.SplitN(arg, "=", 2)...)
	}
	return flags
}

// LaunchMode stands in for Unchecked where an event does not tell the agent's mode, and its command line must.
func (e *Event) LaunchMode(read func(Flags) policy.Mode) func() policy.Mode {
	return func() policy.Mode {
		if flags := e.LaunchFlags(); flags != nil {
			return read(flags)
		}
		return policy.ModeFullAccess
	}
}
