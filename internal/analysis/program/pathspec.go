package program

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

const (
	wholeCheckout = ":/"
	wildcards     = "*?["
)

func (r *run) Pathspec(b role.Binding) { r.pathspec(effect.List, b.Value) }
func (r *run) History(b role.Binding)  { r.pathspec(effect.Read, b.Value) }

func (r *run) pathspec(kind effect.Kind, spec string) {
	if !strings.HasPrefix(spec, ":") || !word.Bounded(spec) {
		r.access(kind, spec)
	}
}

// shownPathspecs returns those of the files whose contents the command could print, or nil if there are none.
func (r *run) shownPathspecs() []string {
	specs, showsRevision := r.revisions()
	for _, b := range r.use.Bindings {
		isFixed := b.Flag != "" // the spec gives it, whatever the operands are
		switch {
		case b.Role != role.History:
		case isFixed && (b.Value == "." || b.Value == wholeCheckout):
			return []string{wholeCheckout}
		case r.isDefault(b.Value): // with no path given, git shows the whole checkout from any of its directories
			showsRevision = true
		default:
			specs = append(specs, b.Value)
		}
	}
	if specs == nil && !showsRevision {
		return nil
	}
	if specs == nil {
		specs = slices.DeleteFunc(slices.Clone(r.values(role.Search)), r.isDefault)
	}
	specs = orWholeCheckout(specs)
	// A set of files has been judged where it is named.
	specs = slices.DeleteFunc(specs, func(spec string) bool { return r.files(spec) != nil })
	if len(specs) == 0 {
		return nil
	}
	return specs
}

// gitWildcards follows an operand with wildcards in a repository, since git expands those itself.
func (r *run) gitWildcards(kind effect.Kind, b role.Binding) {
	if b.Flag == "" && strings.ContainsAny(b.Value, wildcards) && r.has(role.Repository) {
		r.gitMatches(kind, b.Value)
	}
}

// gitTrees follows an operand in a repository whose wildcards or magic, as in ":/", select whole trees.
func (r *run) gitTrees(kind effect.Kind, b role.Binding) {
	if b.Flag != "" || !r.has(role.Repository) {
		return
	}
	switch {
	case !strings.HasPrefix(b.Value, ":"):
		r.gitWildcards(kind, b)
	case selects(b.Value):
		r.gitMatches(kind, b.Value)
	case !slices.ContainsFunc(r.use.Operands, selects): // exclusions alone select all the rest
		r.gitMatches(kind, b.Value, wholeCheckout)
	}
}

func (r *run) gitMatches(kind effect.Kind, specs ...string) {
	set := &search.Set{Dir: r.proc.Dir, Tracked: !r.use.Flagged(catalog.MeansTakesIgnored)}
	r.part.Tree(kind, r.narrow(set, specs), nil)
}

// orWholeCheckout adds the whole checkout to pathspecs that only exclude, as git does from any of its directories.
func orWholeCheckout(specs []string) []string {
	if slices.ContainsFunc(specs, selects) {
		return specs
	}
	return append(slices.Clip(specs), wholeCheckout)
}

func selects(spec string) bool { return !isExclusion(spec) }

func isExclusion(spec string) bool {
	return strings.HasPrefix(spec, ":!") || strings.HasPrefix(spec, ":^") || strings.HasPrefix(spec, ":(exclude")
}

// narrow limits a set to what git's pathspecs can match. A wildcard in one matches slashes too.
func (r *run) narrow(set *search.Set, specs []string) *search.Set {
	const maxFilters = 64
	set.Roots = nil
	var globs []func(string) bool
	for _, spec := range specs {
		if isExclusion(spec) {
			if len(set.Filters) < maxFilters {
				set.Filters = append(set.Filters, r.exclusion(spec))
			}
			continue
		}
		root, glob := r.selection(spec)
		set.Roots = append(set.Roots, root)
		if glob != nil {
			globs = append(globs, glob)
		}
	}
	switch {
	case set.Roots == nil:
		set.Roots = []string{"."}
	case len(globs) == len(set.Roots):
		set.Filters = append(set.Filters, fitsAny(globs))
	}
	return set
}

// selection returns where the matches of a pathspec lie, and a test of their paths unless all of them may match.
func (r *run) selection(spec string) (root string, glob func(string) bool) {
	if strings.HasPrefix(spec, ":") {
		if found := r.checkoutHere(); found != nil {
			return found.Root, nil
		}
		return ".", nil
	}
	at := strings.IndexAny(spec, wildcards+word.Marks)
	if at < 0 {
		return spec, nil
	}
	dir, _ := path.Split(spec[:at])
	return cmp.Or(dir, "."), search.Wildcard("*"+path.Clean(spec)+"*", false)
}

func (r *run) exclusion(spec string) search.Filter {
	name := strings.TrimPrefix(spec[2:], "exclude)")
	excluded := path.Clean(paths.Join(r.proc.Dir, name))
	return func(entry *search.Entry) search.Choice {
		within := paths.Within(entry.Path, excluded)
		return search.Choice{Omit: within, Prune: within}
	}
}

func fitsAny(globs []func(string) bool) search.Filter {
	return func(entry *search.Entry) search.Choice {
		shown := path.Clean(entry.Shown)
		fits := slices.ContainsFunc(globs, func(glob func(string) bool) bool { return glob(shown) })
		return search.Choice{Omit: !fits}
	}
}
