// Package policy turns resolved effects into a verdict, by rules, guards and modes. It does no I/O while deciding.
//
// For each effect the first step that applies decides, and the strictest verdict is the call's.
// docs/policy.md describes the steps, the rules and the file format.
package policy

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/toolgate/toolgate/effect"
)

// Policy is a stack of layers, across which the strictest answer wins. The nil Policy has no rules.
type Policy struct {
	Layers []*Layer
	// Err is why the policy could not be read. While it is set, every call is denied.
	Err error
}

// New stacks layers into a policy.
func New(layers ...*Layer) *Policy { return &Policy{Layers: layers} }

// Request is a call as the policy sees it.
type Request struct {
	Tool    string
	IsShell bool
	Param   func(name string) []string // the values of an argument; may be nil
	Parts   []effect.Part
	Place   Place

	Mode Mode // the host's, which holds unless a layer sets one
	Plan bool
	// Skill and Grants hold further allow rules.
	Skill  *Layer
	Grants []*Layer
	// Fallback stands in for the mode table. It may give a reason.
	Fallback func(effect.Effect) (Verdict, string)
}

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

// Mode returns the mode in force: the strictest that a layer sets, or else the host's. An untrusted layer only tightens.
func (p *Policy) Mode(host Mode) Mode {
	mode, set := cmp.Or(host, ModeAsk), false
	for _, untrusted := range []bool{false, true} {
		for _, layer := range p.layers() {
			if layer.Mode != "" && layer.Untrusted == untrusted && (!set && !untrusted || layer.Mode.rank() < mode.rank()) {
				mode, set = layer.Mode, true
			}
		}
	}
	return mode
}

func (p *Policy) layers() []*Layer {
	if p == nil {
		return nil
	}
	return p.Layers
}

// Check returns why the policy cannot be used, or nil.
func (p *Policy) Check() error {
	if p == nil {
		return nil
	}
	broken, unclaimed := p.Err, error(nil)
	for _, layer := range p.Layers {
		broken, unclaimed = cmp.Or(broken, layer.compile().err), cmp.Or(unclaimed, layer.Team.check())
	}
	if broken != nil {
		return fmt.Errorf("the policy is broken: %w", broken)
	}
	return unclaimed
}

// Restriction returns a test of whether a deny or ask rule names a file access, or nil if no rule names a path.
// A walk uses it to pick, from many files, those that need judging.
func (p *Policy) Restriction(tool string, place Place) func(*effect.Effect) bool {
	var matchers []matcher
	for _, layer := range p.layers() {
		if c := layer.compile(); c.onReads != nil || c.onWrites != nil {
			matchers = append(matchers, matcher{Layer: layer})
		}
	}
	if matchers == nil {
		return nil
	}
	request, tool := &Request{Place: place}, strings.ToLower(tool)
	return func(e *effect.Effect) bool {
		for _, m := range matchers {
			m.Request, m.tool = request, tool
			if o := m.judge(e); o.possible != nil || o.rule != nil && o.rule.Verdict != Allow {
				return true
			}
		}
		return false
	}
}

// Decide judges each effect of a call. The policy must have passed Check.
func (p *Policy) Decide(request *Request) []Finding {
	d := decider{Policy: p, Request: request, mode: p.Mode(request.Mode)}
	tool := strings.ToLower(request.Tool)
	for _, layers := range [][]*Layer{p.layers(), {request.Skill}, request.Grants} {
		for _, layer := range layers {
			if layer != nil && len(layer.Rules) > 0 {
				d.matchers = append(d.matchers, matcher{Layer: layer, Request: request, tool: tool})
			}
		}
	}
	count := 0
	for i := range request.Parts {
		count += len(request.Parts[i].Effects)
	}
	findings := make([]Finding, 0, count)
	for i := range request.Parts {
		part := &request.Parts[i]
		for j := range d.matchers {
			d.matchers[j].enter(part)
		}
		for j := range part.Effects {
			f := Finding{Part: part, Effect: &part.Effects[j], mode: d.mode}
			d.decide(&f)
			d.limit(&f)
			findings = append(findings, f)
		}
	}
	return findings
}

