reach anything

[cursor-agent]
does run
flags -p,--print -m,--model= --output-format= --mode= --resume[=] --api-key= --workspace=<dir> -f,--force,--yolo --trust
flags --approve-mcps -v -h
operands <value>...
when -v|-h #0 !-p: does query
when -f: warn "starts an agent without permission checks"
means unhooks CURSOR_CONFIG_DIR HOME
example cursor-agent -p 'explain this project' => trust: run

[cursor-agent mcp enable|disable]
does run, implant "changes the agent's MCP servers"
operands <arg>...
example cursor-agent mcp enable files => never: implant

[cursor-agent install-shell-integration|uninstall-shell-integration]
does run, implant "changes the shell's start-up file"
operands <arg>...

[cursor-agent update,upgrade]
does network "installs another version"
operands <arg>...
