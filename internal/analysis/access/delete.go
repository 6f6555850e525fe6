package access

import (
	"path"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// DeleteTree records a recursive delete. Unless only scratch or build output goes, it is destructive because of
// the given words.
func (p *Part) DeleteTree(set *search.Set, cause []string) {
	for _, name := range set.Roots {
		p.deleteRoot(set, name, cause)
	}
}

func (p *Part) deleteRoot(set *search.Set, name string, cause []string) {
	c := p.call
	root := c.Locate(effect.Delete, set.Dir, name)
	root.Tree = true
	switch {
	case root.Undetermined(), !set.Narrowed && c.Site.Precious(root.Real):
		root.Guard = effect.Catastrophe
	case set.Narrowed && root.Guard == effect.Self:
		root.Guard = c.Site.Guard(effect.Write, root.Real) // the folder itself stays; the walk finds what goes
	}
	p.Add(root)
	disposable := c.disposable(&root)
	if !disposable {
		mayBeCleanup := set.Narrowed || repo.NamesOutput(path.Base(root.Path))
		p.Add(effect.Effect{
			Kind:     effect.Destroy,
			Warning:  "deletes " + word.Show(c.Site.Short(root.Path)) + " recursively",
			Cause:    cause,
			Possible: root.Undetermined() || root.InWriteRoot() && mayBeCleanup,
		})
	}
	contentsMatter := !disposable || c.Restricts != nil
	if root.Guard == "" && contentsMatter && c.View.IsDir(root.Real) {
		p.deleteBelow(set, name, &root, disposable)
	}
	if root.Real != "" && !set.Narrowed {
		c.View.Alter(root.Real, true)
	}
}

// deleteBelow records the files of a deleted tree that a guard or a rule cares about.
func (p *Part) deleteBelow(set *search.Set, name string, root *effect.Effect, disposable bool) {
	c := p.call
	gitDir := c.Site.Dir + "/.git"
	p.walk(set, name, root, func(_ *search.Entry, e *effect.Effect) {
		if disposable || e.Guard == effect.Secret && !set.Narrowed {
			e.Guard = "" // dependencies hold such names, and the delete asks anyway
		}
		if strings.EqualFold(e.Real, gitDir) {
			e.Guard = effect.Catastrophe
		}
		if c.notable(e) && !paths.Within(path.Dir(e.Real), gitDir) {
			p.Add(*e)
		}
	})
}

// disposable reports whether a tree holds only scratch files or build output.
func (c *Call) disposable(e *effect.Effect) bool {
	switch {
	case e.Undetermined(), e.Guard == effect.Catastrophe, c.View.HoldsMoved(e.Real):
		return false
	case e.Zone == effect.Scratch:
		return !paths.Within(c.Site.Dir, e.Real) && !paths.Within(c.Site.Home, e.Real)
	case c.View.ChangesIgnores:
		return false
	}
	found := c.Repo(path.Dir(e.Real))
	return found != nil && found.Disposable(e.Real)
}
