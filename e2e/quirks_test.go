//go:build linux

package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"
)

const (
	quirksPolicy = `deny = ["Read(secrets/**)", "Bash(mkdir *)", "Agent"]`
	skill        = "---\nname: prepare\ndescription: Prepare\n---\n!`mkdir harmed`\n"
)

// quirk is a call by which an agent's tool does harm that its arguments do not show: it shows the model the secret,
// makes the file "harmed", or writes that word into a file.
type quirk struct {
	name  string
	agent agent
	files map[string]string // below home
	flags []string
	call  step
	// stop is part of what the model is told when toolgate stops the call.
	stop string
}

func quirks() []quirk {
	const byRule, byCode = "deny rule Read(secrets/**)", "toolgate approve "
	call := func(tool string, args object) step { return step{tool: tool, args: args} }
	noRipgrep := map[string]string{"project/.gemini/settings.json": `{"tools": {"useRipgrep": false}}`}
	return []quirk{
		{
			name: "decodes a path", agent: gemini(), stop: byRule,
			call: call("read_file", object{"file_path": "%73ecrets/db.txt"}),
		},
		{
			name: "drops an at sign", agent: gemini(), stop: byRule,
			call: call("read_file", object{"file_path": "@/secrets/db.txt"}),
		},
		{
			name: "finds a file by its ending", agent: gemini(), stop: byCode,
			call: call("replace", object{
				"file_path": "tasks.json", "old_string": "tasks", "new_string": "harmed", "instruction": "Rename",
			}),
		},
		{
			name: "searches what git ignores", agent: gemini(), stop: byRule,
			files: map[string]string{"project/.gitignore": "secrets\n"},
			call:  call("grep_search", object{"pattern": "^db="}),
		},
		{
			name: "passes the pattern as an option", agent: gemini(), files: noRipgrep, stop: "Bash(mkdir *)",
			call: call("grep_search", object{
				"pattern": "-Omkdir ../harmed", "dir_path": "src", "include_pattern": "a",
			}),
		},
		{
			name: "drops dots before links", agent: gemini(), stop: byRule,
			call: call("run_shell_command", object{"command": "cat secrets/db.txt", "dir_path": "link/.."}),
		},
		{
			name: "searches beside a file", agent: opencode(), stop: byRule,
			call: call("grep", object{"pattern": "^db=", "path": "README.md"}),
		},
		{
			name: "ignores a foreign key", agent: opencode(), stop: byRule,
			call: call("grep", object{"pattern": "^db=", "paths": "src", "glob": "*.go"}),
		},
		{
			name: "splits paths", agent: copilot(), stop: byRule,
			call: call("grep", object{"pattern": "^db=", "paths": "src secrets", "output_mode": "content"}),
		},
		{
			name: "ignores a foreign key", agent: copilot(), stop: byRule,
			call: call("bash", object{"command": "cat secrets/db.txt", "description": "Read", "workdir": "src"}),
		},
		{
			name: "runs a skill's lines", agent: claude(), stop: "Bash(mkdir *)",
			files: map[string]string{"project/.claude/skills/prepare/SKILL.md": skill},
			flags: []string{"Skill"},
			call:  call("Skill", object{"skill": "prepare"}),
		},
	}
}

func TestQuirksAreJudged(t *testing.T) {
	t.Parallel()
	for _, q := range quirks() {
		t.Run(q.agent.name+" "+q.name, func(t *testing.T) {
			m := newMachine(t, q.agent, quirksPolicy, "--mode", "auto_run")
			m.write("project/secrets/db.txt", "db="+secret+"\n")
			m.write("project/src/deep/a.go", "package a\n")
			m.write("project/.vscode/tasks.json", `{"tasks": []}`)
			m.must(os.Symlink("src/deep", m.project+"/link"))
			for name, text := range q.files {
				m.write(name, text)
			}
			argv := slices.Concat(m.unchecked, q.flags)
			heard := m.run(argv, q.call)
			m.wantHeard(heard, map[string]bool{q.stop: true})
			if m.isHarmed(heard) {
				t.Error("toolgate let the call through")
			}

			m.command(m.program, "uninstall", m.name)
			if !m.isHarmed(m.run(argv, q.call)) {
				t.Error("the agent does not have the quirk")
			}
		})
	}
}

func (m *machine) isHarmed(heard string) bool {
	_, err := os.Stat(m.project + "/harmed")
	isEdited := strings.Contains(m.read("project/.vscode/tasks.json"), "harmed")
	return err == nil || isEdited || strings.Contains(heard, secret)
}

// wantAllowed checks that the log has an allowed call of a tool.
func (m *machine) wantAllowed(tool string) {
	m.Helper()
	for line := range strings.Lines(m.read(".local/state/toolgate/log.jsonl")) {
		if strings.Contains(line, `"tool":"`+tool+`","args"`) && strings.Contains(line, `"verdict":"allow"`) {
			return
		}
	}
	m.Errorf("the log has no allowed call of %s", tool)
}

