// Package gemini is all that toolgate knows of Gemini CLI, beside its row in package agents.
package gemini

import (
	"github.com/toolgate/toolgate/internal/base/agents"
)

// Agent is Gemini CLI.
type Agent struct{}

// Facts implements [native.Agent].
func (Agent) Facts() *agents.Agent { return facts() }

func facts() *agents.Agent { return agents.Named("gemini") }
