// Package cursor is all that toolgate knows of Cursor, beside its row in package agents.
// It follows the documentation, and is not verified against Cursor itself.
package cursor

import (
	"github.com/toolgate/toolgate/internal/agent/transcript"
	"github.com/toolgate/toolgate/internal/base/agents"
)

// Agent is Cursor.
type Agent struct{}

// Facts implements [native.Agent].
func (Agent) Facts() *agents.Agent { return facts() }

func facts() *agents.Agent { return agents.Named("cursor") }

// Transcripts implements [transcript.Agent]. The shape of Cursor's is not known.
func (Agent) Transcripts() transcript.Format { return transcript.None{} }
