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
// Everything fails closed: a zero value, an error, a panic, a time-out or an unknown answer denies.
package toolgate

import (
	"encoding/json"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/verdict/layers"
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
	// Command is the shell command that such a tool runs. It is judged as the Bash tool's would be.
	Command string
	// Summary describes the call to the person who is asked. No rule sees it.
	Summary string
	// GrantKey makes a grant cover the tool's calls that have the same key, in place of the rules that toolgate would pick.
	GrantKey string
	// Origin is what the host knows of the server, if the tool is named mcp__SERVER__TOOL.
	Origin Origin
}

// Decision is a verdict with its grounds.
type Decision struct {
	Verdict Verdict
	Reason  string // which part of the call, which effect, and which step, rule or mode
	Warning string // what the call would lose or risk, in a few words
	Mode    Mode   // that was in force
	Plan    bool

	Answer      Answer          // zero unless the approver answered
	UpdatedArgs json.RawMessage // if set, the tool runs with these

	Step     policy.Step
	Rule     *policy.Rule // if one decided
	Parts    []effect.Part
	Findings []policy.Finding // one for each effect
	Place    policy.Place     // for spelling the findings' paths and rules
}

// UserConfig returns the settings that the toolgate command uses for calls made in dir: the user's and the workspace's
// policy files, the user's grants, and the user's log. A policyFile of "" is $TOOLGATE_POLICY, or else the default.
// On a machine that belongs to a team, it adds the team's policy, trail and approvers.
// If a policy file is broken, Policy.Err says why, and every call is denied.
func UserConfig(workspace, dir, policyFile string) Config {
	config := Config{
		Workspace:  workspace,
		Policy:     layers.Load(workspace, dir, policyFile),
		GrantsFile: grants.DefaultFile(),
		Audit:      audit.DefaultLog().Record,
	}
	config.joinTeam()
	return config
}
