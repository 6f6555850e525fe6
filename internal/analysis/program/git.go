package program

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

func (r *run) git(b catalog.Binding) {
	switch b.Role {
	case "repository":
		r.repository(b.Value)
	case "remote", "push":
		r.remote(b.Value, b.Role == "push")
	case "pathspec":
		r.pathspec(effect.List, b.Value)
	case "history":
		r.pathspec(effect.Read, b.Value)
	case "checkout":
		r.checkout(b.Value)
	case "setting":
		r.setting(b)
	case "field":
		r.field(b.Value)
	}
}

func (r *run) checkoutHere() *repo.Repo { return r.call.Repo(r.locate(effect.List, ".").Real) }

// repository checks that git would find an ordinary checkout. A bare one may have been planted, with settings that run programs.
func (r *run) repository(dir string) {
	e := r.locate(effect.List, dir)
	if e.Real != r.call.Site.Dir || !e.InWriteRoot() {
		r.part.Add(e)
	}
	// A checkout in a temp directory or inside the workspace may have come from an archive, settings and all.
	if e.InWriteRoot() && r.call.Site.Worktree(e.Real) != e.Real {
		if found := r.call.Repo(e.Real); found != nil && !paths.Within(r.call.Site.Worktree(e.Real), found.Root) && found.NamesPrograms() {
			r.line.AnyCommand(r.part.Text, "the settings of "+r.call.Site.Short(found.Root)+" name programs")
		}
	}
	for at := e.Real; e.InWriteRoot() && !e.Undetermined() && len(at) > 1 && !r.call.View.Exists(at+"/.git"); at = path.Dir(at) {
		if path.Base(at) != ".git" && r.call.View.Exists(at+"/HEAD") && r.call.Site.Locate(at).Zone != effect.Outside {
			r.line.AnyCommand(r.part.Text, r.call.Site.Short(at)+" may be a bare repository, whose settings can run programs")
			return
		}
	}
}

func (r *run) remotes() []repo.Remote {
	if found := r.call.Repo(r.call.Site.Dir); found != nil && len(r.call.Site.Worktrees) > 0 {
		return found.Remotes()
	}
	return nil
}

// inWorkspace reports whether git and the forge's client would use the workspace's repository.
func (r *run) inWorkspace() bool {
	here := r.checkoutHere()
	return here != nil && r.call.Site.Worktree(here.Root) == here.Root
}

func (r *run) remote(name string, pushes bool) {
	kind := effect.Fetch
	if pushes {
		kind = effect.Network
	}
	remotes := r.remotes()
	if at := slices.IndexFunc(remotes, func(remote repo.Remote) bool { return remote.Name == name }); at >= 0 && r.inWorkspace() {
		if !pushes {
			kind = effect.Near
		}
		r.part.Add(effect.Effect{Kind: kind, Host: remotes[at].Host})
		return
	}
	switch _, isURL := repo.ParseURL(word.Show(name)); {
	case strings.Contains(name, "::"):
		r.line.AnyCommand(r.part.Text, "a remote helper may run any command")
	case strings.HasPrefix(name, "file://"):
		r.part.URL(r.proc.Dir, name, !pushes)
	case isURL || !word.Known(name):
		r.part.Add(effect.Effect{Kind: kind, Host: access.Host(name)})
	case strings.ContainsAny(name, "/."):
		r.access(effect.Read, name)
		if pushes {
			r.access(effect.Write, name)
		}
		r.repository(name)
		r.part.Add(effect.Effect{Kind: effect.Near})
	default:
		r.part.Add(effect.Effect{Kind: kind, Note: name + " is not a remote of the workspace"})
	}
}

// revisions follows words that may be revisions, objects or paths. A revision shows the whole checkout unless a path narrows it.
func (r *run) revisions() {
	whole, narrowed := false, slices.ContainsFunc(r.values("history"), func(spec string) bool { return !r.isDefault(spec) })
	for _, text := range r.values("revision") {
		if name, ok := objectPath(text); ok {
			if found := r.checkoutHere(); found != nil && !strings.HasPrefix(name, "./") && !strings.HasPrefix(name, "../") {
				name = found.Root + "/" + name
			}
			r.access(effect.Read, name)
		} else if r.mayBePath(text) {
			narrowed = true
			r.pathspec(effect.Read, text)
		} else {
			whole = true
		}
	}
	if whole && !narrowed {
		r.pathspec(effect.Read, ":/")
	}
}

// isDefault reports whether a path is the "." that stands in when none is given.
func (r *run) isDefault(name string) bool {
	return name == "." && !slices.Contains(r.use.Operands, ".")
}

// objectPath returns the path of REV:PATH. A colon within braces, as in main@{10:30}, is part of the revision.
func objectPath(text string) (name string, ok bool) {
	if len(text) > 1 && text[0] == ':' && strings.Contains("/(!^", text[1:2]) {
		return "", false
	}
	if len(text) > 2 && text[0] == ':' && text[2] == ':' { // a stage of a merge
		return text[3:], true
	}
	for depth, i := 0, 0; i < len(text); i++ {
		switch {
		case text[i] == '{':
			depth++
		case text[i] == '}' && depth > 0:
			depth--
		case text[i] == ':' && depth == 0:
			return text[i+1:], true
		}
	}
	return "", false
}

