package program

import (
	"slices"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/search"
)

// searching is how a program searches, wherever it starts.
type searching struct {
	set       *search.Set
	query     *search.Query
	recursive bool
}

// searched returns the files below some roots that the program's traits and filters let through, and what it looks for.
func (r *run) searched(roots []string) (*search.Set, *search.Query, bool) {
	if r.searching == nil {
		r.searching = &searching{}
		r.searching.set, r.searching.query, r.searching.recursive = r.readTraits()
	}
	set := *r.searching.set
	set.Roots, set.Filters = roots, slices.Clip(set.Filters)
	return &set, r.searching.query, r.searching.recursive
}

func (r *run) readTraits() (set *search.Set, query *search.Query, recursive bool) {
	set, query = &search.Set{Dir: r.proc.Dir}, &search.Query{Patterns: r.values("pattern")}
	for _, trait := range r.use.Traits {
		switch trait {
		case "basic", "extended", "fixed", "perl":
			query.Syntax = search.Syntax(trait)
		case "ignore-case":
			query.IgnoreCase = true
		case "word":
			query.Word = true
		case "line":
			query.Line = true
		case "invert":
			query.Invert = true
		case "unchecked":
			query.Unchecked = true
		case "recursive":
			recursive = true
		case "follow":
			set.Follow = true
		case "skip-hidden", "hidden":
			set.SkipHidden = trait != "hidden"
		case "skip-ignored", "ignored", "tracked":
			set.SkipIgnored, set.Tracked = trait == "skip-ignored", trait == "tracked"
		}
	}
	if r.use.UnknownFlag != "" || r.use.Doubt != "" { // it could undo any of that
		return &search.Set{Dir: r.proc.Dir, Follow: set.Follow}, nil, recursive
	}
	query.Unchecked = query.Unchecked || query.Patterns == nil
	var names []search.NameRule
	for _, b := range r.use.Bindings {
		if b.Role == "include" || b.Role == "exclude" || b.Role == "exclude-dir" {
			names = append(names, search.NameRule{Glob: b.Value, Include: b.Role == "include", Dir: b.Role == "exclude-dir"})
		}
	}
	if names != nil {
		set.Filters = append(set.Filters, search.GrepFilter(names))
	}
	if endings := r.values("ending"); endings != nil {
		set.Filters = append(set.Filters, search.EndingFilter(endings))
	}
	globs, types := r.values("glob"), r.values("type")
	if globs != nil {
		set.Filters = append(set.Filters, search.GlobFilter(r.proc.Dir, globs))
	}
	// A glob that selects a file overrides the types too.
	if types != nil && !slices.ContainsFunc(globs, func(glob string) bool { return glob == "" || glob[0] != '!' }) {
		set.Filters = append(set.Filters, search.TypeFilter(types))
	}
	return set, query, recursive
}

func (r *run) search(name string) {
	if name == "-" {
		return
	}
	set, query, recursive := r.searched([]string{name})
	switch named := r.files(name); {
	case named != nil:
		if r.part.FirstUse(effect.Read, named) {
			if recursive {
				named = r.tree(name)
			}
			r.part.Tree(effect.Read, named, query)
		}
	case r.proc.Streams.Piped && r.isDefault(name) && slices.Contains(r.use.Traits, "pipe"):
		// Given a pipe and no path, ripgrep searches the pipe.
	case r.values("repository") != nil:
		r.part.Tree(effect.Read, r.pathspecs(set, []string{name}), query)
	case recursive:
		r.part.Tree(effect.Read, set, query)
	default:
		r.access(effect.Read, name)
	}
}
