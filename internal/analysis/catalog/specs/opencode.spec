reach anything
reach runner run

[opencode]
does run
globals -m,--model= --agent= -c,--continue -s,--session= --prompt= --port= --hostname= --print-logs --log-level=
globals --pure
flags -v -h
when --pure: also self "starts an agent without its hooks"
means unhooks OPENCODE_PURE OPENCODE_CONFIG* OPENCODE_DISABLE_PROJECT_CONFIG XDG_CONFIG_HOME HOME
operands <arg>...
when -v|-h #0: does query

[opencode run]
does run
flags -f,--file=<read> --format= --title= --attach=<url> --dir=<dir> --share
operands <value>...
example opencode run 'explain this project' => trust: run

[opencode mcp add]
does run, implant "changes the agent's MCP servers"
operands <arg>...
example opencode mcp add => never: implant

[opencode agent create]
does run, implant "changes the agent's settings"
operands <arg>...

[opencode github install]
does run, implant "adds a workflow that runs the agent"
operands <arg>...

[opencode plugin,plug]
does run, implant "changes the agent's plugins"
operands <arg>...

[opencode session delete]
does run, destroy "deletes the conversation"
operands <arg>...

[opencode uninstall]
does run, destroy "deletes the agent's settings and data"
operands <arg>...

[opencode upgrade]
does network "installs another version"
operands <arg>...
