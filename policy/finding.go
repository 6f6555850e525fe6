package policy

import (
	"cmp"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/verdict/risk"
)

// Step names what decided about an effect.
type Step string

// The steps, in their order.
const (
	StepMalformed    Step = "malformed"
	StepBrokenPolicy Step = "broken_policy"
	StepDenyRule     Step = "deny_rule"
	StepReadOnlyRoot Step = "read_only_root"
	StepCeiling      Step = "ceiling"
	StepGuard        Step = "guard"
	StepAskRule      Step = "ask_rule"
	StepAllowRule    Step = "allow_rule"
	StepSkill        Step = "skill"
	StepGrant        Step = "grant"
	StepInternalRoot Step = "internal_root"
	StepFunction     Step = "function"
	StepDefault      Step = "default"
	StepMode         Step = "mode"

	// These are the engine's own.
	StepPlanExit Step = "plan_exit"
	StepApprover Step = "approver"
	StepCommand  Step = "command"
	StepFailure  Step = "failure"
)

// Finding is the verdict on one effect.
type Finding struct {
	Part    *effect.Part
	Effect  *effect.Effect
	Verdict Verdict
	Step    Step
	Rule    *Rule // if one decided
	Capped  bool  // a team or a max_mode withholds it, so only a person can allow it

	mode  Mode
	about string
}

// Strictest returns the finding that decides a call: the first of the strictest, and of those a guard or a destruction.
func Strictest(findings []Finding) *Finding {
	var worst *Finding
	for i := range findings {
		if f := &findings[i]; worst == nil || f.outranks(worst) {
			worst = f
		}
	}
	return worst
}

func (f *Finding) outranks(other *Finding) bool {
	if f.Verdict != other.Verdict {
		return f.Verdict < other.Verdict
	}
	return f.weight() > other.weight()
}

// weight says how much a person would want to hear of this finding, among others with its verdict.
func (f *Finding) weight() int {
	switch {
	case f.Step == StepGuard && (f.Effect.Guard == effect.Catastrophe || f.Effect.Guard == effect.Self):
		return 6
	case f.Step == StepGuard || f.Step == StepDenyRule:
		return 5
	case f.Effect.Kind == effect.Destroy:
		return 4
	case f.Rule != nil:
		return 3
	case risk.Of(f.Effect.Kind) != risk.Harmless || risk.Outside(f.Effect):
		return 2
	case f.Effect.Kind != effect.None:
		return 1
	}
	return 0
}

// Why says which step, rule or mode decided.
func (f *Finding) Why(place Place) string {
	switch f.Step {
	case StepDenyRule, StepAskRule, StepAllowRule, StepSkill, StepGrant:
		return f.whyRule(place)
	case StepReadOnlyRoot:
		return "it lies in a read-only root"
	case StepGuard:
		return "the " + string(f.Effect.Guard) + " guard asks in every mode"
	case StepInternalRoot:
		return "it lies in an internal root"
	case StepDefault:
		return strings.TrimSpace("the policy's default " + place.Short(f.about))
	case StepMode:
		return f.whyMode(place)
	}
	return cmp.Or(f.about, "the policy function decided")
}

func (f *Finding) whyRule(place Place) string {
	rule := *f.Rule
	rule.File = place.Short(rule.File)
	if f.about != "" && rule.mistake != "" {
		return "every call asks until " + rule.Verdict.String() + " " + rule.String() + " is mended: " + rule.mistake
	}
	if f.about != "" {
		return f.about + rule.Verdict.String() + " " + rule.String()
	}
	return strings.ReplaceAll(string(f.Step), "_", " ") + " " + rule.String()
}

func (f *Finding) whyMode(place Place) string {
	why := string(f.mode) + " mode" + f.Verdict.verb() + f.about
	root := risk.Root(f.Effect)
	if root == "" || f.Verdict != Ask {
		return why
	}
	list := "write"
	if f.Effect.Kind.Reads() {
		list = "read"
	}
	return why + "; the " + list + " root " + place.Short(root) + " would lift that"
}

// settle records a verdict, with the step that gave it and what Why needs to know.
func (f *Finding) settle(verdict Verdict, step Step, about string) {
	f.Verdict = verdict
	f.Step = step
	f.Rule = nil
	f.about = about
}

func (f *Finding) settleBy(rule *Rule, verdict Verdict, step Step) {
	f.settle(verdict, step, "")
	f.Rule = rule
}
