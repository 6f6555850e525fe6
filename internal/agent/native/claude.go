package native

import (
	"bytes"
	"path"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/policy"
)

func (r *reader) claude() {
	parse := r.permissionLists(r.claudeRule)
	managed := systemDir("/etc/claude-code", "/Library/Application Support/ClaudeCode", "C:/Program Files/ClaudeCode")
	r.read(managed+"/managed-settings.json", parse)
	r.readAll(managed+"/managed-settings.d", ".json", parse)
	r.read(r.dir+"/settings.json", parse)
	r.readProject(".claude/settings.json", parse)
	r.readProject(".claude/settings.local.json", parse)
	r.strictestWins()
}

// permissionLists parses the settings of Claude Code and Cursor, whose rules are Tool or Tool(specifier).
func (r *reader) permissionLists(translate func(verdict policy.Verdict, tool, specifier string)) func([]byte) error {
	return func(data []byte) error {
		var settings struct {
			Permissions struct {
				Allow       []string `json:"allow"`
				Ask         []string `json:"ask"`
				Deny        []string `json:"deny"`
				Directories []string `json:"additionalDirectories"`
			} `json:"permissions"`
		}
		// This runs in every hook call, and decoding is the slow part.
		if !bytes.Contains(data, []byte("permissions")) && !bytes.Contains(data, []byte(`\u`)) && jsontext.Value(data).IsValid() {
			return nil
		}
		if err := decodeJSON(data, &settings); err != nil {
			return err
		}
		p := settings.Permissions
		for verdict, list := range [][]string{policy.Deny: p.Deny, policy.Ask: p.Ask, policy.Allow: p.Allow} {
			for _, text := range list {
				r.at.Native = strings.TrimSpace(text)
				tool, specifier, opened := strings.Cut(r.at.Native, "(")
				if specifier, closed := strings.CutSuffix(specifier, ")"); opened == closed {
					translate(policy.Verdict(verdict), tool, specifier)
				} else {
					r.skip(policy.Verdict(verdict), "it lacks its closing parenthesis")
				}
			}
		}
		for _, dir := range p.Directories {
			r.addDirectory(dir)
		}
		return nil
	}
}

func (r *reader) claudeRule(verdict policy.Verdict, tool, specifier string) {
	allows := verdict == policy.Allow
	server, _, _ := strings.Cut(strings.TrimPrefix(tool, "mcp__"), "__")
	switch {
	case allows && strings.Contains(server, "*"):
		r.skip(verdict, "Claude Code ignores an allow rule whose tool or server is a glob")
	case specifier == "":
		r.add(verdict, tool)
	case tool == "Bash":
		if strings.Contains(specifier, `\`) {
			specifier = strings.NewReplacer(`\(`, "(", `\)`, ")", `\\`, `\`).Replace(specifier)
		}
		r.add(verdict, "Bash("+specifier+")")
	case strings.Contains(" Write MultiEdit NotebookEdit Glob Grep LS ", " "+tool+" "):
		if allows && specifier != "*" {
			r.skip(verdict, "Claude Code consults paths only in Read and Edit rules")
			return
		}
		fallthrough
	case tool == "Read" || tool == "Edit":
		r.add(verdict, tool+"("+r.claudePath(specifier)+")")
	case allows && strings.Contains(specifier, ":") && tool != "WebFetch" && tool != "Skill":
		r.skip(verdict, "Claude Code matches a parameter only to deny or ask")
	default:
		r.add(verdict, r.at.Native)
	}
}

// claudePath respells a path that starts with one slash, which Claude Code takes from where the settings belong.
func (r *reader) claudePath(glob string) string {
	switch dir := path.Dir(r.at.File); {
	case !strings.HasPrefix(glob, "/") || strings.HasPrefix(glob, "//"):
		return glob
	case r.at.Project:
		return "." + glob
	case paths.Within(dir, r.home):
		return path.Join("~", policy.EscapeGlob(paths.Below(dir, r.home))) + glob
	default:
		return policy.EscapeGlob(dir) + glob
	}
}
