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
	if !word.Bounded(spec) {
		r.access(kind, spec)
		return
	}
	if !strings.HasPrefix(spec, ":") {
		r.access(kind, spec)
	}
	if kind == effect.Read && r.call.Restricts != nil {
		r.mayShow(spec)
	}
}

// mayShow lets rules on paths see the tracked files whose contents a pathspec could print.
func (r *run) mayShow(spec string) {
	const maxOperands = 64
	// With no path given, git shows the whole checkout from any of its directories.
	if r.isDefault(spec) {
		if r.has(role.Revision) {
			return // the revisions have settled what is shown
		}
		spec = wholeCheckout
	}
	if isExclusion(spec) && len(r.values(role.History)) != 1 {
		return // it narrows the others
	}
	var specs []string
	for _, operand := range r.use.Operands[:min(len(r.use.Operands), maxOperands)] {
		if isExclusion(operand) {
			specs = append(specs, operand)
		}
	}
	tracked := &search.Set{Dir: r.proc.Dir, Tracked: true}
	r.part.MayReach(effect.Read, r.narrow(tracked, append(specs, spec)))
}

// gitWildcards follows an operand with wildcards in a repository, since git expands those itself.
func (r *run) gitWildcards(kind effect.Kind, b role.Binding) {
	if b.Flag == "" && strings.ContainsAny(b.Value, wildcards) && r.has(role.Repository) {
		set := &search.Set{Dir: r.proc.Dir, Tracked: !r.use.Flagged(catalog.MeansTakesIgnored)}
		r.part.Tree(kind, r.narrow(set, []string{b.Value}), nil)
	}
}

func isExclusion(spec string) bool {
	return strings.HasPrefix(spec, ":!") || strings.HasPrefix(spec, ":^") || strings.HasPrefix(spec, ":(exclude")
}

// narrow limits a set to what git's pathspecs can match. A wildcard in one matches slashes too.
func (r *run) narrow(set *search.Set, specs []string) *search.Set {
	set.Roots = nil
	var globs []func(string) bool
	for _, spec := range specs {
		if isExclusion(spec) {
			set.Filters = append(set.Filters, r.exclusion(spec))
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
