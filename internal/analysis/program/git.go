package program

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// checkoutHere returns the checkout in which the program runs, or nil.
func (r *run) checkoutHere() *repo.Repo { return r.call.Repo(r.locate(effect.List, ".").Real) }

// inWorkspace reports whether git and the forge's client would use the workspace's repository.
func (r *run) inWorkspace() bool {
	here := r.checkoutHere()
	return here != nil && r.call.Site.Worktree(here.Root) == here.Root
}

// remotes returns those of the workspace.
func (r *run) remotes() []repo.Remote {
	found := r.call.Repo(r.call.Site.Dir)
	if found == nil || len(r.call.Site.Worktrees) == 0 {
		return nil
	}
	return found.Remotes()
}

// Repository checks that git would find an ordinary checkout, and no planted one whose settings run programs.
func (r *run) Repository(b role.Binding) {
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

func (r *run) Remote(b role.Binding) { r.contact(effect.Fetch, b.Value) }
func (r *run) Push(b role.Binding)   { r.contact(effect.Network, b.Value) }

// contact follows a remote, by its name, URL or path. The kind is Fetch, or Network for a push.
func (r *run) contact(kind effect.Kind, name string) {
	fetches := kind == effect.Fetch
	remotes := r.remotes()
	at := slices.IndexFunc(remotes, func(remote repo.Remote) bool { return remote.Name == name })
	if at >= 0 && r.inWorkspace() {
		if fetches {
			kind = effect.Near
		}
		r.part.Add(effect.Effect{Kind: kind, Host: remotes[at].Host})
		return
	}
	switch _, isURL := repo.ParseURL(word.Show(name)); {
	case strings.Contains(name, "::"):
		r.anyCommand("a remote helper may run any command")
	case strings.HasPrefix(name, "file://"):
		r.part.URL(r.proc.Dir, name, fetches)
	case isURL || !word.Known(name):
		r.part.Add(effect.Effect{Kind: kind, Host: access.Host(name)})
	case strings.ContainsAny(name, "/."):
		r.access(effect.Read, name)
		if !fetches {
			r.access(effect.Write, name)
		}
		r.Repository(role.Binding{Role: role.Repository, Value: name})
		r.part.Add(effect.Effect{Kind: effect.Near})
	default:
		r.part.Add(effect.Effect{Kind: kind, Note: name + " is not a remote of the workspace"})
	}
}

// Setting judges a key of git's configuration. Too many keys name programs to list, so the harmless ones are listed.
func (r *run) Setting(b role.Binding) {
	key, value, valued := strings.Cut(b.Value, "=")
	if !valued {
		value = word.Any // it is another word
	}
	if catalog.HarmlessSetting(key, value) {
		return
	}
	subcommands := r.use.Path
	isOption := b.Flag != "" && len(subcommands) > 0
	if isOption && !r.use.Means(catalog.MeansStores, subcommands[0]) { // so it holds for this one command
		r.line.AnyCommand(word.Show(b.Value), "the setting may name a program")
		r.glimpse(r.proc.Dir, strings.TrimPrefix(value, "!"), false)
		return
	}
	note := "the setting " + word.Show(key) + " may name a program"
	r.part.Add(effect.Effect{Kind: effect.Git, Guard: effect.Implant, Note: note})
}
