package policy

import (
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// Covers reports whether the rule surely matches all that another does. Verdicts play no part.
func (r *Rule) Covers(other *Rule) bool {
	switch {
	case r.anyTool():
		return true
	case r.kind != other.kind:
		return false
	case r.kind == commandRule:
		return r.command.fits(other.command.text) && (!other.command.open || r.command.fits(other.command.text+" *"))
	case r.kind == hostRule || r.kind == agentRule:
		return word.Match(r.value, other.value) || r.kind == hostRule && r.value == "*."+other.value
	case r.path != nil && !r.path.covers(other.path):
		return false
	}
	plain := other.tool != "" && !strings.ContainsAny(other.tool, "?[") || r.tool == other.tool || r.tool == ""
	return plain && r.matchesTool(other.tool) && (r.param == "" || r.param == other.param && word.Match(r.value, other.value))
}

// Overlaps reports whether two rules may be about the same command, path, host or tool.
func (r *Rule) Overlaps(other *Rule) bool {
	switch {
	case r.anyTool() || other.anyTool():
		return true
	case r.kind != other.kind:
		return r.path != nil && other.path != nil && (r.kind == toolPathRule || other.kind == toolPathRule)
	case r.kind == commandRule:
		return headsAgree(r.command.leading(), other.command.leading())
	case r.path != nil:
		return r.path.from != other.path.from || r.path.anywhere || other.path.anywhere || headsAgree(r.path.folded, other.path.folded)
	case r.kind == toolRule:
		return headsAgree(r.tool, other.tool)
	}
	return headsAgree(r.value, other.value)
}

// CatchAll reports whether the rule names every tool, or every command, host or subagent.
func (r *Rule) CatchAll() bool {
	return r.anyTool() || r.kind == commandRule && r.command.text == "*" || r.value == "*" && (r.kind == hostRule || r.kind == agentRule)
}

func (r *Rule) anyTool() bool {
	return r.kind == toolRule && r.param == "" && strings.Trim(r.tool, "*") == ""
}

func (p *commandPattern) leading() string { return strings.Join(p.words[:p.lead], " ") }

// headsAgree reports whether, up to their first wildcards, one pattern starts with the other.
func headsAgree(a, b string) bool {
	a, b = a[:strings.IndexAny(a+"*", `*?[{\`)], b[:strings.IndexAny(b+"*", `*?[{\`)]
	return strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
}

// covers tries the pattern on the shortest and on a long path that the other names.
func (p *pathPattern) covers(other *pathPattern) bool {
	switch {
	case p.from == fromRoot && p.glob == "**":
		return true
	case p.from != other.from || other.anywhere && !p.anywhere && p.glob != "**" || strings.HasPrefix(other.glob, "..") != strings.HasPrefix(p.glob, ".."):
		return false
	case strings.ContainsAny(other.glob, `?[{\`):
		return p.glob == other.glob || p.glob == "**"
	}
	const name = word.Token + word.Token + word.Token
	short := strings.NewReplacer("**/", "", "**", name, "*", word.Token).Replace(other.glob)
	long := strings.NewReplacer("**", name+"/"+name+"/"+name, "*", name).Replace(other.glob)
	return p.matchBelow(p.glob, short) && p.matchBelow(p.glob, long)
}
