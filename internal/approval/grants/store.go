package grants

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/toolgate/toolgate/policy"
)

// Store gives the grants for one repository as policy layers: those in a file, and those that last as long as
// the store.
type Store struct {
	File File // "" for none
	Repo string

	mutex     sync.Mutex
	transient []Grant
	layers    map[string]*policy.Layer // by session; nil when stale
	seen      os.FileInfo              // the file, when the layers were loaded
	until     time.Time                // when the next grant expires
}

// Remember keeps grants in memory.
func (s *Store) Remember(added ...Grant) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.transient = append(s.transient, added...)
	s.layers = nil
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
	isVoid := func(g Grant) bool { return g.Repo != s.Repo || g.expired(now) }
	return slices.DeleteFunc(append(saved, s.transient...), isVoid), err
}

// Revoke removes the repository's grants that match. It calls matches under no lock.
func (s *Store) Revoke(matches func(Grant) bool) error {
	all, err := s.List()
	doomed := map[identity]bool{}
	for _, grant := range all {
		doomed[grant.identity()] = matches(grant)
	}
	isDoomed := func(g Grant) bool { return doomed[g.identity()] }
	if err == nil && s.File != "" {
		_, err = s.File.Revoke(isDoomed)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.transient = slices.DeleteFunc(s.transient, isDoomed)
	s.layers = nil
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
	if s.isStale(info) {
		s.seen = info
		err = s.load()
	}
	if lasting := s.layers[""]; lasting != nil {
		layers = append(layers, lasting)
	}
	if own := s.layers[cmp.Or(session, Unnamed)]; own != nil {
		layers = append(layers, own)
	}
	if err != nil {
		s.layers = nil // so that the next call tries again, and hears of the error too
	}
	return layers, err
}

func (s *Store) isStale(file os.FileInfo) bool {
	if s.layers == nil || !unchanged(s.seen, file) {
		return true
	}
	return !s.until.IsZero() && !time.Now().Before(s.until)
}

func unchanged(a, b os.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

// load files the grants by session. It skips a rule that cannot be read, and reports it.
func (s *Store) load() error {
	all, err := s.list()
	s.layers = map[string]*policy.Layer{}
	s.until = time.Time{}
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
		isSoonest := s.until.IsZero() || grant.Expires.Before(s.until)
		if isSoonest && !grant.Expires.IsZero() {
			s.until = grant.Expires
		}
	}
	return err
}
