package transcript

import (
	"slices"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/tools"
	"github.com/toolgate/toolgate/internal/base/mcpspec"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/internal/record/audit"
)

// originOf returns what the host that logged a call knew of its MCP server.
// Where an entry does not say, its effects tell. sure is false if they leave open whether the tool is a built-in one.
func originOf(entry *audit.Entry) (origin toolgate.Origin, sure bool) {
	hint := toolgate.Hint(tools.HintNamed(entry.ServerHint))
	origin = toolgate.Origin{Like: entry.ServerLike, Dirs: entry.ServerDirs, Hint: hint}
	_, tool, isMCP := toolname.SplitMCP(entry.Tool)
	if !isMCP || entry.ServerLike != "" || entry.ServerHint != "" {
		return origin, true
	}
	like := mcpspec.ServerWith(tool)
	switch {
	case like == "" && hasEffect(entry, effect.Destroy):
		origin.Hint = toolgate.HintDestructive
	case like == "":
	case len(entry.Parts) == 0 || hasEffect(entry, effect.Run):
		return origin, false
	default:
		origin.Like = like
	}
	return origin, true
}

func hasEffect(entry *audit.Entry, kind effect.Kind) bool {
	return slices.ContainsFunc(entry.Parts, func(part effect.Part) bool {
		return slices.ContainsFunc(part.Effects, func(e effect.Effect) bool { return e.Kind == kind })
	})
}
