package toolgate

import (
	"context"
	"time"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/internal/verdict/decide"
	"github.com/toolgate/toolgate/internal/verdict/subject"
	"github.com/toolgate/toolgate/policy"
)

// Evaluate analyses a call and judges it. It never prompts, and it records nothing.
func (e *Engine) Evaluate(ctx context.Context, call Call) Decision {
	return e.renewed().evaluate(ctx, &call)
}

// Judge decides about an analysed call, as Evaluate would. It never prompts, and it records nothing.
//
// The analysis may come from any engine. Unless this one is known to find the same effects, the call is analysed again.
func (e *Engine) Judge(ctx context.Context, analysis *Analysis) Decision {
	s := e.renewed()
	switch {
	case analysis == nil || analysis.scope == nil:
		return s.denial(policy.StepMalformed, errNoAnalysis)
	case analysis.failed:
		return s.denial(policy.StepFailure, analysis.err)
	case ctx.Err() != nil:
		return s.denial(policy.StepFailure, ctx.Err())
	case analysis.scope != s.scope:
		return s.evaluate(ctx, &analysis.call)
	}
	return s.judge(analysis)
}

func (s *settings) evaluate(ctx context.Context, call *Call) Decision {
	analysis := s.analyze(ctx, call)
	if analysis.failed {
		return s.denial(policy.StepFailure, analysis.err)
	}
	return s.judge(&analysis)
}

// judge decides about an analysis that was made in these settings' scope.
func (s *settings) judge(a *Analysis) (d Decision) {
	defer func() {
		if fault := recover(); fault != nil {
			d.set(Deny, policy.StepFailure, word.Show(panicked(fault).Error()))
		}
	}()
	d = s.undecided()
	if err := decide.Validate(s.Policy, time.Now); err != nil {
		return s.denial(policy.StepBrokenPolicy, err)
	}
	if a.err != nil {
		return s.denial(policy.StepMalformed, a.err)
	}

	var grantsErr error
	d.Findings, grantsErr = s.decide(a)
	d.Parts = a.parts
	d.explain(a.call.Tool)
	if grantsErr != nil {
		d.Reason += "; the saved grants do not hold: " + grantsErr.Error()
	}
	if d.Verdict == Allow && s.leavesPlan(&a.call) {
		d.set(Ask, policy.StepPlanExit, "leaving plan mode needs the plan's approval")
	}
	return d
}

// decide judges each effect. The error says why the saved grants played no part.
func (s *settings) decide(a *Analysis) ([]policy.Finding, error) {
	request := s.request(&a.call, a.args, a.parts)
	findings := decide.Findings(s.Policy, request)
	// Grants only ever allow, so most calls need not look at them.
	if decide.Strictest(findings).Verdict == Allow {
		return findings, nil
	}
	held, err := s.grants.Layers(a.call.Session)
	if held == nil {
		return findings, err
	}
	request.Grants = holdingFor(&a.call, held)
	return s.withGrants(request, findings), err
}

// request puts a call's parts to the policy, on the host's terms.
func (s *settings) request(call *Call, args jsonobj.Object, parts []effect.Part) *decide.Request {
	request := subject.Call{
		Tool:        call.Tool,
		Args:        args,
		Parts:       parts,
		GrantKey:    call.GrantKey,
		RunsCommand: call.Command != "",
	}.Request(s.place, s.Mode, s.Plan)
	request.Skill = s.skill
	if s.PolicyFunc != nil {
		call := *call // or else every analysis would move to the heap
		request.Fallback = func(e effect.Effect) (Verdict, string) { return s.PolicyFunc(call, e) }
	}
	return request
}

func (s *settings) leavesPlan(call *Call) bool {
	return s.Plan && toolname.ClassOf(call.Tool) == toolname.ExitPlan
}

// denial is the decision about a call whose effects cannot be judged.
func (s *settings) denial(step policy.Step, cause error) Decision {
	d := s.undecided()
	d.set(Deny, step, word.Show(cause.Error()))
	return d
}
