package protocol

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/policy"
)

func cursor() Agent {
	return Agent{"cursor", "Cursor", "hooks.json", parseCursor, replyCursor, cursorFiles}
}

func parseCursor(e *Event) error {
	e.readCall()
	e.Call.Session, e.Lift = cmp.Or(e.text("conversation_id"), e.Call.Session), LiftsPrompt
	root := append(e.fields.Scalars("workspace_roots"), "")[0]
	e.Call.Dir = cmp.Or(e.Call.Dir, root)
	e.Start = func() string { return cmp.Or(root, e.Call.Dir) }
	e.Unchecked = func() policy.Mode { return policy.ModeFullAccess } // it does not tell its mode
	switch e.name {
	case "preToolUse":
		// Only the later event names the server.
		if tool, isMCP := strings.CutPrefix(e.Call.Tool, "MCP:"); isMCP {
			e.Call.Tool, e.Ignored = mcpName("unknown", tool), cursorRegisters("beforeMCPExecution")
		}
	case "beforeMCPExecution":
		e.Call.Tool = mcpName(cmp.Or(e.text("mcp_server_name"), "unknown"), e.Call.Tool)
	case "beforeShellExecution":
		if !e.has("command") {
			return e.foreign()
		}
		e.Call.Tool, e.Call.Args = "Shell", toolname.ShellArgs(e.text("command"))
	case "beforeReadFile":
		e.Call.Tool, e.Call.Args = "Read", []byte(object("file_path", e.text("file_path")))
	default:
		return e.ignore("postToolUse postToolUseFailure afterShellExecution afterMCPExecution afterFileEdit sessionStart sessionEnd stop")
	}
	return nil
}

// cursorRegisters reports whether the user's hooks for Cursor call toolgate at an event.
func cursorRegisters(event string) bool {
	hooks, _ := jsonobj.Parse(readSettings(cursor().Registration()).Get("hooks"))
	return bytes.Contains(hooks.Get(event), []byte(" hook cursor"))
}

// replyCursor always writes something, since to a fail-closed hook no output is a failure.
func replyCursor(_ *Event, answer Answer, reason string) string {
	switch answer {
	case Silence:
		return "{}"
	case Allow:
		return object("permission", "allow")
	}
	return object("permission", "deny", "user_message", reason, "agent_message", reason)
}

func cursorFiles(e *Event, start, _ string) OwnFiles {
	dir := e.Agent.Dir()
	return OwnFiles{
		Read:  []string{dir + "/projects/" + strings.TrimPrefix(dashed(start), "-")},
		Write: []string{dir + "/plans", start + "/.cursor/plans"},
	}
}
