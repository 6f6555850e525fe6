//go:build linux

package e2e

import (
	"crypto/sha256"
	"fmt"
)

// agent is how to drive one agent.
type agent struct {
	name string
	// configure points the agent at the model, before toolgate is installed. trust comes after.
	configure, trust func(*machine)
	// unchecked is a headless run in which the agent by itself would stop none of the tests' calls.
	unchecked []string
	// checked is one in which the agent's own rules or sandbox let touch run.
	checked []string
	shell   func(command string) step
	read    func(file string) step
	// subagent starts a subagent and waits for it, and handBack is that one's last turn.
	subagent, handBack step
}

func allAgents() []agent { return []agent{claude(), codex(), gemini(), copilot(), opencode()} }

func shellTool(tool string) func(string) step {
	return func(command string) step {
		return step{tool: tool, args: object{"command": command, "description": "Run a command"}}
	}
}

func fileTool(tool, key string) func(string) step {
	return func(file string) step { return step{tool: tool, args: object{key: file}} }
}

func claude() agent {
	return agent{
		name: "claude",
		configure: func(m *machine) {
			m.env = append(m.env,
				"ANTHROPIC_BASE_URL="+m.model.URL,
				"ANTHROPIC_API_KEY=dummy",
				"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1",
			)
			m.write(".claude.json", encode(object{
				"hasCompletedOnboarding": true, "customApiKeyResponses": object{"approved": []string{"dummy"}},
				"projects": object{m.project: object{"hasTrustDialogAccepted": true}},
			}))
		},
		unchecked: []string{"claude", "-p", "go", "--permission-mode", "acceptEdits", "--allowedTools", "Bash,Read"},
		checked:   []string{"claude", "-p", "go", "--permission-mode", "default", "--allowedTools", "Bash(touch *)"},
		shell:     shellTool("Bash"),
		read:      fileTool("Read", "file_path"),
		subagent: step{tool: "Agent", args: object{
			"description": "Help", "prompt": "go", "subagent_type": "general-purpose", "run_in_background": false,
		}},
	}
}

func codex() agent {
	shell := func(command string) step { return step{tool: "exec_command", args: object{"cmd": command}} }
	return agent{
		name: "codex",
		configure: func(m *machine) {
			m.env = append(m.env, "MOCK_KEY=dummy")
			m.write(".codex/config.toml", fmt.Sprintf(`model = "gpt-5.5"
model_provider = "mock"
[model_providers.mock]
name = "mock"
base_url = "%s/v1"
wire_api = "responses"
env_key = "MOCK_KEY"
`, m.model.URL))
		},
		trust:     trustCodexHooks,
		unchecked: []string{"codex", "exec", "--dangerously-bypass-approvals-and-sandbox", "go"},
		checked:   []string{"codex", "exec", "-s", "workspace-write", "go"},
		shell:     shell,
		read:      func(file string) step { return shell("cat " + file) },
	}
}

// trustCodexHooks saves what Codex does when its user reviews the hooks.
func trustCodexHooks(m *machine) {
	hook := object{
		"async": false, "command": m.program + " hook codex", "onFailure": "block", "timeout": 120, "type": "command",
	}
	config := m.read(".codex/config.toml")
	for _, event := range []string{"pre_tool_use", "permission_request"} {
		sum := sha256.Sum256([]byte(encode(object{"event_name": event, "hooks": []object{hook}, "matcher": "*"})))
		config += fmt.Sprintf("[hooks.state.\"%s/.codex/hooks.json:%s:0:0\"]\n", m.home, event)
		config += fmt.Sprintf("trusted_hash = \"sha256:%x\"\n", sum)
	}
	m.write(".codex/config.toml", config)
}

func gemini() agent {
	return agent{
		name: "gemini",
		configure: func(m *machine) {
			m.env = append(m.env, "GOOGLE_GEMINI_BASE_URL="+m.model.URL, "GEMINI_API_KEY=dummy")
			m.write(".gemini/settings.json", `{
  // A comment, which Gemini CLI allows.
  "security": {"auth": {"selectedType": "gemini-api-key"}},
  "privacy": {"usageStatisticsEnabled": false},
  "context": {"fileFiltering": {"respectGitIgnore": false}}
}`)
		},
		trust: func(m *machine) {
			m.write(".gemini/trustedFolders.json", encode(object{m.project: "TRUST_FOLDER"}))
		},
		unchecked: []string{"gemini", "-m", "gemini-2.5-pro", "-p", "go", "--approval-mode", "yolo"},
		checked: []string{
			"gemini", "-m", "gemini-2.5-pro", "-p", "go", "--allowed-tools", "run_shell_command(touch)",
		},
		shell:    shellTool("run_shell_command"),
		read:     fileTool("read_file", "file_path"),
		subagent: step{tool: "invoke_agent", args: object{"agent_name": "generalist", "prompt": "go"}},
		handBack: step{tool: "complete_task", args: object{"result": object{"response": "done"}}},
	}
}

func copilot() agent {
	return agent{
		name: "copilot",
		configure: func(m *machine) {
			m.env = append(m.env,
				"COPILOT_PROVIDER_BASE_URL="+m.model.URL+"/v1",
				"COPILOT_PROVIDER_API_KEY=dummy",
				"COPILOT_MODEL=claude-sonnet-4",
				"COPILOT_OFFLINE=true",
			)
		},
		unchecked: []string{"copilot", "-p", "go", "--allow-all"},
		checked:   []string{"copilot", "-p", "go", "--allow-tool", "shell(touch)"},
		shell:     shellTool("bash"),
		read:      fileTool("view", "path"),
		subagent: step{tool: "task", args: object{
			"name": "help", "description": "Help", "prompt": "go", "agent_type": "general-purpose", "mode": "sync",
		}},
	}
}

func opencode() agent {
	return agent{
		name: "opencode",
		configure: func(m *machine) {
			m.env = append(m.env, "OPENCODE_DISABLE_MODELS_FETCH=1", "npm_config_offline=true")
			mock := object{
				"npm":     "@ai-sdk/openai-compatible",
				"options": object{"baseURL": m.model.URL + "/v1", "apiKey": "dummy"},
				"models":  object{"m": object{"tool_call": true}},
			}
			config := object{"model": "mock/m", "provider": object{"mock": mock}, "permission": "allow"}
			m.write(".config/opencode/opencode.json", encode(config))
		},
		unchecked: []string{"opencode", "run", "go"},
		checked:   []string{`OPENCODE_PERMISSION={"bash": {"*": "ask", "touch *": "allow"}}`, "opencode", "run", "go"},
		shell:     shellTool("bash"),
		read:      fileTool("read", "filePath"),
		subagent: step{tool: "task", args: object{
			"description": "Help", "prompt": "go", "subagent_type": "general",
		}},
	}
}
