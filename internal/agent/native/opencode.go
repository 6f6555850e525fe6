package native

import (
	"fmt"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/policy"
)

func (r *reader) opencode() {
	for _, name := range []string{"config.json", "opencode.json", "opencode.jsonc"} {
		r.read(r.dir+"/"+name, r.opencodeConfig)
	}
	for _, name := range []string{"opencode.json", "opencode.jsonc", ".opencode/opencode.json", ".opencode/opencode.jsonc"} {
		r.readProject(name, r.opencodeConfig)
	}
}

func (r *reader) opencodeConfig(data []byte) error {
	var config struct {
		Tools      setting `json:"tools"`
		Permission setting `json:"permission"`
		Agents     setting `json:"agent"`
		Servers    setting `json:"mcp"`
	}
	err := decodeJSON(data, &config)
	for _, server := range config.Servers.members {
		r.servers = append(r.servers, server.key)
	}
	for _, tool := range config.Tools.members {
		if tool.text == "false" {
			r.at.Native = fmt.Sprintf("tools: %q: false", tool.key)
			r.opencodeRule(policy.Deny, tool.key, "*")
		}
	}
	r.opencodePermissions("", config.Permission, r.opencodeRule)
	for _, agent := range config.Agents.members {
		for _, member := range agent.members {
			if member.key == "permission" {
				r.opencodePermissions("agent "+agent.key+": ", member, func(verdict policy.Verdict, _, _ string) {
					r.skip(verdict, "it holds for one of opencode's agents only")
				})
			}
		}
	}
	return err
}

func (r *reader) opencodePermissions(owner string, permissions setting, translate func(verdict policy.Verdict, tool, pattern string)) {
	for _, tool := range permissions.entries() {
		for _, entry := range tool.entries() {
			r.at.Native = fmt.Sprintf("%s%s: %q", owner, tool.key, entry.key)
			if verdict, err := policy.ParseVerdict(entry.text); err != nil {
				r.skip(policy.Deny, err.Error())
			} else {
				translate(verdict, tool.key, entry.key)
			}
		}
	}
}

func (r *reader) opencodeRule(verdict policy.Verdict, tool, pattern string) {
	if rest, ok := strings.CutPrefix(pattern, "$HOME/"); ok {
		pattern = "~/" + rest
	}
	switch {
	case tool == "read":
		r.add(verdict, opencodePath("Read", verdict, pattern))
	case tool == "edit" || tool == "write" || tool == "patch":
		r.add(verdict, opencodePath("Edit", verdict, pattern))
	case tool == "external_directory":
		r.opencodeOutside(verdict, pattern)
	case tool == "doom_loop":
		r.skip(verdict, "toolgate does not count repeated calls")
	case strings.Contains(pattern, "?") && verdict == policy.Allow:
		r.skip(verdict, "toolgate has no wildcard for one character here")
	case tool == "bash":
		r.add(verdict, "Bash("+strings.ReplaceAll(pattern, "?", "*")+")")
	case tool == "webfetch":
		r.addURL(verdict, pattern)
	case tool == "task":
		r.add(verdict, "Agent("+pattern+")")
	case pattern == "*":
		r.add(verdict, r.opencodeTool(tool)...)
	case tool == "skill":
		r.add(verdict, "skill(name:"+pattern+")")
	default:
		r.skip(verdict, "toolgate does not know what this tool's patterns match")
	}
}

// opencodeTool spells a tool, or a glob of them. opencode joins an MCP server's name to its tool's with an underscore.
func (r *reader) opencodeTool(name string) []string {
	server := ""
	for _, known := range r.servers {
		if len(known) > len(server) && (strings.HasPrefix(name, known+"_") || name == known+"*") {
			server = known
		}
	}
	if server != "" {
		return []string{mcpRule(server, strings.TrimPrefix(name[len(server):], "_"))}
	}
	if name != "*" && strings.ContainsAny(name, "_*") { // its server may be set up elsewhere
		return []string{name, "mcp__" + strings.Replace(name, "_", "__", 1)}
	}
	return []string{name}
}

// opencodePath respells a pattern in which * also matches a slash.
func opencodePath(kind string, verdict policy.Verdict, pattern string) string {
	if strings.Trim(pattern, "*") == "" {
		return everyFile(kind, verdict)
	}
	steps := strings.Split(strings.NewReplacer("[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`).Replace(pattern), "/")
	for i, step := range steps {
		if strings.HasPrefix(step, "*") && step != "**" && len(steps) > 1 {
			steps[i] = "**/" + step
		}
	}
	glob := strings.ReplaceAll(strings.Join(steps, "/")+"/", "**/*/", "**/")
	if len(steps) == 1 && !strings.HasPrefix(glob, "*") {
		glob = "./" + glob
	}
	return kind + "(" + strings.TrimSuffix(glob, "/") + ")"
}

func (r *reader) opencodeOutside(verdict policy.Verdict, pattern string) {
	dir := strings.TrimRight(pattern, "/*")
	switch absolute := strings.Replace(dir, "~", r.home, 1); {
	case dir == "" && verdict == policy.Ask: // as toolgate does
	case dir == "" || paths.Within(r.workspace, absolute) && verdict != policy.Allow:
		r.skip(verdict, "no rule names just what lies outside the workspace; toolgate asks there")
	case verdict != policy.Allow:
		r.add(verdict, opencodePath("Read", verdict, pattern), opencodePath("Edit", verdict, pattern))
	case strings.ContainsAny(dir, "*?"):
		r.skip(verdict, "a root cannot have wildcards")
	default:
		r.addDirectory(dir)
	}
}
