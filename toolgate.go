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
