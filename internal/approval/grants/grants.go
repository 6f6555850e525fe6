// Package grants remembers approvals, each as an allow rule for one repository.
package grants

import (
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/toolgate/toolgate/internal/base/word"
)

// Grant is a remembered approval. Hosts see it as toolgate.Grant, which converts to it.
type Grant struct {
	Rule    string    `json:"rule"`
	Repo    string    `json:"repo"`              // as repo.Identity gives it, so that worktrees share it
	Session string    `json:"session,omitempty"` // if set, it holds in that session only
	Created time.Time `json:"created"`
	Expires time.Time `json:"expires,omitzero"`
}

const (
	// AllEdits is the rule behind the answer that grants every ordinary edit in the workspace.
	AllEdits = "Edit(./**)"
	// Unnamed is the session of calls that name none.
	Unnamed = "-"
)

// Make returns a grant for each rule. They never expire if lasts is zero.
func Make(rules []string, repo, session string, lasts time.Duration) (made []Grant) {
	for _, rule := range rules {
		grant := Grant{Rule: rule, Repo: repo, Session: session, Created: time.Now().UTC()}
		if lasts != 0 {
			grant.Expires = grant.Created.Add(lasts)
		}
		made = append(made, grant)
	}
	return made
}

// ID is a short name by which a person can revoke the grant.
func (g Grant) ID() string {
	const separator = word.Any // a NUL
	sum := sha256.Sum256([]byte(g.Repo + separator + g.Session + separator + g.Rule))
	return hex.EncodeToString(sum[:4])
}

// identity is what makes two grants the same, whatever their times.
type identity struct{ repo, session, rule string }

func (g Grant) identity() identity { return identity{g.Repo, g.Session, g.Rule} }

func (g Grant) expired(now time.Time) bool { return !g.Expires.IsZero() && !now.Before(g.Expires) }
