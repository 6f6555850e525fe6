package program

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/word"
)

// searching is how a program searches, wherever it starts.
type searching struct {
	set       search.Set    // without roots
	query     *search.Query // nil if it is in doubt
	recursive bool
}

// below returns the files below some roots that the program's traits and filters let through.
func (s *searching) below(roots []string) *search.Set {
	set := s.set
	set.Roots = roots
	set.Filters = slices.Clip(set.Filters)
	return &set
}

func (r *run) Search(b role.Binding) {
	name := b.Value
	if name == stream {
		return
	}
	how := r.howItSearches()
	switch named := r.files(name); {
	case named != nil:
		isNew := r.part.FirstUse(effect.Read, named)
		if !isNew {
			return
		}
		if how.recursive {
			named = r.tree(name)
		}
		r.part.Tree(effect.Read, named, how.query)
	case r.proc.Streams.Piped && r.isDefault(name) && r.hasTrait(catalog.SearchPipe):
		// Given a pipe and no path, it searches the pipe.
	case r.has(role.Repository):
		set := r.narrow(how.below(nil), []string{name})
		r.part.Tree(effect.Read, set, how.query)
		if found := r.checkoutHere(); found != nil && r.line.Git.Rewound != nil { // ignored files may be tracked again
			r.pick(effect.Read, found, set).rewound()
		}
	case how.recursive:
		r.part.Tree(effect.Read, how.below([]string{name}), how.query)
	default:
		real := r.access(effect.Read, name)
		if real != "" {
			r.part.SpareSettings(how.query)
		}
	}
}

func (r *run) howItSearches() *searching {
	if r.searching != nil {
		return r.searching
	}
	patterns := r.values(role.Pattern)
	how := &searching{
		set:   search.Set{Dir: r.proc.Dir},
		query: &search.Query{Patterns: patterns, Unchecked: patterns == nil},
	}
	for _, trait := range r.use.Traits {
		known := how.take(trait)
		if !known {
			r.unhandled("search trait", string(trait))
		}
	}
	if slices.ContainsFunc(r.use.Words, isLineCount) {
		how.query.Alone = false
	}
	leavesSyntaxOpen := patterns != nil && how.query.Syntax == ""
	if leavesSyntaxOpen && r.has(role.Repository) && r.readsPatternsOtherwise() {
		how.query.Unchecked = true
	}
	if !r.use.KnowsFlags() { // another flag could undo whatever narrows the search
		how.set = search.Set{Dir: r.proc.Dir, Follow: how.set.Follow}
		how.query = nil
	} else {
		how.set.Filters = r.filters()
	}
	r.searching = how
	return how
}

// isLineCount reports whether a word is a flag such as -5, which asks a search for so many lines of context.
func isLineCount(w string) bool { return strings.HasPrefix(w, "-") && cmdline.IsNumber(w[1:]) }

// take applies a trait, and reports whether it knows it.
func (s *searching) take(trait catalog.Trait) bool {
	switch trait {
	case catalog.SearchBasic:
		s.query.Syntax = search.Basic
	case catalog.SearchExtended:
		s.query.Syntax = search.Extended
	case catalog.SearchFixed:
		s.query.Syntax = search.Fixed
	case catalog.SearchPerl:
		s.query.Syntax = search.Perl
	case catalog.SearchIgnoreCase:
		s.query.IgnoreCase = true
	case catalog.SearchWord:
		s.query.Word = true
	case catalog.SearchLine:
		s.query.Line = true
	case catalog.SearchInvert:
		s.query.Invert = true
	case catalog.SearchUnchecked:
		s.query.Unchecked = true
	case catalog.SearchAlone, catalog.SearchContext:
		s.query.Alone = trait == catalog.SearchAlone
	case catalog.SearchRecursive:
		s.recursive = true
	case catalog.SearchFollow:
		s.set.Follow = true
	case catalog.SearchSkipHidden, catalog.SearchHidden:
		s.set.SkipHidden = trait == catalog.SearchSkipHidden
	case catalog.SearchSkipIgnored, catalog.SearchIgnored, catalog.SearchTracked:
		s.set.SkipIgnored = trait == catalog.SearchSkipIgnored
		s.set.Tracked = trait == catalog.SearchTracked
	case catalog.SearchPipe: // Search looks for it
	default:
		return false
	}
	return true
}

// filters returns those that the program's words put on the files.
func (r *run) filters() (filters []search.Filter) {
	var names []search.NameRule
	for _, b := range r.use.Bindings {
		switch b.Role {
		case role.Include:
			names = append(names, search.NameRule{Glob: b.Value, Include: true})
		case role.Exclude:
			names = append(names, search.NameRule{Glob: b.Value})
		case role.ExcludeDir:
			names = append(names, search.NameRule{Glob: b.Value, Dir: true})
		}
	}
	if names != nil {
		filters = append(filters, search.GrepFilter(names))
	}
	if endings := r.values(role.Ending); endings != nil {
		filters = append(filters, search.EndingFilter(endings))
	}
	globs := r.values(role.Glob)
	if globs != nil {
		filters = append(filters, search.GlobFilter(r.proc.Dir, globs))
	}
	// A glob that selects a file overrides the types too.
	selects := func(glob string) bool { return !strings.HasPrefix(glob, "!") }
	if types := r.values(role.Type); types != nil && !slices.ContainsFunc(globs, selects) {
		filters = append(filters, search.TypeFilter(types))
	}
	return filters
}

// names returns a mark for the names of the files that the program finds, or word.Any.
func (r *run) names() string {
	pathspecs := slices.Concat(r.values(role.Pathspec), r.values(role.History))
	roots := slices.Concat(r.values(role.Search), r.values(role.List), r.values(role.Entry), pathspecs)
	if len(roots) > 0 && r.files(roots[0]) != nil && len(slices.Compact(roots)) == 1 {
		return r.line.Mark(r.tree(roots[0]))
	}
	how := r.howItSearches()
	set := how.below(roots)
	readsContents := r.has(role.Search)
	set.Links = set.Tracked || !readsContents
	switch {
	case len(pathspecs) > 0 || set.Tracked:
		set = r.narrow(set, roots)
	case len(roots) == 0 || !word.Known(strings.Join(roots, "")):
		return word.Any
	}
	isChecked := how.query != nil && !how.query.Unchecked
	if readsContents && isChecked && !r.use.Flagged(catalog.MeansListsMisses) {
		set.Selecting = how.query
	}
	set.Narrowed = set.Narrowed || len(set.Filters) > 0 || set.Selecting != nil
	return r.line.Mark(set)
}
