package protocol

import (
	"slices"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/internal/verdict/risk"
	"github.com/toolgate/toolgate/policy"
)

// Mannered is an agent of which it is known when it interrupts a person.
type Mannered interface{ Manners() Manners }

// Manners is how an agent behaves in its terminal interface, with its default settings, no rules of its own, and a
// policy that sets a mode.
type Manners struct {
	// Checks reports whether the agent prompts for an effect by itself.
	Checks func(e *effect.Effect) bool
	// Skips reports whether toolgate takes that prompt away from a call that it allows.
	Skips func(c *Judged) bool
	// Raises reports whether toolgate's ask is the agent's prompt, and not a code.
	Raises func(c *Judged) bool
	// Overlooks, if set, reports whether the agent's sandbox lets an effect through, so that toolgate must ask.
	Overlooks func(e *effect.Effect) bool
	// Unchecked is set if what the agent does not prompt for runs without a sandbox too.
	Unchecked bool
}

// Judged is a call with its decision.
type Judged struct {
	Tool string
	*toolgate.Decision
}

// Always stands for Skips or Raises.
func Always(*Judged) bool { return true }

// ChecksChanges stands for Checks in an agent that prompts for all but reads within the workspace.
func ChecksChanges(e *effect.Effect) bool {
	return e.Kind != effect.Agent && policy.ModeAsk.Verdict(*e) != toolgate.Allow
}

// IsLine reports whether the call runs a command line.
func (c *Judged) IsLine() bool { return toolname.IsShell(c.Tool) }

// IsWrapped reports whether the call is a line that goes inside the wrapper once it is allowed.
func (c *Judged) IsWrapped() bool {
	liesOutside := func(f policy.Finding) bool { return f.Effect.Kind.IsAccess() && risk.Outside(f.Effect) }
	return c.Confined || c.IsLine() && !slices.ContainsFunc(c.Findings, liesOutside)
}

// IsWrappedOrEdit reports whether the call is such a line, or an edit within the roots.
func (c *Judged) IsWrappedOrEdit() bool {
	writes := func(f policy.Finding) bool { return f.Effect.Kind.Writes() }
	liesOutside := func(f policy.Finding) bool { return risk.Outside(f.Effect) }
	isEdit := slices.ContainsFunc(c.Findings, writes) && !slices.ContainsFunc(c.Findings, liesOutside)
	return isEdit || c.IsWrapped()
}

// IsFirm reports whether a finding is an ask that is never left to the agent.
func IsFirm(f policy.Finding) bool {
	isByMode := f.Step == policy.StepMode || f.Step == policy.StepDefault
	isGrave := f.Effect.Kind == effect.Destroy || f.Effect.Kind == effect.Unparsed
	return f.Verdict == toolgate.Ask && (f.Capped || !isByMode || isGrave)
}

// mustAsk reports whether a finding is an ask that cannot be left to the agent.
func (m Manners) mustAsk(f policy.Finding) bool {
	isOverlooked := f.Verdict == toolgate.Ask && m.Overlooks != nil && m.Overlooks(f.Effect)
	return isOverlooked || IsFirm(f)
}

// Interruptions counts the prompts and the codes that a call costs, if the person says yes to each.
func (m Manners) Interruptions(c *Judged) (prompts, codes int) {
	if slices.ContainsFunc(c.Findings, func(f policy.Finding) bool { return m.Checks(f.Effect) }) {
		prompts = 1
	}
	isLeft := !m.Unchecked && !c.Confined && !slices.ContainsFunc(c.Findings, m.mustAsk)
	switch {
	case c.Verdict == toolgate.Deny, c.Verdict == toolgate.Allow && m.Skips(c):
		return 0, 0
	case c.Verdict == toolgate.Allow, isLeft:
		return prompts, 0
	case m.Raises(c):
		return 1, 0
	}
	return prompts, 1
}
