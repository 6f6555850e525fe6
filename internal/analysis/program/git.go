package program

import (
	"path"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// checkoutHere returns the checkout in which the program runs, or nil.
func (r *run) checkoutHere() *repo.Repo { return r.checkoutAt(".") }

// checkoutAt returns the checkout that holds a directory, or that an earlier step has copied there.
func (r *run) checkoutAt(dir string) *repo.Repo {
	return r.call.Repo(r.call.View.OnDisk(r.locate(effect.List, dir).Real))
}

// inWorkspace reports whether git and the forge's client would use the workspace's repository.
func (r *run) inWorkspace() bool {
	here := r.checkoutHere()
	return here != nil && r.call.Site.Worktree(here.Root) == here.Root
}

// Repository checks that git would find an ordinary checkout, and no planted one whose settings run programs.
func (r *run) Repository(b role.Binding) {
	if len(r.use.Path) > 0 && r.use.Means(catalog.MeansSwitches, r.use.Path[0]) {
		r.line.Git.Switched = true
	}
	e := r.locate(effect.List, b.Value)
	if e.Real != r.call.Site.Dir || !e.InWriteRoot() {
		r.part.Add(e)
	}
	if !e.InWriteRoot() {
		return
	}
	r.checkInnerCheckout(e.Real)
	if !e.Undetermined() {
		r.checkBare(e.Real)
	}
}

// checkInnerCheckout looks at a checkout in a temp directory or inside the workspace,
// which may have come from an archive, settings and all.
func (r *run) checkInnerCheckout(real string) {
	worktree := r.call.Site.Worktree(real)
	if worktree == real {
		return
	}
	found := r.call.Repo(real)
	if found != nil && !paths.Within(worktree, found.Root) && found.NamesPrograms() {
		r.anyCommand("the settings of " + r.call.Site.Short(found.Root) + " name programs")
	}
}

// checkBare looks for a bare repository on git's way up to a checkout.
func (r *run) checkBare(real string) {
	site := r.call.Site
	view := &r.call.View
	for at := real; len(at) > 1 && !view.Exists(at+"/.git"); at = path.Dir(at) {
		looksBare := path.Base(at) != ".git" && view.Exists(at+"/HEAD")
		if looksBare && site.Locate(at).Zone != effect.Outside {
			r.anyCommand(site.Short(at) + " may be a bare repository, whose settings can run programs")
			return
		}
	}
}
