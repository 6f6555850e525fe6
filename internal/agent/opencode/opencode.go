// Package opencode is all that toolgate knows of opencode, beside its row in package agents.
package opencode

import (
	"github.com/toolgate/toolgate/internal/agent/transcript"
	"github.com/toolgate/toolgate/internal/base/agents"
)

// Agent is opencode.
type Agent struct{}

// Facts implements [native.Agent].
func (Agent) Facts() *agents.Agent { return facts() }

func facts() *agents.Agent { return agents.Named("opencode") }

// Transcripts implements [transcript.Agent]. opencode keeps them in a database, which toolgate does not read.
func (Agent) Transcripts() transcript.Format { return transcript.None{} }
