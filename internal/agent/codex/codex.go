// Package codex is all that toolgate knows of Codex, beside its row in package agents.
package codex

import (
	"github.com/toolgate/toolgate/internal/base/agents"
)

// Agent is Codex.
type Agent struct{}

// Facts implements [native.Agent].
func (Agent) Facts() *agents.Agent { return facts() }

func facts() *agents.Agent { return agents.Named("codex") }
