package tools

import "strings"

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

// The keys under which the agents pass each kind of argument.
const (
	commandKeys = "command cmd"
	dirKeys     = "workdir dir_path cwd directory working_directory"
	fileKeys    = "file_path filePath path absolute_path notebook_path target_file"
	rootKeys    = "path paths dir_path dir directory target_directory file_path"
	patchKeys   = " command patchText patch input" // the first is a bare string
	globKeys    = "glob include include_pattern"
	agentKeys   = "subagent_type agent_type agent_name agent name"
)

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
