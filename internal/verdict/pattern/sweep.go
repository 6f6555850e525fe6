package pattern

import (
	"slices"
	"strings"
)

// Sweeps reports whether the only paths in a rule are all of home or all of the root, as in rm -rf ~/* or rm -rf /*.
// Such a rule is about the machine, and not about the workspace that happens to lie there.
func (p *Command) Sweeps() bool { return p.sweeps }

// SpelledIn reports whether a command's text names home just as the rule does.
func (p *Command) SpelledIn(text string) bool { return p.written != nil && p.written.fits(text) }

func sweepsTop(words []string) bool {
	namesOtherPath := func(w string) bool { return strings.Contains(w, "/") && !isSweep(w) }
	return slices.ContainsFunc(words[1:], isSweep) && !slices.ContainsFunc(words, namesOtherPath)
}

func isSweep(w string) bool {
	rest, inHome := cutHome(w)
	if !inHome {
		rest = w
	}
	top := strings.TrimRight(rest, "*")
	isTop := top == "/" || inHome && top == ""
	return isTop && top != rest
}

// trimSweep turns DIR/* into DIR.
func trimSweep(w string) string {
	dir, isDir := strings.CutSuffix(strings.TrimRight(w, "*"), "/")
	if !isDir || dir == "" {
		return w
	}
	return dir
}

// Opening returns the first word that a rule spells after a leading wildcard, and whether that reads as a program, as
// in *xargs *rm *. It is "" for a rule that starts otherwise.
func (p *Command) Opening() (w string, isProgram bool) {
	if !strings.HasPrefix(p.Text, "*") {
		return "", false
	}
	literal, _, _ := cutWildcard(strings.TrimLeft(p.Text, "* "))
	w, _, spaced := strings.Cut(literal, " ")
	endsWord := spaced || p.open && strings.HasSuffix(p.Text, w)
	isLowerName := isName(w, "-_") && w == strings.ToLower(w) // and not the DROP of SQL
	return w, endsWord && isLowerName && !IsFlag(w)
}
