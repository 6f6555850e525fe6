package native

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// readFiles reads an agent's rules from a home with the given files, whose workspace is ~/app.
func readFiles(t testing.TB, agent string, files map[string]string, save func(string) string) (*Set, error) {
	t.Helper()
	for _, name := range []string{"CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "COPILOT_HOME", "XDG_CONFIG_HOME"} {
		t.Setenv(name, "")
	}
	home := t.TempDir()
	for name, text := range files {
		name = filepath.Join(home, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		} else if err := os.WriteFile(name, []byte(save(strings.ReplaceAll(text, "HOME_DIR", home))), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Read(agent, home, home+"/app")
}

func (s *Set) lines() string {
	var out strings.Builder
	for _, rule := range s.Rules {
		fmt.Fprintf(&out, "\n%s %s", rule.Verdict, rule.Text)
	}
	for _, dir := range s.Directories {
		fmt.Fprintf(&out, "\nroot %s", dir.Path)
	}
	for _, skipped := range s.Skipped {
		fmt.Fprintf(&out, "\nskipped %s %s", skipped.Verdict, skipped.Native)
	}
	return out.String()
}

func TestRead(t *testing.T) {
	for _, test := range []struct {
		agent string
		files map[string]string
		want  string
	}{
		{"claude", map[string]string{
			".claude/settings.json": `{"permissions": {"deny": ["Read(/notes/**)", "Write(//etc/**)", "Bash(curl * | sh)"], // a comment
				"allow": ["Bash(ls:*)", "*", "mcp__a__*", "Write(src/**)", "Agent(model:opus)", "Bash(awk \\(x\\))",], /* more */}}`,
			"app/.claude/settings.local.json": `{"permissions": {"ask": ["Edit(/db/**)"], "allow": ["WebFetch(domain:go.dev)"], "additionalDirectories": ["../lib/"]}}`,
			"app/.claude/settings.json":       "",
		}, `
allow Bash(ls:*)
allow mcp__a__*
allow Bash(awk (x))
allow WebFetch(domain:go.dev)
ask Edit(./db/**)
deny Read(~/.claude/notes/**)
deny Write(//etc/**)
root ../lib
skipped deny Bash(curl * | sh)
skipped allow *
skipped allow Write(src/**)
skipped allow Agent(model:opus)`},
		{"codex", map[string]string{".codex/rules/default.rules": `# prefix_rule(pattern=["no"])
prefix_rule(
    pattern = ["git", ["push", 'send-email']],  # two
    decision = "forbidden",
    justification = """it's "shared" (by all""",
    match = [["git", "push"], "git push"],
)
prefix_rule(["gh", "pr", "a \"b\""], "prompt")
prefix_rule(pattern=["make"])
prefix_rule(pattern=["rm", "*"], decision="allow")
for x in ["a"]:
    prefix_rule(pattern=[x], decision="forbidden")
prefix_rule(pattern=["a"] + MORE)
`}, `
allow Bash(make *)
ask Bash(gh pr 'a "b"' *)
deny Bash(git push *)
deny Bash(git send-email *)
skipped allow prefix_rule(pattern = ["rm", "*"], decision = "allow")
skipped deny for x in ["a"] : prefix_rule(pattern = [x], decision = "forbidden")
skipped deny prefix_rule(pattern = ["a"] + MORE)`},
		{"gemini", map[string]string{
			".gemini/settings.json":          `{"tools": {"allowed": ["run_shell_command(git)", "write_file"], "exclude": ["web_fetch"]}}`,
			".gemini/policies/toolgate.toml": "[[rule]]\ntoolName = '*'\ndecision = 'allow'\npriority = 1",
			".gemini/policies/mine.toml": `rule = [
				{toolName = "run_shell_command", commandPrefix = ["git push", "rm"], decision = "ask_user", priority = 500},
				{mcpName = "jira", decision = "deny", priority = 10},
				{toolName = "mcp_jira_get_issue", decision = "allow", priority = 20},
				{commandRegex = "^x+", decision = "deny", priority = 30},
				{toolName = "replace", decision = "allow", modes = ["autoEdit"], priority = 40},
			]`,
		}, `
deny mcp__jira__*
allow mcp__jira__get_issue
allow Bash(git *)
allow Edit(./**)
deny WebFetch
ask Bash(git push *)
ask Bash(rm *)
skipped deny commandRegex = ^x+
skipped allow modes = autoEdit; toolName = replace`},
		{"opencode", map[string]string{
			".config/opencode/opencode.json": `{"permission": "ask", "tools": {"webfetch": false}}`,
			"app/opencode.jsonc": `{"$schema": "https://opencode.ai/config.json", "permission": {
				"bash": {"rm *": "deny", "git *": "allow", "ls ?": "allow", "x": "never"},
				"edit": {"*": "allow", "docs/*.md": "ask", "go.sum": "deny", "db/*": "deny"}, "read": {"*.env": "deny"},
				"external_directory": {"*": "ask", "~/lib/**": "allow", "$HOME/tax/*": "deny"}, "task": {"review": "ask"},
				"my_db_drop*": "deny", "jira_*": "ask"}, "mcp": {"my_db": {"command": ["db"]}},
				"agent": {"plan": {"permission": {"edit": "deny"}}}}`,
		}, `
deny WebFetch(domain:*)
ask *
deny Bash(rm *)
allow Bash(git *)
allow Edit(./**)
ask Edit(docs/**/*.md)
deny Edit(./go.sum)
deny Edit(db/**)
deny Read(*.env)
deny Read(~/tax/**)
deny Edit(~/tax/**)
ask Agent(review)
deny mcp__my_db__drop*
ask jira_*
ask mcp__jira__*
root ~/lib
skipped allow bash: "ls ?"
skipped deny bash: "x"
skipped deny agent plan: edit: "*"`},
		{"copilot", map[string]string{
			".copilot/config.json": `{"denied_urls": ["https://evil.example/x"], "allowed_urls": ["https://go.dev", "github.com/me"]}`,
			".copilot/permissions-config.json": `{"locations": {"/other": {"tool_approvals": [{"kind": "write"}]},
				"HOME_DIR/app": {"tool_approvals": [{"kind": "commands", "commandIdentifiers": ["git push"]}, {"kind": "mcp", "serverName": "demo", "toolName": null}]}}}`,
		}, `
allow Bash(git push *)
allow mcp__demo__*
allow WebFetch(domain:go.dev)
deny WebFetch(domain:evil.example)
skipped allow github.com/me`},
		{"cursor", map[string]string{
			"app/.cursor/cli.json": `{"permissions": {"deny": ["Shell(rm)", "Read(.env*)"], "allow": ["Shell(curl:*)", "Mcp(db:query)"]}}`,
		}, `
allow Bash(curl *)
allow mcp__db__query
deny Bash(rm *)
deny Read(.env*)`},
	} {
		t.Run(test.agent, func(t *testing.T) {
			asOnWindows := func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }
			for _, save := range []func(string) string{strings.Clone, asOnWindows} {
				set, err := readFiles(t, test.agent, test.files, save)
				if got := set.lines(); err != nil || got != test.want {
					t.Errorf("got %v:%s\nwant:%s", err, got, test.want)
				}
				if layer := set.Layer(); len(layer.Rules) != len(set.Rules) || layer.Rules[0].Text != set.Rules[0].Text {
					t.Errorf("the layer has the rules %v", layer.Rules)
				}
			}
		})
	}
}

func TestBrokenFileIsNamed(t *testing.T) {
	set, err := readFiles(t, "claude", map[string]string{
		".claude/settings.json":     `{"permissions": {"deny": [`,
		"app/.claude/settings.json": `{"permissions": {"deny": ["Bash(rm *)"]}}`,
	}, strings.Clone)
	if err == nil || !strings.Contains(err.Error(), "/.claude/settings.json") || set.lines() != "\ndeny Bash(rm *)" || !set.Rules[0].Project {
		t.Errorf("got %v:%s", err, set.lines())
	}
}
