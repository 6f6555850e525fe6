package native

import (
	"strings"

	"github.com/toolgate/toolgate/policy"
)

func (r *reader) cursor() {
	parse := r.permissionLists(r.cursorRule)
	r.read(r.dir+"/cli-config.json", parse)
	r.readProject(".cursor/cli.json", parse)
	r.strictestWins()
}

func (r *reader) cursorRule(verdict policy.Verdict, tool, specifier string) {
	first, second, both := strings.Cut(specifier, ":")
	switch {
	case tool == "Shell" && both:
		r.add(verdict, "Bash("+first+" "+second+")")
	case tool == "Shell" && strings.HasSuffix(specifier, "*"):
		r.add(verdict, "Bash("+specifier+")")
	case tool == "Shell":
		r.addPrefix(verdict, strings.Fields(specifier))
	case tool == "Mcp":
		r.add(verdict, mcpRule(first, second))
	case tool == "Read" || tool == "Write" || tool == "WebFetch":
		r.add(verdict, r.at.Native)
	default:
		r.skip(verdict, "it is not one of Cursor's kinds of rule")
	}
}
