package toolgate

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/redact"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/internal/verdict/advice"
	"github.com/toolgate/toolgate/internal/verdict/decide"
	"github.com/toolgate/toolgate/internal/verdict/pattern"
	"github.com/toolgate/toolgate/internal/verdict/subject"
	"github.com/toolgate/toolgate/policy"
)

// offerGrants adds the answers that would spare the call its next prompt.
func (s *settings) offerGrants(p *Prompt, args jsonobj.Object, asking []policy.Finding) {
	if slices.ContainsFunc(asking, func(f policy.Finding) bool { return advice.OnceOnly(&f) }) {
		return
	}
	lifts := s.grantable(&p.Call, args, p.Decision.Parts)
	if rules := s.grantRules(p, asking); lifts(rules...) {
		p.Rules = rules
		p.Choices = append(p.Choices, ForSession)
	}
	if lifts(grants.AllEdits) {
		p.Choices = append(p.Choices, AllEdits)
	}
	if p.Rules != nil && s.GrantsFile != "" {
		p.Choices = append(p.Choices, Always)
	}
}

// grantable returns a test of whether some rules, once granted, would lift all that a call's parts ask about.
func (s *settings) grantable(call *Call, args jsonobj.Object, parts []effect.Part) func(rules ...string) bool {
	request := s.request(call, args, parts)
	without := decide.Findings(s.Policy, request)
	held, _ := s.grants.Layers(call.Session) // the decision reports an error
	return func(rules ...string) bool {
		layer, err := policy.Lists(rules, nil, nil)
		if err != nil || len(rules) == 0 {
			return false
		}
		request.Grants = append(slices.Clip(held), layer)
		worst := decide.Strictest(s.withGrants(request, without))
		return worst != nil && worst.Verdict == Allow
	}
}

// grantRules returns a rule for each part that asks, or none unless every one of them has a rule.
func (s *settings) grantRules(p *Prompt, asking []policy.Finding) (rules []string) {
	const maxRules = 8 // more than a person reads
	for i := range asking {
		rule := s.grantRule(&p.Call, advice.Ask{Finding: &asking[i], Tool: p.Call.Tool, Call: p.Decision.Findings})
		if !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
		unfit := rule == "" || redact.Text(rule) != rule // a saved rule must hold no secret
		if unfit || len(rules) > maxRules {
			return nil
		}
	}
	return rules
}

// grantRule returns the rule to offer for an ask, or "".
func (s *settings) grantRule(call *Call, ask advice.Ask) string {
	if call.GrantKey != "" {
		hasWildcard := strings.ContainsAny(call.Tool, `*?[\`) || strings.Contains(call.GrantKey, "*")
		if hasWildcard || advice.OnceOnly(ask.Finding) {
			return ""
		}
		if rule := call.Tool + "(" + subject.GrantKeyParam + ":" + call.GrantKey + ")"; pattern.NamesTool(rule) {
			return rule
		}
	}
	rule := s.advisor.Reusable(ask)
	if rule == call.Tool && runsCommands(call) {
		return "" // it would cover every command
	}
	return rule
}

func runsCommands(call *Call) bool {
	class := toolname.ClassOf(call.Tool)
	isShell := class == toolname.Shell || class == toolname.PowerShell
	return isShell || call.Command != ""
}
