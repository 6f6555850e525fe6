package program

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

const globLetters = "*?[{"

// Rewrite follows what a formatter or fixer is given.
func (r *run) Rewrite(b role.Binding) {
	r.place().Argument(r.part, b.Value)
	if r.call.Restricts == nil {
		return
	}
	r.mayRewrite(b.Value)
	// Other words are the values of unlisted flags, or name packages. The tool then works on the whole directory.
	if all := r.values(role.Rewrite); b.Value == all[0] && !slices.ContainsFunc(all, r.namesFiles) {
		r.mayRewrite(".")
	}
}

func (r *run) namesFiles(w string) bool {
	isPattern := strings.ContainsAny(w, globLetters+word.Marks) || strings.HasPrefix(w, "./")
	return isPattern || w == stream || r.call.View.Exists(r.locate(effect.List, w).Real)
}

// mayRewrite lets rules on paths see the files that a formatter finds from a name, a glob or a pattern such as ./….
func (r *run) mayRewrite(name string) {
	set := &search.Set{Dir: r.proc.Dir, Roots: []string{name}, Tracked: true}
	if endings := r.values(role.Ending); endings != nil {
		set.Filters = append(set.Filters, search.EndingFilter(endings))
	}
	switch before, _, isPattern := strings.Cut(name, "..."); {
	case !word.Known(name) || r.call.View.Exists(r.locate(effect.List, name).Real):
	case isPattern:
		set.Roots[0] = path.Dir(before + "x")
	case strings.ContainsAny(name, globLetters+"("):
		set.Roots[0] = path.Dir(name[:strings.IndexAny(name, globLetters+"(")] + "x")
		set.Filters = append(set.Filters, matching(paths.Join(r.proc.Dir, name)))
		set.Deep = true
	}
	r.part.MayReach(effect.Write, set)
}

// matching keeps the files that fit an absolute glob. An extended one, such as *.@(js|ts), may fit any.
func matching(glob string) search.Filter {
	glob = path.Clean(glob)
	isExtended := strings.Contains(glob, "(") || !doublestar.ValidatePattern(glob)
	return func(entry *search.Entry) search.Choice {
		return search.Choice{Omit: !isExtended && !doublestar.MatchUnvalidated(glob, entry.Path)}
	}
}
