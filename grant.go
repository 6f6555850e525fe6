package toolgate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/redact"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/internal/verdict/subject"
	"github.com/toolgate/toolgate/policy"
)

// Grant is a remembered approval: an allow Rule for a Repo, with the times at which it was Created and Expires.
// Session is "" if it holds in every session, and "-" for calls that name none.
type Grant = grants.Grant

// Grants lists the grants in force for the workspace's repository, both saved and for a session.
func (e *Engine) Grants() ([]Grant, error) { return e.current.Load().grants.List() }

// Revoke removes those of [Engine.Grants] that match, such as the grants of a session that has ended.
func (e *Engine) Revoke(matches func(Grant) bool) error {
	return e.current.Load().grants.Revoke(matches)
}

func (s *settings) grant(rules []string, session string, answer Answer) error {
	switch answer.Choice {
	case Always:
		if err := s.grants.File.Add(grants.Make(rules, s.grants.Repo, "", answer.Lasts)...); err != nil {
			return fmt.Errorf("the grant could not be saved: %w", err)
		}
		return nil
	case AllEdits:
		rules = []string{grants.AllEdits}
	}
	s.grants.Remember(grants.Make(rules, s.grants.Repo, cmp.Or(session, grants.Unnamed), answer.Lasts)...)
	return nil
}

// withGrants judges a request again, with its grants. What is approved once only stays as it was found without them:
// a grant made inside a root must not hold after that root has been removed.
func (s *settings) withGrants(request *policy.Request, without []policy.Finding) []policy.Finding {
	findings := s.Policy.Decide(request)
	for i := range findings {
		if without[i].OnceOnly() {
			findings[i] = without[i]
		}
	}
	return findings
}

// grantable returns a test of whether some rules, once granted, would lift all that a call's parts ask about.
func (s *settings) grantable(call *Call, args jsonobj.Object, parts []effect.Part) func(rules ...string) bool {
	request := s.request(call, args, parts)
	without := s.Policy.Decide(request)
	held, _ := s.grants.Layers(call.Session) // the decision reports an error
	return func(rules ...string) bool {
		layer, err := policy.Lists(rules, nil, nil)
		if err != nil || len(rules) == 0 {
			return false
		}
		request.Grants = append(slices.Clip(held), layer)
		worst := policy.Strictest(s.withGrants(request, without))
		return worst != nil && worst.Verdict == Allow
	}
}

// grantRules returns a rule for each part that asks, or none unless every one of them has a rule.
func grantRules(call *Call, asking []policy.Finding, place policy.Place) (rules []string) {
	const maxRules = 8 // more than a person reads
	for i := range asking {
		rule := grantRule(call, &asking[i], place)
		if !slices.Contains(rules, rule) {
			rules = append(rules, rule)
		}
		if rule == "" || len(rules) > maxRules || redact.Text(rule) != rule {
			return nil
		}
	}
	return rules
}

func grantRule(call *Call, f *policy.Finding, place policy.Place) string {
	class := toolname.ClassOf(call.Tool)
	switch {
	case call.GrantKey != "" && (f.OnceOnly() || strings.ContainsAny(call.Tool, `*?[\`) || strings.Contains(call.GrantKey, "*")):
		return ""
	case call.GrantKey != "":
		if rule := call.Tool + "(" + subject.GrantKeyParam + ":" + call.GrantKey + ")"; policy.NamesTool(rule) {
			return rule
		}
	}
	rule := f.Reusable(call.Tool, place)
	if rule == call.Tool && (class == toolname.Shell || class == toolname.PowerShell || call.Command != "") {
		return "" // it would cover every command
	}
	return rule
}
