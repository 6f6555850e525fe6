package access

import (
	"slices"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// sift is walk for a visitor that cares only for what is notable or in another zone.
// So a search within the roots may be of any usual size, with all of a project's dependencies.
func (p *Part) sift(set *search.Set, name string, root *effect.Effect, visit visitor) {
	walker := &p.call.walker
	if root.Kind == effect.Read && root.Zone != effect.Outside {
		walker = &p.call.sifter
	}
	p.siftWith(walker, set, name, root, visit)
}

func (p *Part) siftWith(walker *search.Walker, set *search.Set, name string, root *effect.Effect, visit visitor) {
	c := p.call
	if c.mayRemember() && root.Zone != effect.Outside {
		wary, kind, zone := c.wary(), root.Kind, root.Zone
		walker.IsQuiet = func(dir *search.Entry) bool {
			return dir.Path == dir.Real && c.View.IsUntouched(dir.Real) && wary.isQuiet(kind, dir.Real, zone)
		}
	}
	p.walkWith(walker, set, name, root, visit)
	walker.IsQuiet = nil
}

// isQuiet reports whether all below a real directory, apart from links, is in a zone and like any other file.
func (c *Call) isQuiet(kind effect.Kind, dir string, zone effect.Zone) bool {
	type quietKey struct {
		lens
		dir  string
		zone effect.Zone
	}
	standsOut := func(entry paths.Entry) bool {
		real := paths.Join(dir, entry.Name)
		if entry.Link {
			return false
		}
		if c.Site.Locate(real).Zone != zone || c.mayMatter(kind, real) {
			return true
		}
		return entry.Dir && !c.isQuiet(kind, real, zone)
	}
	return paths.Remember(c.Site.Machine, quietKey{c.lens(kind), dir, zone}, func() bool {
		return !slices.ContainsFunc(c.View.ReadDir(dir), standsOut)
	})
}
