package toolgate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/shell"
	"github.com/toolgate/toolgate/internal/analysis/tools"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/policy"
)

// Evaluate judges a call. It never prompts, and it records nothing.
func (e *Engine) Evaluate(ctx context.Context, call Call) Decision {
	return e.renewed().evaluate(ctx, &call)
}

func (s *settings) evaluate(ctx context.Context, call *Call) (decision Decision) {
	decision = Decision{Mode: s.Policy.Mode(s.Mode), Plan: s.Plan, Place: s.place}
	refuse := func(step policy.Step, cause any) {
		decision.Verdict, decision.Step, decision.Reason = Deny, step, word.Show(fmt.Sprint(cause))
	}
	defer func() {
		if fault := recover(); fault != nil {
			refuse(policy.StepFailure, fmt.Sprint("toolgate failed on this call: ", fault))
		}
	}()
	if err := ctx.Err(); err != nil {
		refuse(policy.StepFailure, err)
		return decision
	}
	if err := s.Policy.Check(); err != nil {
		refuse(policy.StepBrokenPolicy, err)
		return decision
	}
	request, err := s.analyze(call)
	if err != nil {
		refuse(policy.StepMalformed, err)
		return decision
	}
	decision.Parts, decision.Findings = request.Parts, s.Policy.Decide(request)
	// Grants only ever allow, so most calls need not look at them.
	var grantsErr error
	if policy.Strictest(decision.Findings).Verdict != Allow {
		request.Grants, grantsErr = s.grants.Layers(call.Session)
		if request.Grants != nil {
			request.Grants = holdingFor(call, request.Grants)
			decision.Findings = s.withGrants(request, decision.Findings)
		}
	}
	decision.explain(call.Tool)
	if grantsErr != nil {
		decision.Reason += "; the saved grants do not hold: " + grantsErr.Error()
	}
	if s.Plan && decision.Verdict == Allow && toolname.ClassOf(call.Tool) == toolname.ExitPlan {
		decision.Verdict, decision.Step, decision.Reason = Ask, policy.StepPlanExit, "leaving plan mode needs the plan's approval"
	}
	return decision
}

// analyze works out what a call would do.
func (s *settings) analyze(call *Call) (*policy.Request, error) {
	if call.Tool == "" {
		return nil, errors.New("the call names no tool")
	}
	if !word.Known(call.Dir) {
		return nil, errors.New("the call's directory holds a NUL")
	}
	args, err := jsonobj.Parse(call.Args)
	if err != nil {
		return nil, err
	}
	dir := s.site.Dir
	if call.Dir != "" && call.Dir != s.Workspace {
		dir = paths.Join(dir, call.Dir)
	}
	scope := access.Scope{Site: s.site, Catalog: s.catalog, Restricts: s.Policy.Restriction(call.Tool, s.place)}
	found, class := scope.Begin(), toolname.ClassOf(call.Tool)
	undeclared := len(call.Effects) == 0 && call.Command == ""
	if server, _, isMCP := toolname.SplitMCP(call.Tool); isMCP && undeclared {
		err = tools.AnalyzeMCP(found, call.Tool, args, dir, call.Origin, s.declarations(server))
	} else if undeclared || class != toolname.Other {
		err = tools.Analyze(found, call.Tool, args, dir)
	}
	if err == nil && call.Command != "" {
		err = shell.Analyze(found, dir, call.Command)
	}
	if err == nil && len(call.Effects) > 0 {
		err = tools.Declare(found, call.Tool, call.Effects, dir)
	}
	request := &policy.Request{
		Tool: call.Tool, IsShell: class == toolname.Shell || call.Command != "", Parts: found.Result(), Place: s.place, Mode: s.Mode, Plan: s.Plan, Skill: s.skill,
		Param: func(name string) []string {
			if strings.EqualFold(name, grantKeyParam) { // the host's word, which no argument can forge
				return []string{call.GrantKey}
			}
			return args.Scalars(name)
		},
	}
	if s.PolicyFunc != nil {
		request.Fallback = func(e effect.Effect) (Verdict, string) { return s.PolicyFunc(*call, e) }
	}
	return request, err
}

// explain draws the verdict, the reason and the warning from the findings.
func (d *Decision) explain(tool string) {
	worst := policy.Strictest(d.Findings)
	d.Verdict, d.Step, d.Rule = worst.Verdict, worst.Step, worst.Rule
	d.Reason = worst.Effect.Describe(d.Place.Short) + " (" + worst.Why(d.Place) + ")"
	if text := worst.Part.Text; text != tool && text != "" {
		d.Reason = "`" + clip(text) + "`: " + d.Reason
	}
	const maxWarnings = 4
	var warnings []string
	for _, f := range d.Findings {
		if warning := f.Effect.Warning; warning != "" && len(warnings) < maxWarnings && !slices.Contains(warnings, warning) {
			warnings = append(warnings, warning)
		}
	}
	d.Warning = strings.Join(warnings, "; ")
}

// clip shortens a command to the start of its first line.
func clip(text string) string {
	const maxLength = 80
	line, _, more := strings.Cut(text, "\n")
	if more || len(line) > maxLength {
		return strings.ToValidUTF8(line[:min(len(line), maxLength)], "") + "…"
	}
	return line
}
