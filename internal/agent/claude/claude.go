// Package claude is all that toolgate knows of Claude Code, beside its row in package agents.
package claude

import (
	"github.com/toolgate/toolgate/internal/base/agents"
)

// Agent is Claude Code.
type Agent struct{}

// Facts implements [native.Agent].
func (Agent) Facts() *agents.Agent { return facts() }

func facts() *agents.Agent { return agents.Named("claude") }
