package policy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/verdict/risk"
)

// Decide judges each effect of a call. The policy must have passed Validate.
func (p *Policy) Decide(request *Request) []Finding {
	d := decider{Request: request, layers: p.layers(), mode: p.Mode(request.Mode)}
	tool := strings.ToLower(request.Tool)
	for _, layers := range [][]*Layer{d.layers, {request.Skill}, request.Grants} {
		for _, layer := range layers {
			if layer != nil && len(layer.Rules) > 0 {
				d.matchers = append(d.matchers, newMatcher(layer, request, tool))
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

// Restriction returns a test of whether a deny or ask rule names a file access, or nil if no rule names a path.
// A walk uses it to pick, from many files, those that need judging.
func (p *Policy) Restriction(tool string, place Place) func(*effect.Effect) bool {
	var matchers []matcher
	var request *Request
	for _, layer := range p.layers() {
		if !layer.filedFor(&place).restrictsPaths() {
			continue
		}
		if request == nil {
			request = &Request{Place: place}
			tool = strings.ToLower(tool)
		}
		matchers = append(matchers, newMatcher(layer, request, tool))
	}
	if matchers == nil {
		return nil
	}
	return anyRestricts(matchers)
}

// RestrictsScripts reports whether a deny or ask rule names a script by its path, which may be that of a link.
func (p *Policy) RestrictsScripts(place Place) bool {
	for _, layer := range p.layers() {
		if layer.filedFor(&place).onScripts {
			return true
		}
	}
	return false
}

func anyRestricts(matchers []matcher) func(*effect.Effect) bool {
	return func(e *effect.Effect) bool {
		for i := range matchers {
			o := matchers[i].judge(e)
			if o.possible != nil || o.rule != nil && o.rule.Verdict != Allow {
				return true
			}
		}
		return false
	}
}

// decider judges one call.
type decider struct {
	*Request
	layers   []*Layer
	mode     Mode
	matchers []matcher // for the policy's layers, then the skill's and the grants'
}

// ruling is what the rules of all layers say of one effect.
type ruling struct {
	first     [Allow + 1]*Rule // for each verdict, the rule of the first layer that gives it
	allowStep Step             // where the allow rule comes from
	possible  *Rule            // a deny or ask rule that could match
	exact     bool             // an allow rule of the policy itself names the very file
}

func (d *decider) consult(e *effect.Effect) (r ruling) {
	for i := range d.matchers {
		m := &d.matchers[i]
		o := m.judge(e)
		step := d.allowStep(m.layer)
		r.possible = cmp.Or(r.possible, o.possible)
		r.exact = r.exact || o.exact && step == StepAllowRule
		if o.rule == nil {
			continue
		}
		if o.rule.Verdict == Allow && r.first[Allow] == nil {
			r.allowStep = step
		}
		verdict := min(o.rule.Verdict, Allow)
		r.first[verdict] = cmp.Or(r.first[verdict], o.rule)
	}
	return r
}

func (d *decider) allowStep(layer *Layer) Step {
	switch {
	case layer == d.Skill:
		return StepSkill
	case slices.Contains(d.Grants, layer):
		return StepGrant
	}
	return StepAllowRule
}

// decide takes the steps in their order.
func (d *decider) decide(f *Finding) {
	e := f.Effect
	rules := d.consult(e)
	hosted := e.Zone == effect.Hosted && e.Kind.IsAccess() && !e.Undetermined()
	switch {
	case rules.first[Deny] != nil:
		f.settleBy(rules.first[Deny], Deny, StepDenyRule)
	case e.ReadOnly && e.Kind.Writes():
		f.settle(Deny, StepReadOnlyRoot, "")
	case d.mode == ModeReadOnly && risk.Changes(e):
		f.settle(Deny, StepCeiling, "read_only mode allows no changes")
	case d.Plan && risk.Changes(e) && !hosted:
		f.settle(Deny, StepCeiling, "plan mode allows no changes")
	case guardAsks(e, rules.exact):
		f.settle(Ask, StepGuard, "")
	case rules.first[Ask] != nil:
		f.settleBy(rules.first[Ask], Ask, StepAskRule)
	case rules.possible != nil:
		d.fallback(f)
		if f.Verdict != Deny || rules.first[Allow] != nil { // a doubt never loosens what would be denied
			f.settleBy(rules.possible, Ask, StepAskRule)
			f.about = "it could be what this rule names: "
		}
	case rules.first[Allow] != nil:
		f.settleBy(rules.first[Allow], Allow, rules.allowStep)
	case hosted:
		f.settle(Allow, StepInternalRoot, "")
	default:
		d.fallback(f)
	}
}

// guardAsks reports whether an effect trips a guard. An allow rule for the very file lifts two of them.
func guardAsks(e *effect.Effect, named bool) bool {
	liftable := e.Guard == effect.Secret || e.Guard == effect.Implant
	lifted := named && liftable
	return e.Guard != "" && !lifted
}

// fallback applies the mode table, or what stands in for it.
func (d *decider) fallback(f *Finding) {
	class, verdict := d.mode.classify(f.Effect)
	f.settle(verdict, StepMode, modeTable[class].about)
	if f.Effect.Kind == effect.None {
		return
	}
	if d.Fallback != nil {
		d.askFunction(f)
	}
	d.applyDefaults(f, class)
}

func (d *decider) askFunction(f *Finding) {
	verdict, about := d.Fallback(*f.Effect)
	switch {
	case verdict > Allow:
		f.settle(Deny, StepFunction, "the policy function gave no valid verdict")
	case f.Effect.Kind == effect.Unparsed:
		f.settle(min(verdict, Ask), StepFunction, about)
	default:
		f.settle(verdict, StepFunction, about)
	}
}

// applyDefaults lets the first trusted default replace the mode table. All the others only tighten.
func (d *decider) applyDefaults(f *Finding, class risk.Class) {
	for _, untrusted := range []bool{false, true} {
		for _, layer := range d.layers {
			if layer.Default == nil || layer.Untrusted != untrusted {
				continue
			}
			verdict := *layer.Default
			if class == risk.Destructive {
				verdict = min(verdict, Ask)
			}
			replaces := f.Step == StepMode && !untrusted
			if replaces || verdict < f.Verdict {
				f.settle(verdict, StepDefault, layer.Name)
			}
		}
	}
}
