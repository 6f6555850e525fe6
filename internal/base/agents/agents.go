// Package agents is the table of the coding agents: the facts about each that are plain data.
package agents

// Agent is one row of the table. Its paths are in lower case, and hold wherever they stand: in home or in a project.
type Agent struct {
	Name string // as toolgate's commands spell it

	Registrations []string // where it is told to call a hook, or not to
	Settings      []string // what else decides which programs it runs
	Secrets       []string // its credentials
	Skills        []string // below home: what it reads in the course of its work
}

// All is the table.
var All = []Agent{
	{
		Name: "claude",
		Registrations: []string{
			".claude/settings.json", ".claude/settings.local.json",
			"claude-code/managed-settings.json", "claudecode/managed-settings.json",
		},
		Settings: []string{".claude"},
		Secrets:  []string{".claude.json"},
		Skills:   []string{".claude/skills", ".claude/plugins", ".claude/commands", ".claude/agents"},
	},
	{
		Name:          "codex",
		Registrations: []string{".codex/hooks.json", ".codex/config.toml"},
		Settings:      []string{".codex"},
		Secrets:       []string{".codex/auth.json"},
		Skills:        []string{".codex/skills", ".codex/plugins"},
	},
	{
		Name:          "gemini",
		Registrations: []string{".gemini/settings.json", ".gemini/trustedfolders.json", ".gemini/policies"},
		Settings:      []string{".gemini"},
		Secrets:       []string{".gemini/oauth_creds.json", ".gemini/mcp-oauth-tokens.json"},
		Skills:        []string{".gemini/skills", ".gemini/extensions"},
	},
	{
		Name:          "copilot",
		Registrations: []string{".copilot/hooks", ".github/hooks"},
		Settings:      []string{".copilot"},
		Secrets:       []string{".copilot/config.json", ".config/github-copilot"},
		Skills:        []string{".copilot/skills"},
	},
	{
		Name:          "opencode",
		Registrations: []string{".opencode/plugins", ".config/opencode/plugins"},
		Settings:      []string{".opencode", ".config/opencode", "opencode.json", "opencode.jsonc"},
		Secrets:       []string{".local/share/opencode/auth.json"},
		Skills:        []string{".config/opencode/skills"},
	},
	{
		Name:          "cursor",
		Registrations: []string{".cursor/hooks.json"},
		Settings:      []string{".cursor", ".config/cursor/user"},
		Secrets:       []string{".cursor/auth.json", ".config/cursor/auth.json"},
		Skills:        []string{".cursor/skills"},
	},
}

// Column joins one list of every row.
func Column(list func(*Agent) []string) (joined []string) {
	for i := range All {
		joined = append(joined, list(&All[i])...)
	}
	return joined
}
