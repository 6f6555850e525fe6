// Package protocol is what the hook and an agent's package agree on: the event that comes in, the one form of its call,
// and the reply that goes out.
package protocol

import (
	"time"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/agent/native"
)

// Timeout is how long an agent is told to wait for the hook. Some then run the call, so the hook must answer sooner.
const Timeout = 2 * time.Minute

// AllowFlag lets the hook answer allow where that may beat the agent's own rules.
const AllowFlag = "--allow"

// Agent is what the hook needs of a coding agent.
type Agent interface {
	native.Agent

	// ReadEvent fills an event in from its fields. It leaves the call as the agent spells it.
	ReadEvent(e *Event) error
	// Normalize rewrites a call, from an event or from a transcript, so that it says what the agent will do with it.
	Normalize(call *toolgate.Call, servers Servers)
	// Bookkeeping names the tools that only keep the agent's books, and whose names may mean anything in another host.
	Bookkeeping() []string
	// OwnFiles returns the directories in which the agent works for itself during a session.
	OwnFiles(s Session) OwnFiles
	// Spell returns the text of a reply, which may be empty. The reply's Args are nil, or all of the call's arguments.
	// If the agent cannot take those at this event, the error is ErrCannotRewrite.
	Spell(e *Event, reply Reply) ([]byte, error)
}
