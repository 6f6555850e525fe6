// Package copilot is all that toolgate knows of Copilot CLI, beside its row in package agents.
package copilot

import (
	"github.com/toolgate/toolgate/internal/base/agents"
)

// Agent is Copilot CLI.
type Agent struct{}

// Facts implements [native.Agent].
func (Agent) Facts() *agents.Agent { return facts() }

func facts() *agents.Agent { return agents.Named("copilot") }
