package protocol

import (
	"cmp"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/policy"
)

func gemini() Agent {
	return Agent{"gemini", "Gemini CLI", "settings.json", parseGemini, replyGemini, geminiFiles}
}

// Gemini CLI's ask hangs a headless run and turns its own deny into a prompt, and its allow is the same as silence.
func parseGemini(e *Event) error {
	if e.name != "BeforeTool" {
		return e.ignore("AfterTool Notification BeforeAgent AfterAgent BeforeModel AfterModel BeforeToolSelection SessionStart SessionEnd PreCompress")
	}
	e.readCall()
	if server := e.text("mcp_context", "server_name"); server != "" {
		e.Call.Tool = mcpName(server, cmp.Or(e.text("mcp_context", "tool_name"), e.Call.Tool))
	}
	e.keepsBooks("complete_task list_background_processes read_background_output list_mcp_resources" +
		" tracker_create_task tracker_update_task tracker_get_task tracker_list_tasks tracker_add_dependency tracker_visualize")
	e.Unchecked = e.launchMode(func(flags []string) policy.Mode {
		general, _ := jsonobj.Parse(readSettings(e.Agent.Registration()).Get("general"))
		switch usual, _ := general.Text("defaultApprovalMode"); {
		case hasFlag(flags, "-y", "--yolo", "yolo"):
			return policy.ModeFullAccess
		case hasFlag(flags, "auto_edit") || usual == "auto_edit":
			return policy.ModeAutoEdit
		}
		return policy.ModeAsk
	})
	return nil
}

func replyGemini(_ *Event, answer Answer, reason string) string {
	if answer == Silence {
		return ""
	}
	return object("decision", string(answer), "reason", reason)
}

func geminiFiles(e *Event, _, _ string) OwnFiles {
	dir := e.Agent.Dir()
	return OwnFiles{Write: []string{dir + "/tmp", dir + "/GEMINI.md"}, Protect: []string{dir + "/tmp/bin"}}
}
