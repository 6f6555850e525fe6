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

// Pardon is a destructive delete that loses nothing, unless another step of the call puts work in its way.
type Pardon struct {
	// Own says that it takes what the call has made. Otherwise it takes those files of a set that hold no work.
	Own bool

	part  *Part
	index int // of the destructive effect
}

// Grant withdraws the destructive effect.
func (p Pardon) Grant() {
	note := "it matches nothing but caches and build output"
	if p.Own {
		note = "it deletes what the line has made"
	}
	p.part.Effects[p.index] = effect.Effect{Kind: effect.None, Note: note}
}

// DeleteTree records a recursive delete. Unless only scratch or build output goes, it is destructive because of
// the given words. A caller that sees the whole call may grant the pardons.
func (p *Part) DeleteTree(set *search.Set, cause []string) (pardons []Pardon) {
	for _, name := range set.Roots {
		pardons = append(pardons, p.deleteRoot(set, name, cause)...)
	}
	return pardons
}

func (p *Part) deleteRoot(set *search.Set, name string, cause []string) (pardons []Pardon) {
	c := p.call
	root := c.Locate(effect.Delete, set.Dir, name)
	root.Tree = true
	root.Filtered = set.Narrowed
	switch {
	case root.Undetermined(), !set.Narrowed && c.Site.Precious(root.Real):
		root.Guard = effect.Catastrophe
	case set.Narrowed && root.Guard == effect.Self:
		root.Guard = c.Site.Guard(effect.Write, root.Real) // the folder itself stays; the walk finds what goes
	}
	p.Add(root)
	losesCheckout := p.losesScratchCheckout(set, name, &root)
	disposable := !losesCheckout && c.disposable(&root)
	pardon := Pardon{part: p, index: len(p.Effects)}
	losesWork := !disposable && !set.OnlyEmpty
	if losesWork {
		mayBeCleanup := set.Narrowed || repo.NamesOutput(path.Base(root.Path))
		lost := word.Show(c.Site.Short(root.Path))
		if set.Narrowed {
			lost = "matching files in " + lost
		}
		p.Add(effect.Effect{
			Kind:     effect.Destroy,
			Warning:  "deletes " + lost + " recursively",
			Cause:    cause,
			Possible: root.Undetermined() || root.InWriteRoot() && mayBeCleanup,
		})
	}
	isPlain := root.Guard == "" && !losesCheckout
	mayPardon := losesWork && isPlain && root.InWriteRoot()
	pardon.Own = mayPardon && c.isOwnTree(set.Dir, name, &root)
	cleans := mayPardon && c.walksTruly(set, name, &root)
	contentsMatter := !disposable || c.Restricts != nil
	if root.Guard == "" && contentsMatter && c.View.IsDir(root.Real) {
		cleans = p.deleteBelow(set, name, &root, disposable, cleans)
	} else {
		isAbsentCache := mayPardon && c.isAbsentCache(set, name, &root)
		cleans = isAbsentCache || cleans && !c.HoldsWork(root.Real)
	}
	if pardon.Own || cleans {
		pardons = append(pardons, pardon)
	}
	p.deleteThroughLinks(set, &root, cause)
	if root.Real != "" && !set.Narrowed {
		c.View.Alter(root.Real, true)
	}
	return pardons
}

// isAbsentCache reports whether a name, located at root, is that of a cache which is not there.
func (c *Call) isAbsentCache(set *search.Set, name string, root *effect.Effect) bool {
	isAbsent := !c.View.Exists(root.Real) && !c.View.HoldsMoved(root.Real)
	isCache := set.OnlyCaches || repo.NamesCacheFolder(path.Base(root.Real))
	return isAbsent && isCache && word.Known(set.Dir+name)
}

// walksTruly reports whether a walk from a root shows all that a set picks there.
// A whole tree counts only if it is named as a cache.
func (c *Call) walksTruly(set *search.Set, name string, root *effect.Effect) bool {
	skipsFiles := set.Tracked || set.SkipIgnored
	picks := set.Narrowed || repo.NamesCacheFolder(path.Base(root.Real))
	if !picks || set.Follow || skipsFiles {
		return false
	}
	link, _ := c.View.ReadLink(root.Real)
	return link == "" && word.Known(set.Dir+name) && c.View.Exists(root.Real)
}

// deleteBelow records the files of a deleted tree that a guard or a rule cares about.
// If the delete may be a cleanup, it reports whether that is so: whether no work goes.
func (p *Part) deleteBelow(set *search.Set, name string, root *effect.Effect, disposable, cleans bool) bool {
	c := p.call
	gitDir := c.Site.Dir + "/.git"
	p.walk(set, name, root, func(entry *search.Entry, e *effect.Effect) {
		cleans = cleans && c.isLitter(entry)
		inOutput := cleans && c.isOutput(path.Dir(e.Real))
		goesWithAll := e.Guard == effect.Secret && !set.Narrowed
		if disposable || inOutput || goesWithAll {
			e.Guard = "" // dependencies hold such names, and the delete asks anyway
		}
		if strings.EqualFold(e.Real, gitDir) {
			e.Guard = effect.Catastrophe
		}
		if c.notable(e) && !paths.Within(path.Dir(e.Real), gitDir) {
			p.Add(*e)
		}
	})
	wasCut := p.Effects[len(p.Effects)-1].Undetermined()
	return cleans && !wasCut
}

// isLitter reports whether an entry that a set picks can go without loss. What lies below it is picked in its turn.
func (c *Call) isLitter(entry *search.Entry) bool {
	_, changed := c.View.Changed(entry.Real)
	maySplit := strings.ContainsAny(entry.Shown, " \t\n'\"\\*?[") // for xargs or a shell, it may name other files
	switch {
	case changed || maySplit || c.View.HoldsMoved(entry.Real):
		return false
	case entry.Dir && (repo.NamesCacheFolder(entry.Name) || repo.NamesCache(entry.Real)):
		return !c.Tracked(entry.Real)
	}
	return c.Expendable(entry.Real)
}

// disposable reports whether a tree holds only scratch files or build output.
func (c *Call) disposable(e *effect.Effect) bool {
	switch {
	case e.Undetermined(), e.Guard == effect.Catastrophe, c.View.HoldsMoved(e.Real):
		return false
	case e.Zone == effect.Scratch:
		return c.isPlainScratch(e.Real)
	}
	return c.isOutput(e.Real)
}
