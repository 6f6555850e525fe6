package toolgate

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/analysis/tools"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/verdict/hidden"
	"github.com/toolgate/toolgate/policy"
)

// Origin is what a host that is connected to an MCP server knows of it and of the tool. Package mcpgate fills it in.
type Origin struct {
	Connected bool     // the host sees the tool's definition, and ties grants to it
	Like      string   // the built-in server that the user's configuration shows it to be, such as "filesystem"
	Dirs      []string // each directory from which the server may resolve a relative path
	Hint      Hint     // what the server says of the tool
}

// Hint is a server's own word on a tool, from its annotations. docs/mcp.md says how far it is believed.
type Hint uint8

// The hints.
const (
	HintNone        Hint = iota
	HintReadsOnly        // the tool changes nothing
	HintReadsWorld       // it changes nothing, but reaches the outside world
	HintChanges          // it is not read-only
	HintDestructive      // it may destroy something
)

func (o Origin) forAnalysis() tools.Origin {
	return tools.Origin{Connected: o.Connected, Like: o.Like, Dirs: o.Dirs, Hint: tools.Hint(o.Hint)}
}

// declarations gathers what the policy's layers say of an MCP server.
func (s *settings) declarations(name string) (found tools.Declarations) {
	for _, layer := range s.layers() {
		for _, server := range hidden.Of(layer).Servers {
			if !strings.EqualFold(server.Name, name) {
				continue
			}
			if server.Dir != "" {
				server.Dir = paths.Join(path.Join(s.site.Dir, layer.Dir), s.site.Expand(server.Dir))
			}
			if s.mayDeclare(layer) {
				found.Trusted = append(found.Trusted, server)
			} else {
				found.Untrusted = append(found.Untrusted, server)
			}
		}
	}
	return found
}

// holdingFor drops the grants of an MCP tool that are tied to no definition, as a hook's are,
// if the host knows the definition.
func holdingFor(call *Call, held []*policy.Layer) []*policy.Layer {
	untied := func(rule policy.Rule) bool { return strings.EqualFold(rule.Text, call.Tool) }
	for i, layer := range held {
		if call.Origin.Connected && slices.ContainsFunc(layer.Rules, untied) {
			held[i] = &policy.Layer{Rules: slices.DeleteFunc(slices.Clone(layer.Rules), untied)}
		}
	}
	return held
}
