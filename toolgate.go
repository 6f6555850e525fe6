// Package toolgate decides whether an AI agent's tool call may run: allow, ask or deny.
//
// It does not match the text of a call. It works out what the call would do, and judges that:
//
//	call → effects → resolved paths → verdict → approval → record
//
// Make an [Engine] with [New]. [Engine.Evaluate] judges a [Call] and never prompts.
// [Engine.Authorize] also settles an ask with the [Approver], remembers grants, and records the outcome.
// [Engine.Update] changes the mode, the policy or any other setting while calls run.
//
// Evaluate is two steps, [Engine.Analyze] and [Engine.Judge]. To ask what other settings would make of a call,
// give its analysis to the engine that [Engine.With] returns.
//
// Everything fails closed: a zero value, an error, a panic, a time-out or an unknown answer denies.
package toolgate

import (
	"encoding/json"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/policy"
)

// Verdict is an answer about a call. The zero Verdict denies.
type Verdict = policy.Verdict

// The verdicts.
const (
	Deny  = policy.Deny
	Ask   = policy.Ask
	Allow = policy.Allow
)

// Mode says how much runs without a prompt. Package policy lists the modes.
type Mode = policy.Mode

// Call is one use of a tool.
type Call struct {
	Tool string
	Args json.RawMessage

	ID      string // for the record
	Session string
	Dir     string // where the call runs; the workspace if empty

	// Effects is what a tool of the host's own says that it does.
	// For a tool that toolgate knows, they add to what it finds.
	Effects []effect.Effect
	// Command is the shell command that such a tool runs. It is judged as the Bash tool's would be.
	Command string
	// Summary describes the call to the person who is asked. No rule sees it.
	Summary string
	// GrantKey makes a grant cover the tool's calls that have the same key,
	// in place of the rules that toolgate would pick.
	GrantKey string
	// Origin is what the host knows of the server, if the tool is named mcp__SERVER__TOOL.
	Origin Origin
}
