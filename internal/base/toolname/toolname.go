// Package toolname tells from a tool's name what it does with its arguments.
package toolname

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// Class says what a tool does with its arguments.
type Class uint8

// The classes of tools.
const (
	Other Class = iota
	Shell
	PowerShell
	Read
	ReadMany
	Write
	Edit
	Editor // its "command" argument picks between viewing and editing
	Delete
	Patch
	List
	Search    // a search whose skipping of files is not known
	GitSearch // a search that skips what git ignores
	Fetch
	FetchText // its URLs stand inside its prompt
	WebSearch
	Agent
	Internal
	AskUser
	ExitPlan
)

// names holds each class's tools across the agents, in lower case.
var names = [...]string{
	Shell:      " bash shell monitor run_shell_command exec_command shell_command local_shell run_terminal_cmd ",
	PowerShell: " powershell pwsh ",
	Read:       " read read_file view view_image notebookread ",
	ReadMany:   " read_many_files ",
	Write:      " write write_file create ",
	Edit:       " edit multiedit notebookedit replace edit_file str_replace strreplace ",
	Editor:     " str_replace_editor str_replace_based_edit_tool ",
	Delete:     " delete delete_file ",
	Patch:      " apply_patch applypatch patch ",
	List:       " glob ls list list_directory list_dir ",
	Search:     " grep ",
	GitSearch:  " rg grep_search search_file_content ",
	Fetch:      " webfetch fetch ",
	FetchText:  " web_fetch ",
	WebSearch:  " websearch web_search google_web_search codesearch ",
	Agent:      " agent task subagent spawn_agent delegate_to_agent invoke_agent ",
	AskUser:    " ask_user askuserquestion question request_user_input ",
	ExitPlan:   " exit_plan_mode exitplanmode plan_exit ",
	Internal: " todowrite todoread write_todos update_todo update_plan update_topic report_intent save_memory toolsearch tool_search" +
		" skill activate_skill enter_plan_mode enterplanmode plan_enter task_complete structuredoutput get_internal_docs" +
		" taskcreate taskget taskupdate tasklist taskoutput taskstop task_create task_get task_update task_list task_output task_stop" +
		" bashoutput killshell killbash read_bash stop_bash list_bash cronlist crondelete cron_list cron_delete" +
		" sendmessage send_message team_dismiss teamdelete wait_agent close_agent list_agents read_agent ",
}

// HookPrefix starts the name under which a hook of the host is judged, as in "hook/PreToolUse".
const HookPrefix = "hook/"

// ClassOf returns the class of a tool.
func ClassOf(tool string) Class {
	if tool == "Grep" { // Claude Code's and Cursor's, which run ripgrep
		return GitSearch
	}
	if strings.HasPrefix(tool, HookPrefix) {
		return Shell
	}
	name := " " + strings.ToLower(tool) + " "
	for class, list := range names {
		if strings.Contains(list, name) && !strings.Contains(tool, " ") {
			return Class(class)
		}
	}
	return Other
}

// ResourceRead is the tool's name under which a server's resources/read is judged.
const ResourceRead = "resources/read"

// MCP returns the name under which a server's tool is judged.
func MCP(server, tool string) string { return "mcp__" + server + "__" + tool }

// SplitMCP undoes MCP.
func SplitMCP(name string) (server, tool string, ok bool) {
	rest, isMCP := strings.CutPrefix(name, "mcp__")
	server, tool, ok = strings.Cut(rest, "__")
	return server, tool, ok && isMCP
}

// ShellArgs returns the arguments of a shell tool that runs a command.
func ShellArgs(command string) []byte {
	args, _ := jsontext.AppendQuote([]byte(`{"command":`), command) // invalid UTF-8 is replaced
	return append(args, '}')
}
