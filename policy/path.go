package policy

import (
	"path"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// Place anchors the paths in rules.
type Place struct {
	Home string
	// Workspaces holds the workspace and its other worktrees. A relative rule holds in each.
	Workspaces []string
	// Links resolves the directories that rules name.
	Links interface{ Real(name string) string } `json:"-"`
}

// match reports whether the pattern names a clean absolute path or a directory above it, and whether it names that very file.
// dir is the layer's own directory below the workspace. A rule that restricts ignores letter case, and a bare name in it holds anywhere.
func (p *pathPattern) match(name string, place *Place, dir string, restricts bool) (matches, exactly bool) {
	glob, bases := p.glob, place.Workspaces
	if restricts {
		glob, name = p.folded, strings.ToLower(name)
	}
	switch {
	case p.from == fromHome:
		bases, dir = []string{place.Home}, ""
	case p.from == fromRoot || p.anywhere && restricts && !strings.HasSuffix(glob, "*") && dir == "" && !place.holds(name):
		bases, dir = []string{"/"}, ""
	}
	for _, base := range bases {
		rest := glob
		if dir != "" {
			base += "/" + dir
		}
		for strings.HasPrefix(rest, "../") || rest == ".." {
			base, rest = path.Dir(base), strings.TrimPrefix(rest[2:], "/")
		}
		if restricts {
			base = strings.ToLower(base)
		}
		if paths.Within(name, base) {
			below := paths.Below(name, base)
			if p.exact && doublestar.MatchUnvalidated(rest, below) {
				return true, true
			}
			matches = matches || p.matchBelow(rest, below)
		}
	}
	return matches, false
}

func (p *Place) holds(lowerName string) bool {
	for _, workspace := range p.Workspaces {
		if paths.Within(lowerName, strings.ToLower(workspace)) {
			return true
		}
	}
	return false
}

func (p *pathPattern) matchBelow(glob, name string) bool {
	if p.anywhere && !strings.Contains(glob, "/") {
		for step := range strings.SplitSeq(name, "/") {
			if doublestar.MatchUnvalidated(glob, step) {
				return true
			}
		}
		return false
	}
	for glob != "" && !doublestar.MatchUnvalidated(glob, name) {
		end := strings.LastIndexByte(name, '/')
		if end < 0 {
			return false
		}
		name = name[:end]
	}
	return true
}

// throughLinks returns the pattern from the root with its leading directories resolved, or nil if that changes nothing.
func (p *pathPattern) throughLinks(home string) *pathPattern {
	base := "/"
	switch p.from {
	case fromLayer:
		return nil
	case fromHome:
		base = home
	}
	plain, rest := p.glob, ""
	if wild := strings.IndexAny(plain, `*?[{\`); wild >= 0 {
		cut := max(0, strings.LastIndexByte(plain[:wild], '/'))
		plain, rest = plain[:cut], plain[cut:]
	}
	written := path.Join(base, plain)
	if real := paths.Local.Real(written); real != written {
		resolved, _ := parsePath(path.Join(escapeGlob(real), rest), false) // its pieces are valid
		return resolved
	}
	return nil
}

func escapeGlob(name string) string {
	if !strings.ContainsAny(name, `*?[]{}\`) {
		return name
	}
	return strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`).Replace(name)
}