// mayBePath reports whether git could take a word for a path, where it also accepts a revision.
func (r *run) mayBePath(text string) bool {
	if !word.Bounded(text) || strings.ContainsAny(text, "*?[") || strings.HasPrefix(text, ":") || strings.HasPrefix(text, ".") && !strings.HasPrefix(text, "..") {
		return true
	}
	e := r.locateEntry(effect.List, text)
	if found := r.checkoutHere(); r.call.View.Exists(e.Real) || strings.HasPrefix(text, "../") || path.IsAbs(text) {
		return true
	} else if text == "HEAD" || strings.ContainsAny(text, "~^") || strings.Contains(text, "..") {
		return false
	} else {
		return found != nil && found.Tracks(e.Real) || e.Guard != ""
	}
}

func isExclusion(spec string) bool {
	return strings.HasPrefix(spec, ":!") || strings.HasPrefix(spec, ":^") || strings.HasPrefix(spec, ":(exclude")
}

// pathspecs narrows a set to what git's pathspecs can match. A wildcard in one matches slashes too.
func (r *run) pathspecs(set *search.Set, specs []string) *search.Set {
	set.Roots = nil
	var globs []func(string) bool
	for _, spec := range specs {
		switch at := strings.IndexAny(spec, "*?[\x00\x01\x02\x03\x04"); {
		case isExclusion(spec):
			name := path.Clean(paths.Join(r.proc.Dir, strings.TrimPrefix(spec[2:], "exclude)")))
			excludes := func(entry *search.Entry) bool { return paths.Within(entry.Path, name) }
			set.Filters = append(set.Filters, func(entry *search.Entry) search.Choice {
				return search.Choice{Omit: excludes(entry), Prune: excludes(entry)}
			})
		case strings.HasPrefix(spec, ":"):
			set.Roots = append(set.Roots, ".")
			if found := r.checkoutHere(); found != nil {
				set.Roots[len(set.Roots)-1] = found.Root
			}
			globs = append(globs, nil)
		case at >= 0:
			set.Roots = append(set.Roots, cmp.Or(spec[:strings.LastIndexByte(spec[:at], '/')+1], "."))
			globs = append(globs, search.Wildcard("*"+path.Clean(spec)+"*", false))
		default:
			set.Roots, globs = append(set.Roots, spec), append(globs, nil)
		}
	}
	if set.Roots == nil {
		set.Roots = []string{"."}
	} else if !slices.ContainsFunc(globs, func(fits func(string) bool) bool { return fits == nil }) {
		set.Filters = append(set.Filters, func(entry *search.Entry) search.Choice {
			return search.Choice{Omit: !slices.ContainsFunc(globs, func(fits func(string) bool) bool { return fits(path.Clean(entry.Shown)) })}
		})
	}
	return set
}

func (r *run) pathspec(kind effect.Kind, spec string) {
	if r.files(spec) != nil || !word.Bounded(spec) {
		r.access(kind, spec)
		return
	}
	if !strings.HasPrefix(spec, ":") {
		r.access(kind, spec)
	}
	if kind != effect.Read || r.call.Restricts == nil {
		return
	}
	// With no path given, git shows the whole checkout from any of its directories.
	if r.isDefault(spec) {
		if revisions := r.values("revision"); revisions != nil {
			return // they have settled what is shown
		}
		spec = ":/"
	}
	if !isExclusion(spec) || len(r.values("history")) == 1 {
		excluded := slices.DeleteFunc(slices.Clone(r.use.Operands[:min(len(r.use.Operands), cmdline.MaxNesting)]), func(other string) bool { return !isExclusion(other) })
		r.part.MayReach(effect.Read, r.pathspecs(&search.Set{Dir: r.proc.Dir, Tracked: true}, append(excluded, spec)))
	}
}

func (r *run) checkout(name string) {
	found := r.checkoutHere()
	extension := strings.TrimPrefix(path.Ext(name), ".")
	looksLikeFile := strings.HasSuffix(name, "/") || len(extension) > 1 && len(extension) <= 6 && isName(extension) && !strings.Contains(extension, "-")
	if found != nil && word.Known(name) && found.HasBranch(name) || !looksLikeFile && !r.mayBePath(name) {
		return
	}
	r.pathspec(effect.Write, name)
	r.part.Add(effect.Effect{Kind: effect.Destroy, Warning: "discards uncommitted work", Cause: r.cause(append(slices.Clip(r.use.Path), name))})
}

// setting judges a key of git's configuration. Too many keys name programs to list those, so the harmless ones are listed.
func (r *run) setting(b catalog.Binding) {
	key, value, valued := strings.Cut(b.Value, "=")
	if !valued {
		value = word.Any // it is another word
	}
	if catalog.HarmlessSetting(key, value) {
		return
	}
	if b.Flag != "" && len(r.use.Path) > 0 && r.use.Path[0] != "config" && r.use.Path[0] != "clone" {
		r.line.AnyCommand(word.Show(b.Value), "the setting may name a program")
		r.glimpse(r.proc.Dir, strings.TrimPrefix(value, "!"), false)
		return
	}
	r.part.Add(effect.Effect{Kind: effect.Git, Guard: effect.Implant, Note: "the setting " + word.Show(key) + " may name a program"})
}
