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

// DeleteTree records a recursive delete. It is destructive, because of the given words, unless only scratch or build output goes.
func (p *Part) DeleteTree(set *search.Set, cause []string) {
	c := p.call
	for _, name := range set.Roots {
		root := c.Locate(effect.Delete, set.Dir, name)
		root.Tree = true
		if root.Undetermined() || !set.Narrowed && c.Site.Precious(root.Real) {
			root.Guard = effect.Catastrophe
		} else if set.Narrowed && root.Guard == effect.Self {
			root.Guard = c.Site.Guard(effect.Write, root.Real) // the folder itself stays; the walk finds what goes
		}
		p.Add(root)
		disposable := c.disposable(&root)
		if !disposable {
			loss := effect.Effect{Kind: effect.Destroy, Warning: "deletes " + word.Show(c.Site.Short(root.Path)) + " recursively", Cause: cause}
			loss.Possible = root.Undetermined() || root.InWriteRoot() && (set.Narrowed || repo.NamesOutput(path.Base(root.Path)))
			p.Add(loss)
		}
		if root.Guard == "" && (!disposable || c.Restricts != nil) && c.View.IsDir(root.Real) {
			p.walk(set, name, &root, func(_ *search.Entry, e *effect.Effect) {
				if disposable || e.Guard == effect.Secret && !set.Narrowed {
					e.Guard = "" // dependencies hold such names, and the delete asks anyway
				}
				if strings.EqualFold(e.Real, c.Site.Dir+"/.git") {
					e.Guard = effect.Catastrophe
				}
				if c.notable(e) && !paths.Within(path.Dir(e.Real), c.Site.Dir+"/.git") {
					p.Add(*e)
				}
			})
		}
		if root.Real != "" && !set.Narrowed {
			c.View.Alter(root.Real, true)
		}
	}
}

func (c *Call) disposable(e *effect.Effect) bool {
	if e.Undetermined() || e.Guard == effect.Catastrophe || c.View.HoldsMoved(e.Real) || c.View.ChangesIgnores && e.Zone != effect.Scratch {
		return false
	}
	if e.Zone == effect.Scratch {
		return !paths.Within(c.Site.Dir, e.Real) && !paths.Within(c.Site.Home, e.Real)
	}
	found := c.Repo(path.Dir(e.Real))
	return found != nil && found.Disposable(e.Real)
}
