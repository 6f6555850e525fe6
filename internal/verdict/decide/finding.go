package decide

import (
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/verdict/hidden"
	"github.com/toolgate/toolgate/internal/verdict/risk"
	"github.com/toolgate/toolgate/policy"
)

// Strictest returns the finding that decides a call: the first of the strictest, and of those a guard or a destruction.
func Strictest(findings []policy.Finding) *policy.Finding {
	var worst *policy.Finding
	for i := range findings {
		if f := &findings[i]; worst == nil || outranks(f, worst) {
			worst = f
		}
	}
	return worst
}

func outranks(f, other *policy.Finding) bool {
	if f.Verdict != other.Verdict {
		return f.Verdict < other.Verdict
	}
	return weight(f) > weight(other)
}

// weight says how much a person would want to hear of a finding, among others with its verdict.
func weight(f *policy.Finding) int {
	switch {
	case f.Step == policy.StepGuard && (f.Effect.Guard == effect.Catastrophe || f.Effect.Guard == effect.Self):
		return 6
	case f.Step == policy.StepGuard || f.Step == policy.StepDenyRule:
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

// finding is a policy.Finding in the making.
type finding struct {
	*policy.Finding
	grounds *hidden.Finding
}

func newFinding(f *policy.Finding, mode policy.Mode) finding {
	grounds := hidden.Of(f)
	grounds.Mode = string(mode)
	return finding{f, grounds}
}

// settle records a verdict, with the step that gave it and what Why needs to know.
func (f finding) settle(verdict policy.Verdict, step policy.Step, about string) {
	f.Verdict = verdict
	f.Step = step
	f.Rule = nil
	f.grounds.About = about
}

func (f finding) settleBy(rule *policy.Rule, verdict policy.Verdict, step policy.Step) {
	f.settle(verdict, step, "")
	f.Rule = rule
}
