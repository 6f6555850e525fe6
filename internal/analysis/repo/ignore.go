package repo

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// Ignore holds the ignore rules in force in one directory. The nil Ignore ignores nothing.
type Ignore struct {
	parent *Ignore
	dir    string
	globs  []Glob
}

// Glob is one line of a .gitignore file.
type Glob struct {
	Negated  bool
	pattern  string
	anchored bool
	dirOnly  bool
}

// ParseGlob reads a pattern in the syntax of gitignore(5), with {a,b} as ripgrep adds.
func ParseGlob(line string) (g Glob) {
	line, g.Negated = strings.CutPrefix(line, "!")
	line, g.dirOnly = strings.CutSuffix(line, "/")
	g.anchored = strings.Contains(line, "/")
	g.pattern = strings.TrimPrefix(line, "/")
	if strings.HasSuffix(g.pattern, "/**") {
		g.pattern += "/*" // for git, dir/** does not match dir
	}
	return g
}

// Match reports whether the pattern names a path, given relative to the pattern's directory.
func (g Glob) Match(name string, isDir bool) bool {
	if !g.anchored {
		name = path.Base(name)
	}
	return (isDir || !g.dirOnly) && doublestar.MatchUnvalidated(g.pattern, name)
}

// IgnoreFiles says which files of each directory hold a program's rules.
type IgnoreFiles struct {
	Names        []string
	FollowsLinks bool
}

// GitIgnore stands for git's own rules.
var GitIgnore = IgnoreFiles{Names: []string{".gitignore"}}

// IgnoreIn returns the rules in force in a real directory of the checkout, apart from the user's own.
func (r *Repo) IgnoreIn(dir string, files IgnoreFiles) *Ignore {
	if dir != r.Root && paths.Within(dir, r.Root) {
		return r.Enter(r.IgnoreIn(path.Dir(dir), files), dir, files)
	}
	return r.Enter(r.PrivateExcludes(), r.Root, files)
}

// Enter adds the rules of a subdirectory.
func (r *Repo) Enter(i *Ignore, dir string, files IgnoreFiles) *Ignore {
	for _, name := range files.Names {
		file := dir + "/" + name
		more := r.with(i, dir, file)
		if more != i && (files.FollowsLinks || !r.isLink(file)) {
			i = more
		}
	}
	return i
}

func (r *Repo) isLink(file string) bool {
	target, _ := r.machine.ReadLink(file)
	return target != ""
}

func (r *Repo) with(i *Ignore, dir, file string) *Ignore {
	var globs []Glob
	for line := range strings.Lines(read(r.machine, file)) {
		line = strings.TrimRight(line, " \r\n")
		if line != "" && line[0] != '#' {
			globs = append(globs, ParseGlob(strings.ReplaceAll(line, "{", `\{`)))
		}
	}
	if globs == nil {
		return i
	}
	return &Ignore{i, dir, globs}
}

// Match reports whether the rules ignore a real path by its own name, and whether any rule names it at all.
// Its directories are the caller's concern.
func (i *Ignore) Match(real string, isDir bool) (ignored, listed bool) {
	for ; i != nil; i = i.parent {
		for _, glob := range slices.Backward(i.globs) {
			if paths.Within(real, i.dir) && glob.Match(paths.Below(real, i.dir), isDir) {
				return !glob.Negated, true
			}
		}
	}
	return false, false
}

// PrivateExcludes returns the repository's own rules that hold throughout the checkout.
func (r *Repo) PrivateExcludes() *Ignore { return r.with(nil, r.Root, r.CommonDir+"/info/exclude") }

// Excludes returns the rules that hold throughout the checkout: the user's own, and the repository's private ones.
func (r *Repo) Excludes() *Ignore {
	personal, set := r.Config().Last("core.excludesfile")
	if !set {
		personal = userDir(r.machine) + "/ignore"
	}
	rules := r.with(nil, r.Root, paths.Join(r.Root, paths.Expand(r.machine.Home(), personal)))
	return r.with(rules, r.Root, r.CommonDir+"/info/exclude")
}

// Ignores reports whether git ignores a real path of the checkout, by any of its rules, the user's own included.
func (r *Repo) Ignores(real string, isDir bool) bool {
	return r.ignoresUnder(r.Excludes(), real, isDir)
}

// ignoresUnder is Ignores with other rules for the whole checkout.
func (r *Repo) ignoresUnder(rules *Ignore, real string, isDir bool) bool {
	at := r.Root
	for name := range strings.SplitSeq(paths.Below(real, r.Root), "/") {
		rules = r.Enter(rules, at, GitIgnore)
		at = paths.Join(at, name)
		if ignored, _ := rules.Match(at, isDir || at != real); ignored {
			return true
		}
	}
	return false
}