// Strictest returns the finding that decides a call: the first of the strictest, and of those a guard or a destruction.
func Strictest(findings []Finding) *Finding {
	var worst *Finding
	for i := range findings {
		if f := &findings[i]; worst == nil || f.Verdict < worst.Verdict || f.Verdict == worst.Verdict && f.weight() > worst.weight() {
			worst = f
		}
	}
	return worst
}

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
	case kindRow(f.Effect.Kind) != harmless || outside(f.Effect):
		return 2
	case f.Effect.Kind != effect.None:
		return 1
	}
	return 0
}

type decider struct {
	*Policy
	*Request
	mode     Mode
	matchers []matcher
}

func (d *decider) decide(f *Finding) {
	e := f.Effect
	var byVerdict [Allow + 1]*Rule
	var possible *Rule
	allowStep, named := StepAllowRule, false
	for i := range d.matchers {
		m := &d.matchers[i]
		o, step := m.judge(e), d.allowStep(m.Layer)
		possible, named = firstOf(possible, o.possible), named || o.exact && step == StepAllowRule
		if o.rule != nil && byVerdict[min(o.rule.Verdict, Allow)] == nil {
			byVerdict[min(o.rule.Verdict, Allow)] = o.rule
			if o.rule.Verdict == Allow {
				allowStep = step
			}
		}
	}
	hosted := e.Zone == effect.Hosted && e.Kind.IsAccess() && !e.Undetermined()
	switch {
	case byVerdict[Deny] != nil:
		f.Verdict, f.Step, f.Rule = Deny, StepDenyRule, byVerdict[Deny]
	case e.ReadOnly && e.Kind.Writes():
		f.Verdict, f.Step = Deny, StepReadOnlyRoot
	case changes(e) && d.mode == ModeReadOnly:
		f.Verdict, f.Step, f.about = Deny, StepCeiling, "read_only mode allows no changes"
	case changes(e) && d.Plan && !hosted:
		f.Verdict, f.Step, f.about = Deny, StepCeiling, "plan mode allows no changes"
	case e.Guard != "" && (!named || e.Guard != effect.Secret && e.Guard != effect.Implant):
		f.Verdict, f.Step = Ask, StepGuard
	case byVerdict[Ask] != nil:
		f.Verdict, f.Step, f.Rule = Ask, StepAskRule, byVerdict[Ask]
	case possible != nil:
		d.fallback(f)
		if f.Verdict != Deny || byVerdict[Allow] != nil {
			f.Verdict, f.Step, f.Rule, f.about = Ask, StepAskRule, possible, "it could be what this rule names: "
		}
	case byVerdict[Allow] != nil:
		f.Verdict, f.Step, f.Rule = Allow, allowStep, byVerdict[Allow]
	case hosted:
		f.Verdict, f.Step = Allow, StepInternalRoot
	default:
		d.fallback(f)
	}
}

func (d *decider) allowStep(layer *Layer) Step {
	if layer == d.Skill {
		return StepSkill
	}
	for _, grants := range d.Grants {
		if layer == grants {
			return StepGrant
		}
	}
	return StepAllowRule
}

// fallback applies the mode table, or what stands in for it.
func (d *decider) fallback(f *Finding) {
	e := f.Effect
	line := d.mode.row(e)
	f.Verdict, f.Step, f.about = line.verdict(d.mode), StepMode, line.about
	if e.Kind == effect.None {
		return
	}
	replaced := d.Fallback != nil
	if replaced {
		f.Verdict, f.about = d.Fallback(*e)
		if f.Verdict > Allow {
			f.Verdict, f.about = Deny, "the policy function gave no valid verdict"
		}
		f.Step = StepFunction
		if e.Kind == effect.Unparsed {
			f.Verdict = min(f.Verdict, Ask)
		}
	}
	for _, untrusted := range []bool{false, true} {
		for _, layer := range d.layers() {
			if layer.Default == nil || layer.Untrusted != untrusted {
				continue
			}
			verdict := *layer.Default
			if line == destructive {
				verdict = min(verdict, Ask)
			}
			if !replaced && !untrusted || verdict < f.Verdict {
				f.Verdict, f.Step, f.about, replaced = verdict, StepDefault, layer.Name, true
			}
		}
	}
}
