// Package grants remembers approvals, each as an allow rule for one repository.
package grants

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/state"
	"github.com/toolgate/toolgate/policy"
)

// Grant is a remembered approval.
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
	sum := sha256.Sum256([]byte(g.Repo + "\x00" + g.Session + "\x00" + g.Rule))
	return hex.EncodeToString(sum[:4])
}

func (g Grant) expired(now time.Time) bool { return !g.Expires.IsZero() && !now.Before(g.Expires) }

// DefaultFile is where the user's grants are kept.
func DefaultFile() string { return paths.Local.StateDir() + "/grants.json" }

// File is the path of a grants file.
type File string

func (f File) state() state.File[[]Grant] { return state.File[[]Grant]{Path: string(f), Version: 1} }

// List returns the grants that are in force.
func (f File) List() ([]Grant, error) {
	all, err := f.state().Read()
	now := time.Now()
	return slices.DeleteFunc(all, func(g Grant) bool { return g.expired(now) }), err
}

// Add saves grants, in place of any for the same rule, and drops those that have expired.
func (f File) Add(added ...Grant) error {
	return f.state().Update(func(all *[]Grant) error {
		now := time.Now()
		*all = append(slices.DeleteFunc(*all, func(old Grant) bool {
			return old.expired(now) || slices.ContainsFunc(added, func(g Grant) bool { return g.Rule == old.Rule && g.Repo == old.Repo && g.Session == old.Session })
		}), added...)
		return nil
	})
}

// Revoke removes the grants that match, and returns them.
func (f File) Revoke(matches func(Grant) bool) (revoked []Grant, err error) {
	err = f.state().Update(func(all *[]Grant) error {
		*all = slices.DeleteFunc(*all, func(g Grant) bool {
			goes := matches(g)
			if goes {
				revoked = append(revoked, g)
			}
			return goes
		})
		return nil
	})
	return revoked, err
}

// Store gives the grants for one repository as policy layers: those in a file, and those that last as long as the store.
type Store struct {
	File File // "" for none
	Repo string

	mutex     sync.Mutex
	transient []Grant
	layers    map[string]*policy.Layer // by session; nil when stale
	seen      os.FileInfo
	until     time.Time // when the next grant expires
}

// Remember keeps grants in memory.
func (s *Store) Remember(added ...Grant) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.transient, s.layers = append(s.transient, added...), nil
}

// List returns the repository's grants that are in force. With an error come those that are not in the file.
func (s *Store) List() ([]Grant, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.list()
}

func (s *Store) list() (saved []Grant, err error) {
	if s.File != "" {
		saved, err = s.File.List()
	}
	now := time.Now()
	return slices.DeleteFunc(append(saved, s.transient...), func(g Grant) bool { return g.Repo != s.Repo || g.expired(now) }), err
}

// Revoke removes the repository's grants that match. It calls matches under no lock.
func (s *Store) Revoke(matches func(Grant) bool) error {
	all, err := s.List()
	doomed := map[[2]string]bool{}
	for _, grant := range all {
		doomed[[2]string{grant.Session, grant.Rule}] = matches(grant)
	}
	isDoomed := func(g Grant) bool { return g.Repo == s.Repo && doomed[[2]string{g.Session, g.Rule}] }
	if err == nil && s.File != "" {
		_, err = s.File.Revoke(isDoomed)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.transient, s.layers = slices.DeleteFunc(s.transient, isDoomed), nil
	return err
}

// Layers returns the grants that hold in a session. With an error come those that are not in the file.
func (s *Store) Layers(session string) (layers []*policy.Layer, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var info os.FileInfo
	if s.File != "" {
		info, _ = os.Stat(string(s.File)) // reading it reports the error
	}
	if s.layers == nil || !unchanged(s.seen, info) || !s.until.IsZero() && !time.Now().Before(s.until) {
		s.seen, err = info, s.load()
		if err != nil {
			defer func() { s.layers = nil }()
		}
	}
	if lasting := s.layers[""]; lasting != nil {
		layers = append(layers, lasting)
	}
	if own := s.layers[cmp.Or(session, Unnamed)]; own != nil {
		layers = append(layers, own)
	}
	return layers, err
}

func unchanged(a, b os.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

func (s *Store) load() error {
	all, err := s.list()
	s.layers, s.until = map[string]*policy.Layer{}, time.Time{}
	for _, grant := range all {
		rule, ruleErr := policy.ParseRule(grant.Rule, policy.Allow)
		if ruleErr != nil {
			err = fmt.Errorf("%s: %w", s.File, ruleErr)
			continue
		}
		if s.layers[grant.Session] == nil {
			s.layers[grant.Session] = &policy.Layer{}
		}
		s.layers[grant.Session].Rules = append(s.layers[grant.Session].Rules, rule)
		if !grant.Expires.IsZero() && (s.until.IsZero() || grant.Expires.Before(s.until)) {
			s.until = grant.Expires
		}
	}
	return err
}
