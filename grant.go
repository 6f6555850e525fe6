package toolgate

import (
	"cmp"
	"fmt"
	"time"

	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/verdict/advice"
	"github.com/toolgate/toolgate/internal/verdict/decide"
	"github.com/toolgate/toolgate/policy"
)

// Grant is a remembered approval. As JSON, it is an item of the grants file.
type Grant struct {
	Rule    string    `json:"rule"`              // an allow rule
	Repo    string    `json:"repo"`              // names the repository, in all of whose worktrees it holds
	Session string    `json:"session,omitempty"` // "" if it holds in every session; "-" for calls that name none
	Created time.Time `json:"created"`
	Expires time.Time `json:"expires,omitzero"` // zero for never
}

// Grants lists the grants in force for the workspace's repository, both saved and for a session.
func (e *Engine) Grants() ([]Grant, error) {
	held, err := e.current.Load().grants.List()
	var all []Grant
	for _, grant := range held {
		all = append(all, Grant(grant))
	}
	return all, err
}

// Revoke removes those of [Engine.Grants] that match, such as the grants of a session that has ended.
func (e *Engine) Revoke(matches func(Grant) bool) error {
	return e.current.Load().grants.Revoke(func(grant grants.Grant) bool { return matches(Grant(grant)) })
}

// grant makes the grant that an answer asks for.
func (s *settings) grant(rules []string, session string, answer Answer) error {
	if answer.Choice == AllEdits {
		rules = []string{grants.AllEdits}
	}
	if answer.Choice != Always {
		s.grants.Remember(grants.Make(rules, s.grants.Repo, cmp.Or(session, grants.Unnamed), answer.Lasts)...)
		return nil
	}
	lasting := grants.Make(rules, s.grants.Repo, "", answer.Lasts)
	if err := s.grants.File.Add(lasting...); err != nil {
		return fmt.Errorf("the grant could not be saved: %w", err)
	}
	return nil
}

// withGrants judges a request again, with its grants. What is approved once only stays as it was found without them:
// a grant made inside a root must not hold after that root has been removed.
func (s *settings) withGrants(request *decide.Request, without []policy.Finding) []policy.Finding {
	findings := decide.Findings(s.Policy, request)
	for i := range findings {
		if advice.OnceOnly(&without[i]) {
			findings[i] = without[i]
		}
	}
	return findings
}
