package access

import (
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// Look goes through some files of a checkout. It fails if there may be more.
type Look func(checkout *repo.Repo, visit func(repo.File)) error

// lens is all, besides the disk, that decides whether an access to a file may matter.
type lens struct {
	site *paths.Site
	tool string
	kind effect.Kind
}

func (c *Call) lens(kind effect.Kind) lens { return lens{c.Site, c.Tool, kind} }

// mayRemember reports whether what other calls have found of files holds for this one.
func (c *Call) mayRemember() bool { return c.Site.Machine.IsFrozen() && c.worktrees == nil }

// Shortlist runs a look for a visitor that cares only for files that are notable or ignore others.
// On a frozen machine it runs once for each key, which must be comparable and tell it from the checkout's other looks.
func (c *Call) Shortlist(kind effect.Kind, checkout *repo.Repo, key any, look Look, visit func(repo.File)) error {
	type lookKey struct {
		lens
		root string
		key  any
	}
	type shortlist struct {
		files []repo.File
		err   error
	}
	if !c.mayRemember() {
		return look(checkout, visit)
	}
	root := checkout.Root
	kept := paths.Remember(c.Site.Machine, lookKey{c.lens(kind), root, key}, func() (s shortlist) {
		wary := c.wary()
		s.err = look(checkout.Anew(), func(file repo.File) {
			if wary.mayMatter(kind, paths.Join(root, file.Name)) {
				s.files = append(s.files, file)
			}
		})
		return s
	})
	for _, file := range kept.files {
		visit(file)
	}
	return kept.err
}

// wary returns a call without earlier steps, which looks for links as widely as any call would.
func (c *Call) wary() *Call {
	wary := c.Begin()
	wary.looksWide = true
	return wary
}

// mayMatter reports whether an access to a real path could be notable in some call, or changes what is ignored.
func (c *Call) mayMatter(kind effect.Kind, real string) bool {
	_, isNotable := c.Notable(kind, real)
	isGuarded := c.Site.Guard(kind, real) != "" // whether a guard is lifted depends on the call
	return isNotable || isGuarded || search.IsIgnoreFile(real)
}
