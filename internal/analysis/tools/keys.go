package tools

// The keys under which the agents pass each kind of argument.
var (
	commandKeys = []string{"command", "cmd"}
	dirKeys     = []string{"workdir", "dir_path", "cwd", "directory", "working_directory"}
	fileKeys    = []string{"file_path", "filePath", "path", "absolute_path", "notebook_path", "target_file"}
	rootKeys    = []string{"path", "paths", "dir_path", "dir", "directory", "target_directory", "file_path"}
	patchKeys   = []string{"", "command", "patchText", "patch", "input"} // the first is a bare string
	globKeys    = []string{"glob", "include", "include_pattern"}
	typeKeys    = []string{"type"}
	literalKeys = []string{"fixed_strings", "literal"}
	agentKeys   = []string{"subagent_type", "agent_type", "agent_name", "agent", "name"}
)
