package access

import (
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/search"
)

// Members returns the entries of a set, without the roots that are folders. It fails if they cannot all be told.
func (c *Call) Members(set *search.Set) (members []search.Entry, complete bool) {
	for _, name := range set.Roots {
		root := c.Locate(effect.List, set.Dir, name)
		if root.Undetermined() || !c.View.Exists(root.Real) {
			return nil, false
		}
		collect := func(entry *search.Entry) { members = append(members, *entry) }
		if err := c.walker.Walk(set, name, root.Path, root.Real, collect); err != nil {
			return nil, false
		}
	}
	return members, true
}

// Uses reports whether the part has accessed a set in this way.
func (p *Part) Uses(kind effect.Kind, set *search.Set) bool { return p.used[setUse{kind, set}] }
