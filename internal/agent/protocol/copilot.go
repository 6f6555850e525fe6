package protocol

import (
	"os"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/agent/native"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/policy"
)

func copilot() Agent {
	return Agent{"copilot", "Copilot CLI", "hooks/toolgate.json", parseCopilot, replyCopilot, copilotFiles}
}

func parseCopilot(e *Event) error {
	switch {
	case e.name == "PreToolUse" && e.has("timestamp"): // its dialect for hooks that were written for Claude Code
		e.readCall()
	case e.name != "":
		return e.ignore("PostToolUse Notification")
	case e.has("toolResult") || e.has("hookName") && e.text("hookName") != "preToolUse":
		e.Ignored = true
		return nil
	default:
		e.Call.Tool, e.Call.Args, e.Call.Session = e.text("toolName"), e.args("toolArgs"), e.text("sessionId")
	}
	if strings.Contains(e.Call.Tool, "-") && !strings.HasPrefix(e.Call.Tool, "mcp__") {
		e.Call.Tool = copilotMCP(e)
	}
	e.keepsBooks("sql session_store_sql write_agent fetch_copilot_cli_documentation")
	e.Lift, e.Unattended = LiftsRules, true
	// A yes at the hook's prompt beats Copilot's own deny rules, as an allow does.
	e.CanAsk = func() bool {
		own, _ := native.Read(e.Agent.Name, home(), "")
		return !hasFlag(e.launchFlags(), "--deny-tool", "--deny-url") && !slices.ContainsFunc(own.Rules, func(r native.Rule) bool { return r.Verdict == policy.Deny })
	}
	e.Unchecked = e.launchMode(func(flags []string) policy.Mode {
		if hasFlag(flags, "--allow-all", "--allow-all-tools", "--allow-all-paths", "--allow-all-urls", "--yolo", "--autopilot") || os.Getenv("COPILOT_ALLOW_ALL") != "" {
			return policy.ModeFullAccess
		}
		return policy.ModeAsk
	})
	return nil
}

// copilotMCP respells SERVER-TOOL. Either may hold dashes too, so the configured servers come first.
func copilotMCP(e *Event) string {
	servers := []string{"github-mcp-server"}
	for _, file := range []string{e.Agent.Dir() + "/mcp-config.json", e.Call.Dir + "/.mcp.json", e.Call.Dir + "/.github/mcp.json"} {
		configured, _ := jsonobj.Parse(readSettings(file).Get("mcpServers"))
		for _, server := range configured {
			servers = append(servers, server.Name)
		}
	}
	if name, ok := splitMCP(e.Call.Tool, "-", servers); ok {
		return name
	}
	dash := strings.LastIndexByte(e.Call.Tool, '-')
	return mcpName(e.Call.Tool[:dash], e.Call.Tool[dash+1:])
}

func replyCopilot(_ *Event, answer Answer, reason string) string {
	if answer == Silence {
		return ""
	}
	return object("permissionDecision", string(answer), "permissionDecisionReason", reason)
}

func copilotFiles(e *Event, _, _ string) OwnFiles {
	return OwnFiles{Write: []string{e.Agent.Dir() + "/session-state" + path.Clean("/"+e.Call.Session)}}
}
