package protocol

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"syscall"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
)

func codex() Agent { return Agent{"codex", "Codex", "hooks.json", parseCodex, replyClaude, codexFiles} }

func parseCodex(e *Event) error {
	if !e.has("turn_id") && (e.has("prompt_id") || e.has("timestamp")) {
		return e.foreign()
	}
	err := e.readToolUse()
	if e.Prompting {
		e.Lift = LiftsSandbox
	}
	e.keepsBooks("list_agent_models send_input resume_agent interrupt_agent followup_task get_goal create_goal update_goal list_mcp_resources list_mcp_resource_templates")
	e.Parent = e.text("parent_tool_use_id")
	// Even in a session's first event, cwd is where the model chose to run the call.
	e.Start = func() string {
		return cmp.Or(e.text("workspace_cwd"), transcriptDir(e.text("transcript_path")), e.Call.Dir)
	}
	return err
}

// transcriptDir returns the directory that the first row of a Codex transcript names, or "".
func transcriptDir(name string) string {
	const maxRow = 1 << 20
	file, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return ""
	}
	defer file.Close()
	line, _ := bufio.NewReader(io.LimitReader(file, maxRow)).ReadBytes('\n')
	row, _ := jsonobj.Parse(line)
	return (&Event{fields: row}).text("payload", "cwd")
}

func codexFiles(e *Event, _, _ string) OwnFiles {
	return OwnFiles{Write: []string{e.Agent.Dir() + "/memories"}, Protect: []string{e.Agent.Dir() + "/config.toml"}}
}
