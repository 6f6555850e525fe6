package pattern

import (
	"errors"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// loadKind tells a Load rule's path from its variable. Load, Load(*) and Load(PARAMETER:VALUE) name a tool.
func (f *form) loadKind() Kind {
	switch {
	case f.specifier == "*", f.param != "":
		return OfTool
	case strings.HasPrefix(f.specifier, "$"):
		return OfVariable
	}
	return OfLoad
}

func parseVariable(specifier string) (string, error) {
	name := strings.TrimPrefix(specifier, "$")
	if !isName(name, "_*") {
		return "", errors.New("write one variable, as in Load($API_KEY), or one path that starts with /, ~/ or a name")
	}
	return name, nil
}

// IsLoad reports whether the pattern is about what confined code may load, a file or a variable.
func (p *Pattern) IsLoad() bool { return p.Kind == OfLoad || p.Kind == OfVariable }

// IsEveryLoad reports whether the pattern is Load or Load(*). As a restriction, that is about files and variables too.
func (p *Pattern) IsEveryLoad() bool { return p.Kind == OfTool && p.Tool == "load" && p.Param == "" }

// LoadsOne reports whether the pattern is that of a Load rule without a wildcard.
func (p *Pattern) LoadsOne() bool {
	if p.Kind == OfLoad {
		return p.Path.Exact
	}
	return p.Kind == OfVariable && !strings.Contains(p.Value, "*")
}

// MatchesVariable reports whether a Load rule names a variable. Only a restriction has wildcards, and ignores case.
func (p *Pattern) MatchesVariable(name string, restricts bool) bool {
	if p.Kind != OfVariable {
		return false
	}
	if restricts {
		return word.Match(strings.ToUpper(p.Value), strings.ToUpper(name))
	}
	return p.LoadsOne() && p.Value == name
}

// Literal returns the name that an exact glob spells, from its anchor.
func (p *Path) Literal() string {
	var name strings.Builder
	for i := 0; i < len(p.Glob); i++ {
		if p.Glob[i] == '\\' && i+1 < len(p.Glob) {
			i++
		}
		name.WriteByte(p.Glob[i])
	}
	return name.String()
}
