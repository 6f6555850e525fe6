package native

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/toolgate/toolgate/policy"
)

// geminiRule is a [[rule]] table, with its rank among all others.
type geminiRule struct {
	keys map[string]any
	rank int64
	at   Origin
}

// Gemini CLI ranks its rules by tier, and within one by a priority below 1000. Its settings count as the user's rules.
const (
	geminiUser  = 0
	geminiAdmin = 1000
)

func (r *reader) gemini() {
	var rules []geminiRule
	policies := func(tier int64) func([]byte) error {
		return func(data []byte) error {
			var file struct{ Rule []map[string]any }
			err := toml.Unmarshal(data, &file)
			for _, keys := range file.Rule {
				priority, _ := keys["priority"].(int64)
				rules = append(rules, geminiRule{keys, tier + priority, r.at})
			}
			return err
		}
	}
	settings := func(data []byte) error {
		more, err := geminiSettings(data, r.at)
		rules = append(rules, more...)
		return err
	}
	r.read(r.dir+"/settings.json", settings)
	r.readProject(".gemini/settings.json", settings)
	r.readAll(r.dir+"/policies", ".toml", policies(geminiUser))
	r.readAll(systemDir("/etc/gemini-cli", "/Library/Application Support/GeminiCli", "C:/ProgramData/gemini-cli")+"/policies", ".toml", policies(geminiAdmin))
	slices.SortStableFunc(rules, func(a, b geminiRule) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(b.verdict(), a.verdict()))
	})
	for _, rule := range rules {
		r.geminiRule(rule)
	}
}

// geminiSettings turns entries such as run_shell_command(git) into the rules that Gemini CLI makes of them.
func geminiSettings(data []byte, at Origin) (rules []geminiRule, err error) {
	var settings struct {
		Tools struct {
			Allowed []string `json:"allowed"`
			Confirm []string `json:"confirmationRequired"`
			Exclude []string `json:"exclude"`
		} `json:"tools"`
		MCP struct {
			Excluded []string `json:"excluded"`
		} `json:"mcp"`
	}
	err = decodeJSON(data, &settings)
	add := func(entries []string, key, decision string, priority int64) {
		for _, at.Native = range entries {
			name, prefix, hasPrefix := strings.Cut(strings.TrimSuffix(at.Native, ")"), "(")
			keys := map[string]any{key: name, "decision": decision}
			if hasPrefix {
				keys["commandPrefix"] = prefix
			}
			rules = append(rules, geminiRule{keys, geminiUser + priority, at})
		}
	}
	add(settings.Tools.Allowed, "toolName", "allow", 300)
	add(settings.Tools.Confirm, "toolName", "ask_user", 350)
	add(settings.Tools.Exclude, "toolName", "deny", 400)
	add(settings.MCP.Excluded, "mcpName", "deny", 900)
	return rules, err
}

func (g geminiRule) verdict() policy.Verdict {
	verdict, _ := policy.ParseVerdict(strings.TrimSuffix(fmt.Sprint(g.keys["decision"]), "_user")) // anything else denies
	return verdict
}

// list returns the values of a key that takes a string or a list of them.
func (g geminiRule) list(key string) (texts []string) {
	values, isList := g.keys[key].([]any)
	if value, given := g.keys[key]; given && !isList {
		values = []any{value}
	}
	for _, value := range values {
		texts = append(texts, fmt.Sprint(value))
	}
	return texts
}

// conditions returns the keys that say which calls the rule is about.
func (g geminiRule) conditions() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(g.keys)), func(key string) bool {
		return slices.Contains([]string{"decision", "priority", "name", "description", "denyMessage", "deny_message", "allowRedirection", "allow_redirection"}, key) ||
			key == "modes" && slices.Contains(g.list(key), "default") || key == "interactive" && g.keys[key] == true
	})
}

func (r *reader) geminiRule(g geminiRule) {
	var spelled, foreign []string
	for _, key := range g.conditions() {
		spelled = append(spelled, key+" = "+strings.Join(g.list(key), ", "))
		if key != "toolName" && key != "mcpName" && key != "commandPrefix" {
			foreign = append(foreign, key)
		}
	}
	r.at = g.at
	r.at.Native = cmp.Or(r.at.Native, strings.Join(spelled, "; "))
	tools, server := g.list("toolName"), strings.Join(g.list("mcpName"), "")
	switch {
	case foreign != nil:
		r.skip(g.verdict(), "toolgate has no counterpart of "+strings.Join(foreign, " or "))
		return
	case g.keys["toolName"] == nil && g.keys["commandPrefix"] != nil:
		tools = []string{"run_shell_command"}
	case g.keys["toolName"] == nil:
		tools = []string{"*"}
	}
	for _, tool := range tools {
		switch rule := geminiTool(server, tool, g.verdict()); {
		case g.keys["commandPrefix"] == nil:
			r.add(g.verdict(), rule)
		case rule != "Bash" && rule != "*":
			r.skip(g.verdict(), "only the shell tool takes a prefix")
		default:
			for _, prefix := range g.list("commandPrefix") {
				r.addPrefix(g.verdict(), strings.Fields(prefix))
			}
		}
	}
}

func geminiTool(server, tool string, verdict policy.Verdict) string {
	if qualified, ok := strings.CutPrefix(tool, "mcp_"); ok && server == "" {
		server, tool, _ = strings.Cut(strings.TrimPrefix(qualified, "_"), "_")
		tool = strings.TrimPrefix(tool, "_")
	}
	switch {
	case server != "":
		return mcpRule(server, tool)
	case tool == "run_shell_command" || tool == "ShellTool":
		return "Bash"
	case tool == "write_file" || tool == "replace":
		return everyFile("Edit", verdict)
	case tool == "read_file":
		return everyFile("Read", verdict)
	case tool == "web_fetch":
		return "WebFetch"
	}
	return tool
}
