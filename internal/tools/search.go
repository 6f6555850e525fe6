package tools

import (
	"cmp"
	"errors"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/paths"
	"github.com/toolgate/toolgate/internal/search"
	"github.com/toolgate/toolgate/internal/word"
)

// roots returns the directories or files that a listing or a search starts from.
func (c *call) roots() ([]string, error) {
	roots, err := c.paths(rootKeys, true)
	if roots == nil {
		roots = []string{"."}
	}
	for i, root := range roots {
		roots[i] = c.Site.Expand(root)
	}
	return roots, err
}

// list judges a listing, or a read of all that some globs match, by where each glob starts.
func (c *call) list(reads bool) error {
	roots, err := c.roots()
	globs, globErr := c.paths("pattern glob_pattern include", true)
	if globs == nil {
		globs = []string{"*"}
	}
	part := c.Part(c.tool)
	for _, root := range roots {
		for _, glob := range globs {
			start := paths.Join(root, globStart(c.Site.Expand(glob)))
			if strings.ContainsAny(root, "*?{") {
				start = globStart(root)
			}
			if !reads {
				part.File(effect.List, c.dir, start)
				continue
			}
			set := &search.Set{Dir: c.dir, Roots: []string{start}, Links: true}
			if strings.HasPrefix(glob, "**/") && root == "." {
				set.Filters = []search.Filter{search.GlobFilter(c.dir, []string{glob})}
			}
			part.Tree(effect.Read, set, nil)
		}
	}
	return errors.Join(err, globErr)
}

// globStart returns the part of a glob before its first wildcard step.
func globStart(glob string) string {
	wild := strings.IndexAny(glob, "*?[{")
	if wild < 0 {
		return glob
	} else if rest := glob[wild:]; strings.Contains(rest, "..") || strings.Contains(rest, "{/") || strings.Contains(rest, ",/") {
		return word.Any
	}
	return cmp.Or(glob[:strings.LastIndexByte(glob[:wild], '/')+1], ".")
}

func (c *call) search(skipsIgnored bool) error {
	roots, err := c.roots()
	patterns, patternErr := c.args.texts("pattern query", false)
	globs, globErr := c.paths(globKeys, true)
	types, typeErr := c.args.texts("type", true)
	if err := errors.Join(err, patternErr, globErr, typeErr); err != nil {
		return err
	}
	set := &search.Set{Dir: c.dir, Roots: roots, SkipIgnored: skipsIgnored && !c.args.isTrue("no_ignore")}
	// The tools split and anchor globs in different ways, so only a plain one narrows the search.
	if len(globs) == 1 && !strings.ContainsAny(strings.TrimPrefix(globs[0], "**/"), " /!") && (!strings.Contains(globs[0], ",") || strings.Contains(globs[0], "{")) {
		set.Filters = []search.Filter{search.GlobFilter(c.dir, globs)}
	} else if globs != nil {
		set.SkipIgnored = false
	} else if types != nil {
		set.Filters = []search.Filter{search.TypeFilter(types)}
	}
	query := &search.Query{
		Patterns:   patterns,
		Syntax:     search.Perl,
		IgnoreCase: c.tool != "Grep" && c.tool != "rg" || c.args.isTrue("-i", "case_insensitive", "ignore_case"),
		Unchecked:  patterns == nil || c.args.isTrue("multiline", "invert", "invert_match", "-v"),
	}
	if c.args.isTrue("fixed_strings", "literal") {
		query.Syntax = search.Fixed
	}
	c.Part(c.tool).Tree(effect.Read, set, query)
	return nil
}