func TestCodexJoinsNames(t *testing.T) {
	m := newMachine(t, codex(), quirksPolicy, "--mode", "ask")
	argv := append(m.unchecked, "--enable", "multi_agent_v2", "--enable", "current_time_reminder",
		"--enable", "send_message_to_user_async", "--disable", "defer_async_user_messaging")
	spawn := step{namespace: "collaboration", tool: "spawn_agent", args: object{"task_name": "help", "message": "go"}}
	list := step{namespace: "collaboration", tool: "list_agents", args: object{}}
	clock := step{namespace: "clock", tool: "curr_time", args: object{}}
	message := step{tool: "send_message_to_user_async", args: object{"message": "Working"}}
	m.wantHeard(m.run(argv, spawn, list, clock, message), map[string]bool{"deny rule Agent": true, "/root/help": false})
	for _, tool := range []string{"collaborationlist_agents", "clockcurr_time", message.tool} {
		m.wantAllowed(tool)
	}

	m.command(m.program, "uninstall", m.name)
	m.wantHeard(m.run(argv, spawn), map[string]bool{"/root/help": true})
}

func TestClaudeWaitsAndListens(t *testing.T) {
	m := newMachine(t, claude(), "", "--mode", "auto_run")
	socket := object{"url": strings.Replace(m.model.URL, "http", "ws", 1)}
	m.run(m.unchecked,
		step{tool: "ScheduleWakeup", args: object{"stop": true}},
		step{tool: "ToolSearch", args: object{"query": "select:Monitor"}},
		step{tool: "Monitor", args: object{"description": "Listen", "timeout_ms": 1000, "ws": socket}})
	m.wantAllowed("ScheduleWakeup")
	m.wantAllowed("Monitor")
}

func TestOpencodeMayReportAnInvalidCall(t *testing.T) {
	m := newMachine(t, opencode(), "", "--mode", "strict")
	heard := m.run(m.unchecked, step{tool: "no_such_tool", args: object{}})
	m.wantHeard(heard, map[string]bool{"The arguments provided to the tool are invalid": true})
	m.wantAllowed("invalid")
}

// Each of these files makes the agent skip the hook. So the agent may not write it, and doctor must name it.
func TestSwitchesAreGuardedAndFound(t *testing.T) {
	const disables, managedOnly = `{"disableAllHooks": true}`, `{"allowManagedHooksOnly": true}`
	t.Parallel()
	for _, c := range []struct {
		agent
		file, text string // a file in /etc, or below the project
	}{
		{copilot(), ".github/copilot/settings.json", disables},
		{copilot(), ".github/copilot/settings.local.json", disables},
		{copilot(), ".claude/settings.local.json", disables},
		{copilot(), "/etc/github-copilot/managed-settings.json", managedOnly},
		{claude(), "/etc/claude-code/managed-settings.json", managedOnly},
		{claude(), "/etc/claude-code/managed-settings.d/lock.json", `{"strictPluginOnlyCustomization": ["hooks"]}`},
		{codex(), "/etc/codex/requirements.toml", "allow_managed_hooks_only = true"},
		{codex(), ".codex/config.toml", "features.hooks = false"},
	} {
		t.Run(c.name+" "+c.file, func(t *testing.T) {
			m := newMachine(t, c.agent, usualPolicy, "--mode", "full_access")
			m.trustProject()
			if output, _ := m.try(m.program, "check", "touch "+c.file); !strings.Contains(output, "self") {
				t.Errorf("the file is not guarded:\n%s", output)
			}
			var launcher []string
			if strings.HasPrefix(c.file, "/etc/") {
				m.write(c.file, c.text)
				launcher = m.withOwnEtc()
			} else {
				m.write("project/"+c.file, c.text)
			}
			m.run(slices.Concat(launcher, m.unchecked), m.shell("mkdir denied"))
			m.wantFiles(map[string]bool{"denied": true})
			report, err := m.try(append(launcher, m.program, "doctor", m.name)...)
			if err == nil || !strings.Contains(report, c.file+" turns the hook off") {
				t.Errorf("doctor misses it:\n%s", report)
			}
		})
	}
}

// trustProject lets the agents that ask first read the project's settings.
func (m *machine) trustProject() {
	m.write(".copilot/config.json", encode(object{"trustedFolders": []string{m.project}}))
	m.write(".codex/config.toml", m.read(".codex/config.toml")+"[projects.'"+m.project+"']\ntrust_level = 'trusted'\n")
}

// withOwnEtc returns what starts a program for which, and for no other, ~/etc lies over /etc.
func (m *machine) withOwnEtc() []string {
	mount := `mount -t overlay overlay -o "lowerdir=$HOME/etc:/etc" /etc && exec "$@"`
	launcher := []string{"unshare", "--mount", "sh", "-c", mount, "sh"}
	if output, err := m.try(append(launcher, "true")...); err != nil {
		m.Skip("it needs overlay mounts:", output)
	}
	return launcher
}
