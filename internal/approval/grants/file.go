package grants

import (
	"slices"
	"time"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/state"
)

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
		isStale := func(old Grant) bool {
			replaces := func(g Grant) bool { return g.identity() == old.identity() }
			return old.expired(now) || slices.ContainsFunc(added, replaces)
		}
		*all = append(slices.DeleteFunc(*all, isStale), added...)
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
