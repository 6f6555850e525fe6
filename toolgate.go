// Package toolgate decides whether an AI agent's tool call may run: allow, ask or deny.
//
// It does not match the text of a call. It works out what the call would do, and judges that:
//
//	call → effects → resolved paths → verdict → approval → record
//
// Make an [Engine] with [New]. [Engine.Evaluate] judges a [Call] and never prompts.
package toolgate

import (
	"encoding/json"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/layers"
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

	// Effects is what a tool of the host's own says that it does. For a tool that toolgate knows, they add to what it finds.
	Effects []effect.Effect
}

// Decision is a verdict with its grounds.
type Decision struct {
	Verdict Verdict
	Reason  string // which part of the call, which effect, and which step, rule or mode
	Warning string // what the call would lose or risk, in a few words
	Mode    Mode   // that was in force

	Step     policy.Step
	Rule     *policy.Rule // if one decided
	Parts    []effect.Part
	Findings []policy.Finding // one for each effect
	Place    policy.Place     // for spelling the findings' paths and rules
}

// LoadPolicy reads the user's policy file, and the .toolgate.toml files from the workspace down to dir.
// A userFile of "" is $TOOLGATE_POLICY, or else the default. With an error comes a policy that denies everything.
func LoadPolicy(workspace, dir, userFile string) (*policy.Policy, error) {
	loaded := layers.Load(workspace, dir, userFile)
	return loaded, loaded.Err
}
