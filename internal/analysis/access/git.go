package access

import (
	"cmp"
	"path"
	"slices"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/links"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// Notable classifies an access to a file that git knows by a real path, and reports whether a guard or a rule cares.
// The file need not be on disk, and a link is not followed, since git keeps only its text.
func (c *Call) Notable(kind effect.Kind, real string) (effect.Effect, bool) {
	e := effect.Effect{Kind: kind, Path: real, Real: real}
	c.classify(&e)
	return e, c.notable(&e)
}

// Skim runs a look through very many files that are only read, for which the wide look for links is left out.
func (c *Call) Skim(look func() error) error {
	c.skims = true
	defer func() { c.skims = false }()
	return look()
}

// EachFile visits the files of a set that a guard or a rule may care about, and those that ignore others.
// A walk that is cut short records that the rest is undetermined.
func (p *Part) EachFile(kind effect.Kind, set *search.Set, visit func(real string)) {
	for _, name := range set.Roots {
		root := p.call.LocateEntry(kind, set.Dir, name)
		p.call.markTree(&root)
		p.siftWith(&p.call.walker, set, name, &root, func(entry *search.Entry, e *effect.Effect) {
			isAsClassified := !entry.Link && p.call.View.OnDisk(entry.Real) == entry.Real
			matters := !isAsClassified || search.IsIgnoreFile(entry.Name) || p.call.notable(e)
			if !entry.Dir && matters {
				visit(entry.Real)
			}
		})
	}
}

// losesScratchCheckout reports whether deleting a set below a root in a temp directory takes a repository along.
func (p *Part) losesScratchCheckout(set *search.Set, name string, root *effect.Effect) bool {
	c := p.call
	real := root.Real
	if origin, _ := c.View.Changed(c.View.OnDisk(real)); origin.Gone { // it is moved here, and no mere copy
		real = c.View.OnDisk(real)
	}
	if root.Zone != effect.Scratch || !repo.HoldsCheckout(c.Site.Machine, real) {
		return false
	}
	loses := !set.Narrowed
	if set.Narrowed {
		p.walk(set, name, root, func(entry *search.Entry, _ *effect.Effect) {
			loses = loses || entry.Name == ".git" || entry.Name == "HEAD"
		})
	}
	return loses
}

// AddWorktree notes that a step checks out, at a real path, the files of the checkout at root.
// Rules bind them there as they will once the worktree exists.
func (c *Call) AddWorktree(real, root string) {
	c.View.Replace(real, "", paths.Change{From: root, Dir: true, Perhaps: true})
	c.worktrees = append(c.worktrees, links.Link{Name: root, Target: real})
}

// gitLinks returns the second names that git gives to files of the workspace, if they could matter to an access.
// Only settings and credentials are guarded against reading, so a read pays for the look only if it is a likely one.
func (c *Call) gitLinks(e *effect.Effect, isLikely bool) []links.Link {
	mayWrite := e.Kind.Writes() || e.Kind == effect.Touch
	looksNested := mayWrite || path.Base(e.Real) == "config"
	mayReadSettings := isLikely && e.Kind == effect.Read && !c.skims
	if len(c.Site.Worktrees) == 0 || !looksNested && !mayReadSettings {
		return nil
	}
	root := cmp.Or(c.Site.Worktree(e.Real), c.Site.Dir)
	found := c.linksBelow(root, links.Git)
	if !looksNested || !paths.Within(path.Dir(e.Real), root) {
		return found
	}
	if nested := c.checkoutBelow(root, path.Dir(e.Real)); nested != nil {
		return slices.Concat(found, c.linksBelow(nested.Root, links.Git))
	}
	return found
}
