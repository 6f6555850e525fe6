package setup

import "github.com/toolgate/toolgate/internal/agent/protocol"

// Terms says what the user gets, and gives up, by the hook in an agent.
func Terms(agent protocol.Agent, options Options) []string {
	const codes = "A hook cannot prompt here, so an ask is a deny with a code: answer it with toolgate approve."
	switch agent.Name {
	case "codex":
		return []string{codes, "toolgate lifts the sandbox only for understood reads, and for what your rules and grants allow."}
	case "gemini":
		return []string{codes, "You give up having its prompts skipped: that takes an allow-all policy, which runs every call unchecked wherever hooks are off."}
	case "copilot":
		if options.Allow {
			return []string{"toolgate skips prompts, but for sessions in which it sees a deny rule of Copilot's. You give up the rules and the plan mode that it cannot see, for the calls that it allows."}
		}
		return []string{"You give up having its prompts skipped: a hook's allow would beat Copilot's own deny rules, so toolgate gives none. To trade the other way, install with --skip-copilot-prompts."}
	case "opencode":
		return []string{codes, "opencode's own rules and prompts stay as they are."}
	case "cursor":
		return []string{codes, "This follows Cursor's documentation, and is not verified against Cursor itself."}
	}
	return nil
}

// Recovery says how to take the hook out without toolgate.
func Recovery(agent protocol.Agent) string {
	if agent.Name == "copilot" || agent.Name == "opencode" {
		return "delete " + agent.Registration()
	}
	return "delete each entry that runs `hook " + agent.Name + "` from " + agent.Registration()
}

// BlindSpots says what toolgate cannot see or stop in an agent.
func BlindSpots(agent protocol.Agent) []string {
	const mode = "a mode that is changed within a session; toolgate knows only the one that it was started in"
	switch agent.Name {
	case "claude":
		return []string{"sessions started with --bare, or where a setting has disableAllHooks", "deny rules given on the command line hold for the agent's own matching only"}
	case "codex":
		return []string{"what is typed into a running process (write_stdin), and the hosted web search", "the shell that a call names, and whether it asks to leave the sandbox"}
	case "gemini":
		return []string{"folders that Gemini CLI does not trust, where it runs no hook", mode}
	case "copilot":
		return []string{"deny rules that are neither on the command line nor in the user's settings; a yes at toolgate's prompt beats them", mode}
	case "opencode":
		return []string{"sessions started with --pure, and those in which the plugin fails to load", "other plugins, which may change a call after it is judged"}
	}
	return []string{"nothing here is verified against Cursor itself", "Cursor's mode, so a policy's mode makes every ask a code", "one malformed entry in hooks.json, or a link in its place, is reported to turn all hooks off"}
}
